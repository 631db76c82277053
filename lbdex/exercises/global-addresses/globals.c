#include "check.h"

extern int theirs;

#ifndef DRIVER
int counter = 10, table[4] = {2, 3, 5, 7};
#else
extern int counter, table[4];
#endif

TESTED int read_theirs(void) { return theirs; }
TESTED int count(void) { return ++counter; }
TESTED int third_prime(void) { return table[2]; }

#ifdef DRIVER
int theirs = 1234;

int main(void) {
  SHOW(read_theirs());
  SHOW(count());
  SHOW(counter);
  SHOW(third_prime());
}
#endif
