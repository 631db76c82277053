#include "check.h"
#include <stdarg.h>

TESTED int sum(int count, ...) {
  va_list list;
  va_start(list, count);
  int total = 0;
  while (count--)
    total += va_arg(list, int);
  va_end(list);
  return total;
}

#ifdef DRIVER
int main(void) {
  SHOW(sum(1, 500));
  SHOW(sum(4, 1, 20, 300, 4000));
}
#endif
