volatile int seed = 1;

__attribute__((noinline)) static int mix(int a, int b, int c, int d) {
  return a + 2 * b + 3 * c + 4 * d;
}

int main(void) {
  int total = 0;
  for (int i = 0; i < 16; i++)
    total += mix(seed, seed, seed, seed);
  return total;
}
