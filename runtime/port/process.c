// The system calls of a machine with one process.

#include "host.h"
#include <unistd.h>

enum { OnlyProcess = 1 };

// The machine halts at a negative address, with the status in $2.
void _exit(int Status) {
  __asm__ volatile("move $2, %0\n\tjr %1\n\tnop"
                   :
                   : "r"(Status), "r"(-1)
                   : "$2", "memory");
  __builtin_unreachable();
}

int _getpid(void) { return OnlyProcess; }

// abort and raise end here. A host shows where; the status is a shell's.
int _kill(int Process, int Signal) {
  if (Process != OnlyProcess)
    return failWith(ESRCH);
  if (Signal == 0)
    return 0;
  callHost(Cpu0CallKill, Signal, 0, 0);
  _exit(128 + Signal);
}
