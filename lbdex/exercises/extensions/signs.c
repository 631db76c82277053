// Each value is loaded one way, and in a later block extended the other way.
#include <stdio.h>

volatile int sink;

#define CROSS(name, loaded, used)                                              \
  __attribute__((noinline)) int name(const loaded *next) {                     \
    int result = 0;                                                            \
    loaded value = *next;                                                      \
    sink = value;                                                              \
    if (sink == 12345)                                                         \
      sink = 0;                                                                \
    for (; value; sink = value = *++next)                                      \
      result = result * 7 + (used)value;                                       \
    return result;                                                             \
  }

CROSS(signed_as_unsigned, signed char, unsigned char)
CROSS(unsigned_as_signed, unsigned char, signed char)
CROSS(short_as_unsigned, short, unsigned short)
CROSS(short_as_byte, unsigned short, unsigned char)

int main(void) {
  static const signed char bytes[] = {-3, 100, -128, 5, 0};
  static const short halves[] = {-3, 1000, -32768, 5, 0};
  printf("%d\n", signed_as_unsigned(bytes));
  printf("%d\n", unsigned_as_signed((const unsigned char *)bytes));
  printf("%d\n", short_as_unsigned(halves));
  printf("%d\n", short_as_byte((const unsigned short *)halves));
}
