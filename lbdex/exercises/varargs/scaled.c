#include "check.h"
#include <stdarg.h>

TESTED int scaled_sum(int scale, int count, ...) {
  va_list list;
  va_start(list, count);
  int total = 0;
  while (count--)
    total += va_arg(list, int);
  va_end(list);
  return scale * total;
}

#ifdef DRIVER
int main(void) { SHOW(scaled_sum(10, 3, 1, 2, 4)); }
#endif
