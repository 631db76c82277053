// What newlib's system calls share.

#ifndef CPU0_RUNTIME_PORT_HOST_H
#define CPU0_RUNTIME_PORT_HOST_H

#include "ports.h"
#include <errno.h>

// newlib's wrappers, such as _write_r, take the error from this variable.
#undef errno
extern int errno; // NOLINT(readability-identifier-naming)

extern struct Cpu0BootBlock BootBlock __asm__("__cpu0_boot");

#define PORT(Address) (*(volatile uint32_t *)(Address))

static inline int failWith(int Error) {
  errno = Error;
  return -1;
}

static inline int callHost(enum Cpu0HostCallNumber Number, uintptr_t First,
                           uintptr_t Second, uintptr_t Third) {
  if (!BootBlock.Hosted)
    return failWith(ENOSYS);
  struct Cpu0HostCall Call = {Number, {First, Second, Third}};
  // The host reads and writes memory behind the compiler's back.
  __asm__ volatile("st %0, 0(%1)"
                   :
                   : "r"(&Call), "r"(CPU0_PORT_HOST_CALL)
                   : "memory");
  int Result = (int)Call.Number;
  return Result < 0 ? failWith(-Result) : Result;
}

#endif
