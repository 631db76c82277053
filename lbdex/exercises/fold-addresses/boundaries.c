// Constant addresses, 16 KiB apart, so that half of them need a carry.
#include <stdio.h>

char table[0x20000];
volatile int zero;

#define AT(offset)                                                             \
  __attribute__((noinline)) void set_##offset(void) {                          \
    table[offset] = offset / 0x4000 + 1;                                       \
  }

AT(0x10000)
AT(0x14000)
AT(0x18000)
AT(0x1c000)

__attribute__((noinline)) int ends(void) {
  return table[0x10000] + table[0x10001];
}

int main(void) {
  set_0x10000(), set_0x14000(), set_0x18000(), set_0x1c000();
  char *volatile start = table;
  for (int offset = 0; offset < 0x20000; offset += 0x4000)
    printf("at %x: %d\n", offset, start[offset]);
  printf("%d\n", ends());
}
