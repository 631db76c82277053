/* The destructors of thread_local objects, which exit() runs first. */
#include <stdlib.h>

static struct destructor {
  void (*function)(void *);
  void *object;
  struct destructor *earlier;
} *latest;

int __cxa_thread_atexit(void (*function)(void *), void *object, void *module) {
  struct destructor *added = malloc(sizeof *added);
  if (!added)
    return -1;
  *added = (struct destructor){function, object, latest};
  latest = added;
  return 0;
}

void __cpu0_destroy_thread_locals(void) {
  while (latest) {
    struct destructor *next = latest;
    latest = next->earlier;
    next->function(next->object);
  }
}
