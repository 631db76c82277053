// Right programs pass --check-abi, however they leave their functions.

// RUN: cpu0 run --check-abi -O0 %s | FileCheck %s
// RUN: cpu0 run --check-abi -O2 %s | FileCheck %s
// RUN: cpu0 run --check-abi -O2 %root/lbdex/input/tasks.c
// CHECK: 1 2 3 0.5 12345678901

#include <setjmp.h>
#include <stdio.h>
#include <stdlib.h>

static jmp_buf back;

int descend(int depth) {
  if (depth == 3 && setjmp(back))
    return 0;
  if (depth == 0)
    longjmp(back, 1);
  return descend(depth - 1) + 1;
}

int compare(const void *a, const void *b) { return *(int *)a - *(int *)b; }

int main(void) {
  int numbers[] = {3, 1, descend(5)};
  qsort(numbers, 3, sizeof(int), compare);
  printf("%d %d %d %g %lld\n", numbers[0], numbers[1], numbers[2],
         1.0 / numbers[1], 12345678901 / numbers[0]);
}
