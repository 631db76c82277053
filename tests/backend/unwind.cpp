// An exception passes through frames that are shrink-wrapped, realigned and
// private, and the catcher finds its saved registers as it left them.
// RUN: cpu0 run -O2 -mllvm -verify-machineinstrs %s
// RUN: cpu0 run -O0 %s

#define NOINLINE __attribute__((noinline))

static volatile int Cell = 1;

NOINLINE static void maybeThrow(int Code) {
  if (Code > 0)
    throw Code;
}

// Blocks with and without a frame alternate in the output.
NOINLINE int wrapped(int Code) {
  if (__builtin_expect(Code < 0, 1))
    return Cell;
  int A = Cell, B = Cell, C = Cell;
  maybeThrow(-Code);
  if (__builtin_expect(Cell == 1, 0))
    maybeThrow(Code);
  return A + B + C;
}

NOINLINE static int realigned(int Size, int Code, int Third, int Fourth) {
  alignas(64) volatile int Aligned = Third;
  auto *Growing = static_cast<volatile char *>(__builtin_alloca(Size));
  Growing[0] = Fourth;
  return wrapped(Code) + Aligned + Growing[0];
}

struct Base {
  virtual int sum(int Count, ...) = 0;
};
struct Other {
  virtual ~Other() = default;
  int Bias = 100;
};
// Called through Base, this needs a thunk that forwards unnamed arguments.
struct Both : Other, Base {
  int sum(int Count, ...) override {
    __builtin_va_list List;
    __builtin_va_start(List, Count);
    return Bias + __builtin_va_arg(List, int);
  }
};

int main() {
  int A = Cell + 1, B = Cell + 2, C = Cell + 3;
  Both Object;
  Base *volatile Pointer = &Object;
  int (Base::*volatile Member)(int, ...) = &Base::sum;
  try {
    realigned(Cell * 40, Cell * 7, A, B);
  } catch (int Code) {
    return !(Code == 7 && A == 2 && B == 3 && C == 4 &&
             (Pointer->*Member)(1, 5) == 105);
  }
  return 2;
}
