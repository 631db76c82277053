int left[400] = {1, 2, [399] = 3}, right[400] = {4, 4, [399] = 6};

int main(void) {
  int total = 0;
  for (int i = 0; i < 400; i++)
    total += left[i] * right[i];
  return total;
}
