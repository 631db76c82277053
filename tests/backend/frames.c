// Frames that grow, are over-aligned and are huge, all at once, and calls whose
// arguments are huge.
// RUN: %run-everywhere

#include <stdint.h>

struct Huge {
  int Words[20000];
};

static struct Huge Original = {{[0] = 1, [1] = 2, [19999] = 3}};

__attribute__((noinline)) int takeHuge(int Before, struct Huge Copy,
                                       int After) {
  Copy.Words[0] += Before;
  return Copy.Words[0] + Copy.Words[1] + Copy.Words[19999] + After;
}

__attribute__((noinline)) int everything(int Size, int B, int OnStack) {
  _Alignas(256) volatile char Aligned[70000];
  volatile int Growing[Size];
  volatile char *volatile Address = Aligned;
  Aligned[0] = Aligned[69999] = 5;
  Growing[0] = Growing[Size - 1] = 7;
  int Sum = takeHuge(10, Original, 100);
  return (uintptr_t)Address % 256 + Sum + Aligned[0] + Aligned[69999] +
         Growing[0] + Growing[Size - 1] + OnStack;
}

int main(void) {
  return everything(33, 0, 1000) != 1140 || Original.Words[0] != 1;
}
