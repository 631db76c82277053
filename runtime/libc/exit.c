#include <reent.h>
#include <stdlib.h>
#include <unistd.h>

/* Weak: they are linked only if the program registers something with them. */
void __cpu0_destroy_thread_locals(void) __attribute__((weak));
void __call_exitprocs(int status, void *module) __attribute__((weak));

void __libc_fini_array(void);

void exit(int status) {
  if (__cpu0_destroy_thread_locals)
    __cpu0_destroy_thread_locals();
  if (__call_exitprocs)
    __call_exitprocs(status, NULL);
  __libc_fini_array();
  if (_GLOBAL_REENT->__cleanup) /* Flushes the streams, if any was used. */
    _GLOBAL_REENT->__cleanup(_GLOBAL_REENT);
  _exit(status);
}
