#include "check.h"

TESTED int at_the_ends(int a) {
  __asm__("addiu %0, %0, %1" : "+r"(a) : "I"(-32768));
  __asm__("xori %0, %0, %1" : "+r"(a) : "K"(65535));
  __asm__("addiu %0, %0, %1" : "+r"(a) : "I"(32767));
  return a;
}

// A constant that does not suit its letter must go in a register. `.ifc` tells
// which the compiler chose.
#define CHOOSES_CONSTANT(letter, value)                                        \
  ({                                                                           \
    int chosen;                                                                \
    __asm__(".ifc %1, " #value "\n addiu %0, $zero, 1\n"                       \
            ".else\n addiu %0, $zero, 0\n.endif"                               \
            : "=r"(chosen)                                                     \
            : letter "r"(value));                                              \
    chosen;                                                                    \
  })

TESTED int past_the_ends(void) {
  return CHOOSES_CONSTANT("I", 32768) + 2 * CHOOSES_CONSTANT("K", 65536) +
         4 * CHOOSES_CONSTANT("J", 1) + 8 * CHOOSES_CONSTANT("L", 65537) +
         16 * CHOOSES_CONSTANT("I", 5);
}

#ifdef DRIVER
int main(void) {
  SHOW(at_the_ends(3));
  SHOW(past_the_ends());
}
#endif
