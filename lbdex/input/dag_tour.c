// Four things to follow through the steps:
//   ./cpu0 dag -O2 lbdex/input/dag_tour.c --open

// Two arguments travel in registers, and four on the stack.
int sum(int a, int b, int c, int d, int e, int f);
int call(void) { return sum(1, 2, 3, 4, 5, 6); }

// No register holds 64 bits: see legalize-types.
long long add64(long long a, long long b) {
  long long total = a + b;
  return total;
}

// No division is left after combine1.
int divide(int a) { return a / 7; }

// Each block is a DAG of its own.
int loop(const int *values, int count) {
  int total = 0;
  for (int i = 0; i < count; i++)
    total += values[i];
  return total;
}
