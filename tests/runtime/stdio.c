// Formatted output and input, and files.
// RUN: mkdir -p %t && cd %t && cpu0-clang %s
// RUN: echo '-12 0x1f 2.5e3 word 9876543210' | cpu0-sim --dir=. a.out | FileCheck %s
#include <assert.h>
#include <errno.h>
#include <inttypes.h>
#include <stdio.h>

int main(void) {
  int number, hex;
  double real;
  char word[8];
  int64_t wide;
  assert(scanf("%d %i %lf %7s %" SCNd64, &number, &hex, &real, word, &wide) ==
         5);
  // CHECK: -12 0x001f 2500.00 word| 9876543210
  printf("%d %#06x %.2f %s| %" PRId64 "\n", number, hex, real, word, wide);
  // CHECK-NEXT: 8 -1 0.10000000000000001 0x1.8p+0 1.250000
  printf("%zu %hhd %.17g %a %Lf\n", sizeof wide, 255, 0.1, 1.5, 1.25L);

  FILE *file = fopen("file", "w+");
  fputs("first\nsecond\n", file);
  assert(fseek(file, 6, SEEK_SET) == 0);
  // CHECK-NEXT: second
  printf("%s", fgets(word, sizeof word, file));
  assert(fclose(file) == 0 && remove("file") == 0);
  assert(!fopen("file", "r") && errno == ENOENT);
  assert(tmpfile());
}
