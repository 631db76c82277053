// The memory under malloc.

#include "host.h"
#include <stddef.h>

extern char EndOfProgram[] __asm__("_end");

// Without a host nothing guards the stack, so the heap keeps this far from it.
enum { StackSize = 1 << 20 };

void *_sbrk(ptrdiff_t Size) {
  if (BootBlock.Hosted)
    return (void *)callHost(Cpu0CallGrowHeap, Size, 0, 0);

  static uintptr_t End = (uintptr_t)EndOfProgram;
  uintptr_t Old = End, New = End + Size;
  if (New < (uintptr_t)EndOfProgram || New > BootBlock.StackTop - StackSize)
    return (void *)failWith(ENOMEM);
  End = New;
  return (void *)Old;
}
