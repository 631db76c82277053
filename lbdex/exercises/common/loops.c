#include "check.h"

extern volatile int limit;

TESTED int triangle(void) {
  int total = 0;
  for (int i = 1; i <= limit; i++)
    total += i;
  return total;
}

TESTED int collatz_steps(void) {
  int steps = 0;
  for (int n = limit; n != 1; steps++)
    if (n % 2 == 0)
      n /= 2;
    else
      n = 3 * n + 1;
  return steps;
}

TESTED int primes(void) {
  int count = 0;
  for (int n = 2; n < limit; n++) {
    int divisor = 2;
    while (n % divisor != 0)
      divisor++;
    if (divisor == n)
      count++;
  }
  return count;
}

#ifdef DRIVER
volatile int limit = 231;

int main(void) {
  SHOW(triangle());
  SHOW(collatz_steps());
  SHOW(primes());
}
#endif
