// A loop whose body is beyond the reach of beq and bne.
// RUN: %run-everywhere

volatile int Turns = 3, Count;

#define TEN(X) X X X X X X X X X X

int main(void) {
  for (int I = Turns; I != 0; I--)
    if (I != 2) {
      TEN(TEN(TEN(Count++; Count++; Count++;)))
    }
  return Count != 6000;
}
