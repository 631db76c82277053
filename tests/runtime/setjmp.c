// longjmp restores the saved registers and a frame with alloca in it.
// RUN: cpu0-clang -O2 %s -o %t && cpu0-sim %t
// RUN: cpu0-clang -O2 -cpu0-s32-calls %s -o %t && cpu0-sim %t
#include <assert.h>
#include <setjmp.h>

static jmp_buf target;
static volatile int one = 1;

__attribute__((noinline)) static void jump(int value) {
  __asm__ volatile("move $s0, $zero\n\tmove $s1, $zero" ::: "$9", "$10");
  volatile char *scratch = __builtin_alloca(100 * one);
  scratch[0] = 0;
  longjmp(target, value);
}

__attribute__((noinline)) static int comes_back_as(int value) {
  volatile int array[one];
  array[0] = 42;
  int result = setjmp(target);
  if (result == 0)
    jump(value);
  assert(array[0] == 42);
  return result;
}

int main(void) {
  int kept = one * 5, also_kept = one * 6;
  assert(comes_back_as(7) == 7 && comes_back_as(0) == 1);
  assert(kept == 5 && also_kept == 6);
}
