// Everything before the loop's branches goes into deciding them.
int values[100] = {[77] = 5};

__attribute__((noinline)) int find(const int *array, int count, int wanted) {
  for (int i = 0; i < count; i++)
    if (array[i] == wanted)
      return i;
  return -1;
}

int main(void) { return find(values, 100, 5); }
