// The first two arguments travel in $4 and $5, and the other four on the stack.
// With -cpu0-s32-calls, all six are on the stack.
int base = 100;

int sum(int a, int b, int c, int d, int e, int f) {
  return base + a + b + c + d + e + f;
}

int main(void) { return sum(1, 2, 3, 4, 5, 6); }
