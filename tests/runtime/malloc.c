// The heap: alignment, growth, reuse, and an honest failure when it runs out.
// RUN: cpu0-clang -fno-builtin %s -o %t && cpu0-sim %t
#include <assert.h>
#include <errno.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

int main(void) {
  char *text = strdup("kept");
  assert((uintptr_t)text % 8 == 0);
  text = realloc(text, 1 << 20);
  assert(strcmp(text, "kept") == 0);

  void *aligned;
  assert(posix_memalign(&aligned, 256, 10) == 0);
  assert((uintptr_t)aligned % 256 == 0);
  assert(posix_memalign(&aligned, 24, 10) == EINVAL);

  for (int i = 0; i < 10000; i++) {
    void *block = malloc(1 << 20);
    assert(block);
    free(block);
  }
  assert(!malloc(SIZE_MAX) && !calloc(1 << 16, 1 << 16));
  assert(!realloc(text, SIZE_MAX) && !aligned_alloc(4096, -4096u));
  int blocks = 0;
  while (malloc(1 << 22))
    blocks++;
  assert(blocks > 0 && blocks < 1024 && errno == ENOMEM);
}
