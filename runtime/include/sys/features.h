/* Declares clock_gettime, on which std::chrono::steady_clock rests. */
#define _POSIX_TIMERS 1
#define _POSIX_MONOTONIC_CLOCK 200112L

#include_next <sys/features.h>
