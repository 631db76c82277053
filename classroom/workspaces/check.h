// A test has two halves. Your backend compiles the functions marked TESTED. The
// finished toolchain compiles the part under DRIVER, which calls them and
// prints what they return. So a test can print long before your backend can
// call.

#ifdef DRIVER

#include <stdio.h>

// In C, an inline definition leaves the real one to another file.
#define TESTED inline

#define SHOW(value) printf("%s = %lld\n", #value, (long long)(value))
#define SHOW_HEX(value)                                                        \
  printf("%s = 0x%llx\n", #value,                                              \
         (unsigned long long)(value) & ~0ull >> (64 - 8 * sizeof(value)))

#else

#define TESTED __attribute__((noinline))

#endif
