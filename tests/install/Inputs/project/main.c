#include <stdio.h>

int count(char **words);

int main(int argc, char **argv) {
  printf("%d letters, and %zu-bit pointers\n", count(argv + 1),
         8 * sizeof argv);
  return argc < 2;
}
