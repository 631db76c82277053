// Cpu0 has no instruction for any of this arithmetic.
int main(void) {
  double half = 0.5;
  long long large = 50000000000;
  return (int)(half * (large / 1000000000));
}
