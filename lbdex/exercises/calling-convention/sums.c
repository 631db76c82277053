#include <stdio.h>

int sum_of(int (*f)(int), int count);

int square(int x) { return x * x; }

int main(void) {
  printf("sum_of(square, 3) = %d\n", sum_of(square, 3));
  printf("sum_of(square, 0) = %d\n", sum_of(square, 0));
}
