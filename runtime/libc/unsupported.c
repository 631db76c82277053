/* The system calls that newlib may make but the machine does not have. */
#include <errno.h>

static int unsupported(void) {
  errno = ENOSYS;
  return -1;
}

#define UNSUPPORTED(name) int name(void) __attribute__((alias("unsupported")))

UNSUPPORTED(_execve);
UNSUPPORTED(_fcntl);
UNSUPPORTED(_fork);
UNSUPPORTED(_link);
UNSUPPORTED(_mkdir);
UNSUPPORTED(_wait);
