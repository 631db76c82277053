#include "words.h"
#include <string.h>

static void copy_downwards(char *to, const char *from, size_t size) {
  const char *start = from;
  to += size;
  from += size;
  for (const char *stop = start + size % BLOCK; from != stop;) {
    to -= BLOCK;
    from -= BLOCK;
#pragma clang loop unroll(full)
    for (int i = BLOCK / sizeof(word) - 1; i >= 0; i--)
      ((word *)to)[i] = ((const word *)from)[i];
  }
#pragma clang loop unroll(disable)
  for (const char *stop = start + size % sizeof(word); from != stop;)
    *(word *)(to -= sizeof(word)) = *(const word *)(from -= sizeof(word));
#pragma clang loop unroll(disable)
  while (from != start)
    *--to = *--from;
}

void *memmove(void *to, const void *from, size_t size) {
  if ((uintptr_t)to - (uintptr_t)from >= size)
    copy_upwards(to, from, size);
  else
    copy_downwards(to, from, size);
  return to;
}
