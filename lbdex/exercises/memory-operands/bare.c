#include "check.h"

#ifndef DRIVER
__asm__(".text\n"
        ".globl fetch\n"
        "fetch:\n"
        "  ret $lr\n"
        "  ld $2, ($4)\n");
#else
int fetch(const int *pointer);

int main(void) { SHOW(fetch(&(int){42})); }
#endif
