// Thread-local variables in each of the four models.
// RUN: cpu0-clang -O2 %s -o %t && cpu0-sim %t
// RUN: cpu0-clang -O2 -fPIC -ftls-model=global-dynamic %s -o %t && cpu0-sim %t
// RUN: cpu0-clang -O2 -fPIC -ftls-model=local-dynamic %s -o %t && cpu0-sim %t
// RUN: cpu0-clang -O2 -fPIC -ftls-model=initial-exec %s -o %t && cpu0-sim %t
// RUN: cpu0-clang -O0 -fPIC -ftls-model=local-exec -EL %s -o %t && cpu0-sim %t
#include <assert.h>
#include <stdint.h>

_Thread_local volatile int initialised = 7;
_Thread_local volatile char large[70000];
_Thread_local _Alignas(64) volatile long long zeroed;

int main(void) {
  volatile uintptr_t address = (uintptr_t)&zeroed;
  assert(initialised == 7 && zeroed == 0 && address % 64 == 0);
  for (int i = 0; i < 70000; i++)
    large[i] = -1;
  zeroed += initialised++;
  assert(initialised == 8 && *(long long *)address == 7);
}
