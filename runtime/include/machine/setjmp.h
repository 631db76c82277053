/* A jmp_buf holds $s0, $s1, $fp, $sp and $lr: see libc/setjmp.S. */
#define _JBLEN 5

#include_next <machine/setjmp.h>
