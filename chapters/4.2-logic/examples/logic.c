int main(void) {
  int a = 12, b = -3;
  unsigned large = 0x80000000u;
  return ((a & 10) | 16) ^ (b < a) ^ (large > 1u) << 1 ^ (a == b) << 2;
}
