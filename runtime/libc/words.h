/* Cpu0 loads and stores a word at any address, so unlike newlib's portable
   routines, ours need not fall back to bytes when a pointer is misaligned. */
#ifndef CPU0_RUNTIME_LIBC_WORDS_H
#define CPU0_RUNTIME_LIBC_WORDS_H

#include <stddef.h>
#include <stdint.h>

/* Volatile, so that each access stays one instruction. */
typedef volatile uint32_t __attribute__((may_alias)) word;

/* The bytes that one turn of an unrolled loop handles. */
enum { BLOCK = 8 * sizeof(word) };

/* Also right for overlapping ranges, if `to` is the lower one. */
static inline void copy_upwards(char *to, const char *from, size_t size) {
  const char *end = from + size;
  for (const char *stop = end - size % BLOCK; from != stop;
       from += BLOCK, to += BLOCK)
#pragma clang loop unroll(full)
    for (size_t i = 0; i < BLOCK / sizeof(word); i++)
      ((word *)to)[i] = ((const word *)from)[i];
#pragma clang loop unroll(disable)
  for (const char *stop = end - size % sizeof(word); from != stop;
       from += sizeof(word), to += sizeof(word))
    *(word *)to = *(const word *)from;
#pragma clang loop unroll(disable)
  while (from != end)
    *to++ = *from++;
}

#endif
