#include <stdio.h>

volatile unsigned value = 0x00f01234, amount = 9;
int counter;

int main(void) {
  printf("%x %x\n", __builtin_rotateleft32(value, amount),
         __builtin_rotateright32(value, 3));
  printf("%d %d\n", __builtin_clz(value), __builtin_cpu0_gcd(value, 24));
  printf("%x %d\n", value ^ 0xffff, value < 0xfff0);
  printf("%llx\n", (unsigned long long)value * value / amount);
  __atomic_fetch_add(&counter, 5, __ATOMIC_SEQ_CST);
  printf("%d\n", counter);
}
