// What a program and the simulator agree on: the ports, the boot block and the
// host calls. Both include this file; docs/simulator-machine.md explains it.

#ifndef CPU0_RUNTIME_PORT_PORTS_H
#define CPU0_RUNTIME_PORT_PORTS_H

#include <stdint.h>

// The reference core has only the first of these.
#define CPU0_PORT_PRINT 0xff000000u
#define CPU0_PORT_INPUT 0xff000004u
#define CPU0_PORT_CLOCK_LOW 0xff000008u
#define CPU0_PORT_CLOCK_HIGH 0xff00000cu
#define CPU0_PORT_TIMER 0xff000010u
#define CPU0_PORT_HOST_CALL 0xff000014u
// A lazy stub in a PLT stores its own address here, to have its slot filled.
#define CPU0_PORT_BIND 0xff0000f0u

// The clock counts instructions, and calls this many a second.
#define CPU0_CLOCK_RATE 100000000u

#define CPU0_BOOT_MAGIC 0xc0b007edu

// crt0.S links this as "no arguments, 16 MiB, no host", which suits the
// reference core. The simulator's ELF loader overwrites it.
struct Cpu0BootBlock {
  uint32_t Magic;
  uint32_t Hosted; // .bss is clear, and host calls work.
  uint32_t StackTop;
  uint32_t ArgumentCount;
  uint32_t Arguments;
  // The addresses of two pointers, between which lies the text that stdout has
  // buffered. The simulator prints it if the program is cut short.
  uint32_t BufferedStart, BufferedEnd;
};

// To call the host, store the address of this to CPU0_PORT_HOST_CALL.
struct Cpu0HostCall {
  uint32_t Number; // Replaced by the result, or by minus an errno.
  uint32_t Arguments[3];
};

enum Cpu0HostCallNumber {
  Cpu0CallRead = 1, // file, buffer, size
  Cpu0CallWrite,    // file, buffer, size
  Cpu0CallOpen,     // path, flags
  Cpu0CallClose,    // file
  Cpu0CallSeek,     // file, offset, whence
  Cpu0CallSize,     // file
  Cpu0CallUnlink,   // path
  Cpu0CallRename,   // old path, new path
  Cpu0CallGrowHeap, // signed size; gives the heap's old end
  Cpu0CallKill,     // signal
};

// These have newlib's values. The low two bits say read, write or both.
enum Cpu0OpenFlag {
  Cpu0OpenAppend = 0x8,
  Cpu0OpenCreate = 0x200,
  Cpu0OpenTruncate = 0x400,
  Cpu0OpenExclusive = 0x800,
};

#endif
