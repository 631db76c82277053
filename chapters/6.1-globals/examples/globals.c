int counter = 40;
static int table[4] = {1, 2, 3, 4};

int main(void) {
  counter += table[1];
  return counter;
}
