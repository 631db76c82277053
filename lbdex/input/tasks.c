// A pre-emptive task switcher: three tasks share the CPU, and none of them ever
// gives it up. The timer interrupts whichever is running, and the handler comes
// back in the next one.
//
//   cpu0 run lbdex/input/tasks.c
//   cpu0 run --verilog lbdex/input/tasks.c

#include <stdint.h>

#define PRINT (*(volatile char *)0xff000000)
#define TIMER (*(volatile uint32_t *)0xff000010)

enum { TASKS = 3, STACK_WORDS = 256, TIME_SLICE = 2000, ROUNDS = 6 };
enum { INTERRUPTS_ON = 1 << 9, ALL_ENABLED = 7 << 10 };

// What the handler keeps on the stack of a task that is not running.
struct context {
  uint32_t arguments[2]; // Room that next_task may use.
  uint32_t r1_to_r12[12], lr, sw, hi, lo, epc, padding;
};

// The vector at address 8 jumps here, with interrupts off. No function keeps
// anything below $sp, so the task's own stack is free to use.
__asm__(".pushsection .text\n"
        ".globl __cpu0_interrupt\n"
        "__cpu0_interrupt:\n"
        "  addiu $sp, $sp, -80\n"
        ".irp r, 1,2,3,4,5,6,7,8,9,10,11,12\n"
        "  st $\\r, 4 + 4 * \\r($sp)\n"
        ".endr\n"
        "  st $lr, 56($sp)\n"
        "  andi $1, $sw, 0x1fff\n" // Without the pending bits.
        "  st $1, 60($sp)\n"
        "  mfhi $1\n  st $1, 64($sp)\n"
        "  mflo $1\n  st $1, 68($sp)\n"
        "  mfc0 $1, $epc\n  st $1, 72($sp)\n"

        "  move $4, $sp\n"
        "  jsub next_task\n"
        "  st $4, 0($sp)\n"
        "  move $sp, $2\n"

        "  ld $1, 72($sp)\n  mtc0 $epc, $1\n"
        "  ld $1, 68($sp)\n  mtlo $1\n"
        "  ld $1, 64($sp)\n  mthi $1\n"
        "  ld $sw, 60($sp)\n"
        "  ld $lr, 56($sp)\n"
        ".irp r, 1,2,3,4,5,6,7,8,9,10,11,12\n"
        "  ld $\\r, 4 + 4 * \\r($sp)\n"
        ".endr\n"
        "  addiu $sp, $sp, 80\n"
        "  iret\n"
        ".popsection");

static _Alignas(8) uint32_t stacks[TASKS][STACK_WORDS];
static struct context *waiting[TASKS];
static volatile int current, finished[TASKS];

struct context *next_task(struct context *interrupted) {
  waiting[current] = interrupted;
  current = (current + 1) % TASKS;
  return waiting[current];
}

// Prints the task's letter after each stretch of work.
static void work(void) {
  int self = current;
  for (int round = 0; round < ROUNDS; round++) {
    for (volatile int i = 0; i < 150; i++) {
    }
    PRINT = 'A' + self;
  }
  finished[self] = 1;
}

static void run_task(void) {
  work();
  for (;;)
    __asm__ volatile("swi 0"); // Hand the rest of each slice on.
}

int main(void) {
  // A new task looks as if it had been interrupted at its first instruction.
  for (int i = 1; i < TASKS; i++) {
    waiting[i] = (struct context *)&stacks[i][STACK_WORDS - 2] - 1;
    waiting[i]->epc = (uint32_t)run_task;
    waiting[i]->sw = ALL_ENABLED;
  }

  TIMER = TIME_SLICE;
  __asm__ volatile("ori $sw, $sw, %0" : : "i"(INTERRUPTS_ON) : "memory");
  work(); // main is task 0.
  while (!finished[1] || !finished[2]) {
  }
  TIMER = 0;
  PRINT = '\n';
  return 0;
}
