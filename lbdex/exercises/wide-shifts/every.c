#include "check.h"

extern int amount;
extern long long value;

TESTED long long left(void) { return (unsigned long long)value << amount; }
TESTED long long right(void) { return (unsigned long long)value >> amount; }
TESTED long long with_sign(void) { return value >> amount; }

#ifdef DRIVER
int amount;
long long value;

int main(void) {
  for (amount = 0; amount < 64; amount++) {
    value = amount % 3 ? 0xf1e2d3c4b5a69788 : 0x7f6e5d4c3b2a1909;
    printf("by %d: %llx %llx %llx\n", amount, left(), right(), with_sign());
  }
}
#endif
