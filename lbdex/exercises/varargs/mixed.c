#include "check.h"
#include <stdarg.h>

TESTED long long add_up(const char *kinds, ...) {
  va_list list;
  va_start(list, kinds);
  long long total = 0;
  for (; *kinds; kinds++)
    total = total * 3 + (*kinds == 'i'   ? va_arg(list, int)
                         : *kinds == 'l' ? va_arg(list, long long)
                                         : (int)va_arg(list, double));
  va_end(list);
  return total;
}

TESTED void report(const char *format, ...) {
  int vprintf(const char *, va_list);
  va_list list;
  va_start(list, format);
  vprintf(format, list);
  va_end(list);
}

#ifdef DRIVER
int main(void) {
  SHOW(add_up("lid", 1LL << 40, 5, 2.5));
  SHOW(add_up("iil", 1, 2, -3LL));
  report("%s %d %s\n", "first", 2, "third");
}
#endif
