// Arguments, the standard streams, the status, memory and the clock.

// RUN: cpu0-clang -O1 %s -o %t
// RUN: echo 20 22 | %status cpu0-sim %t -- 'two words' --stats '' > %t.out
// RUN: FileCheck %s < %t.out
// RUN: echo 20 22 | %status cpu0-sim %t -- 'two words' --stats '' | diff - %t.out
// RUN: echo 20 22 | not cpu0-sim %t 2>&1 > /dev/null | FileCheck %s --check-prefix=ERR
// RUN: echo 20 22 | not cpu0-sim --memory=32M %t | FileCheck %s --check-prefix=SMALL

// An image has no host: it reads the input port, and finds its own heap.
// RUN: cpu0-elf2hex %t -o %t.hex
// RUN: echo 20 22 | %status cpu0-sim --endian=big %t.hex | FileCheck %s --check-prefix=IMAGE

#include <stdio.h>
#include <stdlib.h>
#include <time.h>

static int cleared[100], constructed;
__attribute__((constructor)) static void construct(void) { constructed = 1; }

int main(int argc, char **argv) {
  // CHECK: [two words][--stats][] 0 1
  // IMAGE: {{^}} 0 1
  for (int i = 1; argc && argv[i]; i++)
    printf("[%s]", argv[i]);
  printf(" %d %d\n", ((volatile int *)cleared)[99], constructed);

  // CHECK-NEXT: sum 42, then -1
  // IMAGE-NEXT: sum 42, then -1
  int a = 0, b = 0;
  scanf("%d %d ", &a, &b);
  printf("sum %d, then %d\n", a + b, getchar());

  // CHECK-NEXT: apart
  // ERR: apart
  // ERR-NOT: sum
  fputs("apart\n", stderr);

  // CHECK-NEXT: 100 MiB: yes
  // SMALL: 100 MiB: no
  // IMAGE: 100 MiB: no
  void *volatile block = malloc(100 << 20);
  printf("100 MiB: %s\n", block ? "yes" : "no");

  // CHECK-NEXT: time passes: 1 at
  clock_t start = clock();
  for (volatile int i = 0; i < 100000; i++) {
  }
  printf("time passes: %d at %ld\n", clock() > start, (long)clock());

  // CHECK-NEXT: status 3
  // IMAGE: status 3
  return 256 + 3;
}
