#include <reent.h>
#include <stdlib.h>
#include <unistd.h>

/* Weak: it is linked only if the program has such destructors. */
void __cpu0_destroy_thread_locals(void) __attribute__((weak));

void __call_exitprocs(int status, void *module);
void __libc_fini_array(void);

void exit(int status) {
  if (__cpu0_destroy_thread_locals)
    __cpu0_destroy_thread_locals();
  __call_exitprocs(status, NULL);
  __libc_fini_array();
  if (_GLOBAL_REENT->__cleanup) /* Flushes the streams, if any was used. */
    _GLOBAL_REENT->__cleanup(_GLOBAL_REENT);
  _exit(status);
}
