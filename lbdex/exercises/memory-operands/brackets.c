#include "check.h"

#ifndef DRIVER
__asm__(".text\n"
        ".globl gather\n"
        "gather:\n"
        "  ld $2, (1 + 1) * 4($4)\n"
        "  addiu $2, $2, (100)\n"
        "  lui $3, %ha(far)\n"
        "  ld $3, %lo(far)($3)\n"
        "  ret $lr\n"
        "  addu $2, $2, $3\n");
#else
int far = 5000, gather(const int *array);

int main(void) { SHOW(gather((int[]){1, 2, 3})); }
#endif
