// Counts and hashes the words of a text.
#include <stdio.h>

char text[] = "A compiler turns each line of a program into a graph, and each "
              "graph into instructions: 16 registers, 3 formats, 1 delay slot.";
int words, digits, longest;
unsigned short buckets[64];

__attribute__((noinline)) void scan(const char *next) {
  unsigned hash = 0;
  int length = 0;
  for (char c; (c = *next++);) {
    if (c >= '0' && c <= '9')
      digits++;
    if ((c | 32) >= 'a' && (c | 32) <= 'z') {
      hash = hash * 33 + (unsigned char)c;
      length++;
    } else if (length > 0) {
      buckets[hash % 64]++;
      words++;
      if (length > longest)
        longest = length;
      hash = length = 0;
    }
  }
}

int main(void) {
  for (int round = 0; round < 200; round++)
    scan(text + round % 7);
  unsigned sum = 0;
  for (int i = 0; i < 64; i++)
    sum = sum * 7 + buckets[i];
  printf("%d words, %d digits, longest %d, sum %u\n", words, digits, longest,
         sum);
}
