int main(void) {
  int a = 100, b = 7;
  int quotient = a / b, remainder = a % b;
  return quotient * remainder + (b << 2) + (a >> 3) - 5;
}
