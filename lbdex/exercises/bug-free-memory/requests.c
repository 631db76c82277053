#include <stdio.h>

unsigned free_bytes = 4096;

__attribute__((noinline)) int can_grant(unsigned bytes) {
  return bytes <= free_bytes;
}

int main(void) {
  static const unsigned requests[] = {16, 4096, 4097, 2000000000, 3000000000};
  for (int i = 0; i < 5; i++)
    printf("%u bytes: %s\n", requests[i],
           can_grant(requests[i]) ? "granted" : "refused");
}
