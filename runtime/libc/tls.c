/* Thread-local storage. The one thread uses the block in the executable. */
#include <stdint.h>

extern char __tls_start[];

/* Cpu0 has no thread register: compiled code loads this word. */
char *__cpu0_tp = __tls_start;

struct tls_index {
  uintptr_t module; /* From the thread pointer to the module's block. */
  uintptr_t offset; /* From there to the variable. */
};

void *__tls_get_addr(const struct tls_index *index) {
  return __cpu0_tp + index->module + index->offset;
}
