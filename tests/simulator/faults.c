// Each fault names its function and line, and is the same in every engine.

// RUN: cpu0-clang -O1 -gline-tables-only %s -o %t
// DEFINE: %{what} =
// DEFINE: %{check} = %status cpu0-sim --stats %t -- %{what} > %t.out; \
// DEFINE:   FileCheck %s --check-prefixes=CHECK,%{what} < %t.out && \
// DEFINE:   %status cpu0-sim --stats --engine=eager %t -- %{what} | diff - %t.out && \
// DEFINE:   %status cpu0-sim --stats --engine=interpreter %t -- %{what} | diff - %t.out

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define APART __attribute__((noinline))
int *volatile null;
void (*volatile no_function)(void);
volatile int zero;

// What was printed is shown, though nothing has flushed it.
// CHECK: so far

// REDEFINE: %{what} = LOAD
// RUN: %{check}
// LOAD-SAME: error: null pointer: load from 0x00000008, in third at {{.*}}faults.c:[[#@LINE+6]]
// LOAD-NEXT: [[#@LINE+5]] | static inline int third
// LOAD-NEXT: | ld $2, 8(
// LOAD-NEXT: #0 {{.*}} in third at {{.*}} (inlined)
// LOAD-NEXT: #0 {{.*}} in load at {{.*}}faults.c:[[#@LINE+3]]
// LOAD-NEXT: #1 {{.*}} in main at
static inline int third(int *p) { return p[2]; }
APART int load(void) { return third(null) + 1; }

// REDEFINE: %{what} = CALL
// RUN: %{check}
// CALL-SAME: null pointer: jump to 0x00000000, in call at {{.*}}faults.c:[[#@LINE+1]]
APART void call(void) { no_function(); }

// REDEFINE: %{what} = CODE
// RUN: %{check}
// CODE-SAME: write to code: store to {{.*}} (load), in code at {{.*}}faults.c:[[#@LINE+1]]
APART void code(void) { *(volatile int *)load = 0; }

// REDEFINE: %{what} = CONSTANT
// RUN: %{check}
// CONSTANT-SAME: write to read-only data: {{.*}}, in constant at {{.*}}faults.c:[[#@LINE+1]]
APART void constant(char *text) { *(volatile char *)text = 0; }

// REDEFINE: %{what} = WILD
// RUN: %{check}
// WILD-SAME: bad address: store to 0x04000000, where there is no memory, in wild
APART void wild(void) { null[0x1000000] = 1; }

// REDEFINE: %{what} = DEEP
// RUN: %{check}
// DEEP-SAME: stack overflow: {{.*}}, in deep at {{.*}}faults.c:[[#@LINE+3]]
// DEEP: #1 {{.*}} in deep at {{.*}} ({{[0-9]+}} times)
// DEEP-NEXT: in main at
APART int deep(int n) { return zero ? 0 : deep(n + 1) * zero + n; }

// A frame far larger than the stack must not land in the heap unnoticed.
// REDEFINE: %{what} = HUGE
// RUN: %{check}
// HUGE-SAME: stack overflow: {{.*}}, in huge at
// HUGE: #1 {{.*}} in main at
APART int huge(void) {
  volatile char big[50 << 20];
  return big[zero] = 1;
}

// REDEFINE: %{what} = ILLEGAL
// RUN: %{check}
// ILLEGAL-SAME: illegal instruction 0x99000000, in illegal at {{.*}}faults.c:[[#@LINE+1]]
APART void illegal(void) { __asm__ volatile(".4byte 0x99000000"); }

// It happens once the loop is hot, below a frame of a size known at run time.
// REDEFINE: %{what} = DIVIDE
// RUN: %{check}
// DIVIDE-SAME: division by zero, in divide at {{.*}}faults.c:[[#@LINE+3]]
// DIVIDE: #1 {{.*}} in count_down at
// DIVIDE-NEXT: #2 {{.*}} in main at
APART int divide(int n) { return 1000000 / n; }
APART void count_down(int size) {
  volatile int results[size];
  for (int n = 50000;; n--)
    results[0] = divide(n);
}

// CHECK: status 125
// RUN: %status cpu0-sim %t -- ABORT | FileCheck %s --check-prefix=ABORT
// ABORT: so far{{.*}}error: the program called abort
// ABORT: in abort
// ABORT-NEXT: in main at
// ABORT-NEXT: status 134

// RUN: %status cpu0-sim --max-instructions=1234567 --stats %t -- LOOP | FileCheck %s --check-prefix=LOOP
// LOOP: so far{{.*}}error: reached the limit of 1234567 instructions, in main at
// LOOP: instructions: 1234567
// LOOP: status 124

int main(int argc, char **argv) {
#define ON(name) if (!strcmp(argv[1], name))
  printf("so far");
  ON("LOAD") zero = load();
  ON("CALL") call();
  ON("CODE") code();
  ON("CONSTANT") constant("text");
  ON("WILD") wild();
  ON("DEEP") zero = deep(0);
  ON("HUGE") huge();
  ON("ILLEGAL") illegal();
  ON("DIVIDE") count_down(argc);
  ON("ABORT") abort();
  ON("LOOP") while (!zero) continue;
}
