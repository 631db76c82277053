/* newlib's own lets the product wrap around, and returns too small a block. */
#include <errno.h>
#include <stdlib.h>
#include <string.h>

void *_calloc_r(struct _reent *state, size_t count, size_t size) {
  size_t total;
  if (__builtin_mul_overflow(count, size, &total)) {
    state->_errno = ENOMEM;
    return NULL;
  }
  void *block = _malloc_r(state, total);
  return block ? memset(block, 0, total) : NULL;
}
