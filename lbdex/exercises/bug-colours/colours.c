#include <stdarg.h>
#include <stdio.h>

struct colour {
  unsigned char red, green, blue;
};

void print_palette(int count, ...) {
  va_list list;
  va_start(list, count);
  while (count--) {
    struct colour c = va_arg(list, struct colour);
    printf("#%02x%02x%02x\n", c.red, c.green, c.blue);
  }
  va_end(list);
}

int main(void) {
  struct colour teal = {0x11, 0x80, 0x81}, gold = {0xff, 0xd7, 0x22};
  print_palette(2, teal, gold);
}
