#include <sys/time.h>
#include <time.h>

/* Nothing can set the machine's one clock, so it serves for every kind. */
int clock_gettime(clockid_t clock, struct timespec *time) {
  struct timeval now;
  if (gettimeofday(&now, NULL) != 0)
    return -1;
  *time = (struct timespec){now.tv_sec, now.tv_usec * 1000};
  return 0;
}
