volatile int values[] = {3, 41, 5, 93, 26, 58, 9, 79};
volatile int count = 8;

int main(void) {
  int largest = 0;
  for (int i = 0; i < count; i++) {
    int value = values[i];
    largest = value > largest ? value : largest;
  }
  return largest;
}
