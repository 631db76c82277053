// Recursions in which most calls are leaves.
#include <stdio.h>

volatile int size = 18;

int fibonacci(int n) { return n < 2 ? n : fibonacci(n - 1) + fibonacci(n - 2); }

// The best score of any walk with so many steps left.
int best(int steps, int x, int y, int score) {
  if (steps == 0)
    return score;
  int most = 0;
  for (int way = 0; way < size / 3; way++) {
    int found = best(steps - 1, x + way, y ^ way, score + (x & y));
    most = found > most ? found : most;
  }
  return most;
}

int main(void) {
  printf("%d\n", fibonacci(size));
  printf("%d\n", best(5, 1, 2, 0));
}
