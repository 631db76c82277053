#include <stdio.h>

int __builtin_cpu0_hamming(int, int) __asm__("llvm.cpu0.hamming")
    __attribute__((const));

// Neighbours in a Gray code differ in one bit.
int main(void) {
  int total = 0;
  for (int i = 0; i < 10000; i++)
    total += __builtin_cpu0_hamming(i ^ i >> 1, (i + 1) ^ (i + 1) >> 1);
  printf("distance = %d\n", total / 10000);
}
