unsigned char bytes[1000] = {100, [999] = 100};

__attribute__((noinline)) int sum(const unsigned char *array, int count) {
  int total = 0;
  for (int i = 0; i < count; i++)
    total += array[i];
  return total;
}

int main(void) { return sum(bytes, sizeof bytes); }
