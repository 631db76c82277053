// RUN: %run-everywhere

#define NOINLINE __attribute__((noinline))

static void *Frame, *Return, *CallersFrame, *CFA;

NOINLINE static void look(void) {
  Frame = __builtin_frame_address(0);
  CallersFrame = __builtin_frame_address(1);
  Return = __builtin_return_address(0);
  CFA = __builtin_dwarf_cfa();
}

NOINLINE static int addresses(void) {
  look();
  unsigned Distance = (char *)Return - (char *)addresses;
  return CallersFrame == __builtin_frame_address(0) && Frame == CFA &&
         Frame < CallersFrame && Distance < 64;
}

// The stack must come back after each turn, or this overflows it.
NOINLINE static int saveAndRestore(int Size) {
  int Sum = 0;
  for (int I = 0; I < 10000; I++) {
    volatile char Bytes[Size];
    Sum += Bytes[Size - 1] = 1;
  }
  return Sum == 10000;
}

NOINLINE static int computedGoto(int Index) {
  static void *const Labels[] = {&&First, &&Second};
  goto *Labels[Index];
First:
  return 1;
Second:
  return 2;
}

static volatile int Landed;

// eh_return leaves its own frame and jumps, so this returns to main for it.
NOINLINE static void land(void) { Landed = 1; }
NOINLINE void unwind(void) { __builtin_eh_return(0, land); }

int main(void) {
  volatile int A = 1071, B = 462;
  void (*volatile Unwind)(void) = unwind; // Or it is known not to return.
  Unwind();
  return !(addresses() && saveAndRestore(60000) && computedGoto(A & 1) == 2 &&
           Landed && __builtin_cpu0_gcd(A, B) == 21);
}
