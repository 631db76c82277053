volatile int cells[4] = {1, 2, 3, 4};

__attribute__((noinline)) void clear(int index) { cells[index] = 0; }

int main(void) {
  for (int i = 0; i < 4; i++)
    clear(i);
  return cells[3];
}
