#include <stdio.h>

int main(void) {
  printf("Hello from Cpu0!\n");
  return 0;
}
