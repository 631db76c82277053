// RUN: %run-everywhere

register char *StackPointer __asm__("$sp");

int main(void) {
  volatile int Six = 6;
  int Result, Wrong = 0, Cell = 9;
  long long Product;

  __asm__("addiu %0, %1, %2" : "=d"(Result) : "y"(Six), "I"(-32768));
  Wrong |= Result != -32762;
  __asm__("ori %0, %z1, %x2" : "=c"(Result) : "J"(0), "N"(-1));
  Wrong |= Result != 0xffff;
  __asm__("li %0, %X1" : "=r"(Result) : "L"(-65536));
  Wrong |= Result != -65536;
  __asm__("li %0, %d1 + %m2 + %3"
          : "=r"(Result)
          : "K"(65535), "O"(-16384), "P"(1));
  Wrong |= Result != 49151;

  __asm__("st %1, %0" : "=R"(Cell) : "r"(Six));
  __asm__("ld %0, %1" : "=r"(Result) : "m"(Cell));
  Wrong |= Result != 6;

  __asm__("mult %1, %2" : "=x"(Product) : "r"(Six), "r"(-1000000000));
  Wrong |= Product != -6000000000;
  __asm__("mflo $t0\n addu $t0, $t0, $t0\n mtlo $t0"
          : "=l"(Result)
          : "0"(Six)
          : "$t0");
  Wrong |= Result != 12;

  register int Fixed __asm__("$s1") = 4;
  __asm__("shl $10, $10, 1" : "+r"(Fixed));
  Wrong |= Fixed != 8 || (char *)&Cell - StackPointer > 200;

  __asm__ goto("jmp %l0" : : : : Done);
  Wrong = 1;
Done:
  return Wrong;
}
