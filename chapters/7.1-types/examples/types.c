typedef int Pair __attribute__((vector_size(8)));

int main(void) {
  signed char small = -2;
  unsigned short half = 65535;
  int amount = 36;
  long long wide = (long long)half << amount;
  Pair pair = {10, 20};
  pair += pair;
  return (int)(wide >> (amount + 12)) + small + pair[0];
}
