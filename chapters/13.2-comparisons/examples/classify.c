volatile int small;

__attribute__((noinline)) void classify(int x) {
  if (x > 0 && x * x < 100)
    small += 4;
}

int main(void) {
  for (int x = -20; x < 20; x++)
    classify(x);
  return small + 4;
}
