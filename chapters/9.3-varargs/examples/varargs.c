#include <stdarg.h>

int sum(int count, ...) {
  int copies[count], total = 0;
  va_list list;
  va_start(list, count);
  for (int i = 0; i < count; i++)
    copies[i] = va_arg(list, int);
  va_end(list);
  for (int i = 0; i < count; i++)
    total += copies[i];
  return total;
}

int main(void) { return sum(3, 10, 20, 30); }
