#include "words.h"
#include <string.h>

void *memset(void *start, int byte, size_t size) {
  uint32_t pattern = (uint8_t)byte * 0x01010101u;
  char *to = start, *end = to + size;
  for (char *stop = end - size % BLOCK; to != stop; to += BLOCK)
#pragma clang loop unroll(full)
    for (size_t i = 0; i < BLOCK / sizeof(word); i++)
      ((word *)to)[i] = pattern;
#pragma clang loop unroll(disable)
  for (char *stop = end - size % sizeof(word); to != stop; to += sizeof(word))
    *(word *)to = pattern;
#pragma clang loop unroll(disable)
  while (to != end)
    *to++ = (char)byte;
  return start;
}
