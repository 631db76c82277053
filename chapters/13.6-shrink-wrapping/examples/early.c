volatile int reports;

__attribute__((noinline)) void report(void) { reports++; }

__attribute__((noinline)) void check(int x) {
  if (x == 7) {
    report();
    reports += 19;
  }
}

int main(void) {
  for (int x = 0; x < 100; x++)
    check(x);
  return reports;
}
