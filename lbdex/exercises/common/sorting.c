// Sorts pseudo-random numbers in two ways.
#include <stdio.h>

enum { COUNT = 400 };
int numbers[COUNT];
unsigned seed = 1;

static void shuffle(void) {
  for (int i = 0; i < COUNT; i++) {
    seed = seed * 1103515245 + 12345;
    numbers[i] = seed >> 20;
  }
}

static unsigned checksum(void) {
  unsigned sum = 0;
  for (int i = 0; i < COUNT; i++)
    sum = sum * 31 + numbers[i];
  return sum;
}

__attribute__((noinline)) void shell_sort(int *array, int count) {
  for (int gap = count / 2; gap > 0; gap /= 2)
    for (int i = gap; i < count; i++) {
      int moved = array[i], j = i;
      for (; j >= gap && array[j - gap] > moved; j -= gap)
        array[j] = array[j - gap];
      array[j] = moved;
    }
}

__attribute__((noinline)) void bubble_sort(int *array, int count) {
  for (int end = count - 1; end > 0; end--)
    for (int i = 0; i < end; i++)
      if (array[i] > array[i + 1]) {
        int larger = array[i];
        array[i] = array[i + 1];
        array[i + 1] = larger;
      }
}

int main(void) {
  for (int round = 0; round < 6; round++) {
    shuffle();
    shell_sort(numbers, COUNT);
  }
  printf("%u\n", checksum());
  shuffle();
  bubble_sort(numbers, COUNT / 2);
  printf("%u\n", checksum());
}
