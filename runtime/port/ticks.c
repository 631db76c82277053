// Time, which is the number of instructions run and so the same on every run.

#include "host.h"
#include <sys/time.h>
#include <sys/times.h>
#include <time.h>

static uint64_t readClock(void) {
  uint32_t High, Low;
  do {
    High = PORT(CPU0_PORT_CLOCK_HIGH);
    Low = PORT(CPU0_PORT_CLOCK_LOW);
  } while (High != PORT(CPU0_PORT_CLOCK_HIGH));
  return (uint64_t)High << 32 | Low;
}

int _gettimeofday(struct timeval *Time, void *Zone) {
  uint64_t Microseconds = readClock() / (CPU0_CLOCK_RATE / 1000000);
  if (Time)
    *Time = (struct timeval){Microseconds / 1000000, Microseconds % 1000000};
  return 0;
}

clock_t _times(struct tms *Times) {
  clock_t Ticks = readClock() / (CPU0_CLOCK_RATE / CLOCKS_PER_SEC);
  if (Times)
    *Times = (struct tms){.tms_utime = Ticks};
  return Ticks;
}
