int main(void) {
  int value = 1, shifted, zeros;
  __asm__("shl %0, %1, %2" : "=r"(shifted) : "r"(value), "I"(2));
  __asm__("ld %0, %1\n clz %0, %0" : "=r"(zeros) : "m"(shifted));
  return zeros;
}
