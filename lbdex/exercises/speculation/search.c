// Everything before the loop's branches goes into deciding them.
#include <stdio.h>

int values[300];

__attribute__((noinline)) int find(const int *array, int count, int wanted) {
  for (int i = 0; i < count; i++)
    if (array[i] == wanted)
      return i;
  return -1;
}

int main(void) {
  for (int i = 0; i < 300; i++)
    values[i] = i * 7 % 300;
  int total = 0;
  for (int wanted = 0; wanted < 320; wanted += 3)
    total += find(values, 300, wanted);
  printf("%d\n", total);
}
