// Thread-locals in each model, and atomics of each size.
// RUN: %run-everywhere
// RUN: cpu0 run -O2 -fPIC %s

#include <stdatomic.h>

#define MODEL(Name) __attribute__((tls_model(Name))) _Thread_local

MODEL("global-dynamic") int General = 1;
MODEL("local-dynamic") static volatile short Local[3] = {0, 0, 20};
MODEL("initial-exec") long long Initial = 300;
MODEL("local-exec") char Zeroed[70000];

#define WORKS(Type)                                                            \
  ({                                                                           \
    static _Atomic Type Cells[3] = {1, -2, 3};                                 \
    Type Expected = 0;                                                         \
    atomic_fetch_add(&Cells[1], 10) == -2 &&                                   \
        atomic_fetch_xor(&Cells[1], 3) == 8 &&                                 \
        atomic_exchange(&Cells[1], -7) == 11 &&                                \
        !atomic_compare_exchange_strong(&Cells[1], &Expected, 5) &&            \
        Expected == -7 &&                                                      \
        atomic_compare_exchange_strong(&Cells[1], &Expected, 5) &&             \
        Cells[0] == 1 && Cells[1] == 5 && Cells[2] == 3;                       \
  })

int main(void) {
  Zeroed[69999] += 4;
  atomic_thread_fence(memory_order_seq_cst);
  return General + Local[2] + Initial + Zeroed[69999] != 325 ||
         !WORKS(signed char) || !WORKS(short) || !WORKS(int) ||
         !WORKS(long long);
}
