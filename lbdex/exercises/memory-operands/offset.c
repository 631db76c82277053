#include "check.h"

#ifndef DRIVER
__asm__(".text\n"
        ".globl swap\n"
        "swap:\n"
        "  ld $2, 4($4)\n"
        "  ld $3, -4($a1)\n"
        "  st $2, -4($a1)\n"
        "  ret $lr\n"
        "  st $3, 4($4)\n");
#else
void swap(int *before_one, int *after_the_other);

int main(void) {
  int array[4] = {10, 11, 12, 13};
  swap(&array[0], &array[3]);
  SHOW(array[1]);
  SHOW(array[2]);
}
#endif
