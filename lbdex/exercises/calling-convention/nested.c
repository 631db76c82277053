#include <stdarg.h>
#include <stdio.h>

int sum_of(int (*f)(int), int count);

// A variadic function stores its arguments in the 8 bytes that its caller owes.
int same(int x, ...) {
  va_list rest;
  va_start(rest, x);
  va_end(rest);
  return x;
}

int triangle(int x) { return sum_of((int (*)(int))same, x); }

int main(void) { printf("sum_of(triangle, 10) = %d\n", sum_of(triangle, 10)); }
