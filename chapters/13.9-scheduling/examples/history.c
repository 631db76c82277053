// Each value is needed until the next is made. In the wrong order, the two
// overlap and it takes a copy to keep both.
unsigned values[200] = {7, [199] = 9};
volatile int count = 200;

int main(void) {
  unsigned previous = 0, total = 0;
  for (int i = 0, end = count; i < end; i++) {
    unsigned next = values[i];
    total += previous * previous;
    previous = next;
  }
  return total + previous;
}
