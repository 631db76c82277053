int saturate(int, int) __asm__("llvm.mips.modsub");

int fine(int a) { return a + 1; }

int stuck(int a, int b) {
  int product = a * b;
  return saturate(product, 5);
}
