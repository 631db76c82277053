#include <stdio.h>
// clang-format off
enum colour { RED, GREEN };
struct point { int x, y; };
struct shape {
  const char *name;
  struct point corners[2];
  enum colour colour;
  unsigned filled : 1;
  int depth : 5;
  double weight;
  struct shape *next;
};

struct shape box = {"box", {{1, 2}, {4, 6}}, GREEN, 1, -3, 2.5, 0};
short grid[2][3] = {{1, 2, 3}, {4, 5, -6}};
long long total;

int area(struct shape *s) {
  int width = s->corners[1].x - s->corners[0].x;
  int height = s->corners[1].y - s->corners[0].y;
  return width * height;
}

int factorial(int n) {
  if (n < 2)
    return 1;
  return n * factorial(n - 1);
}

int main(void) {
  char label[8] = "sum";
  int a = area(&box);
  for (int i = 1; i <= 3; i++) {
    total += factorial(i + 1);
  }
  printf("%s %d %lld\n", label, a, total);
  return box.next->depth;
}
