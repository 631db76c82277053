#include "words.h"
#include <string.h>

void *memcpy(void *to, const void *from, size_t size) {
  copy_upwards(to, from, size);
  return to;
}
