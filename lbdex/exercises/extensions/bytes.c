#include <stdio.h>

__attribute__((noinline)) unsigned hash(const unsigned char *text) {
  unsigned result = 0;
  while (*text)
    result = result * 31 + *text++;
  return result;
}

__attribute__((noinline)) int total(const short *numbers) {
  int result = 0;
  while (*numbers)
    result += *numbers++;
  return result;
}

unsigned char text[200];
short numbers[200];

int main(void) {
  for (int i = 0; i < 199; i++)
    text[i] = 255 - i, numbers[i] = i * 300 - 29999;
  unsigned sum = 0;
  for (int i = 0; i < 100; i++)
    sum += hash(text + i) + total(numbers + i);
  printf("%u\n", sum);
}
