int counter;

__attribute__((noinline)) void count(void) { counter++; }

int main(void) {
  for (int i = 0; i < 100; i++)
    count();
  return counter;
}
