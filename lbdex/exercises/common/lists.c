// Each load here is safe only after the test before it.
#include <stdio.h>

struct node {
  int value;
  struct node *next;
};

__attribute__((noinline)) int value_or(const struct node *node, int otherwise) {
  if (node)
    return node->value * 3;
  return otherwise;
}

__attribute__((noinline)) int total(const struct node *node) {
  int sum = 0;
  for (; node; node = node->next)
    sum += node->value;
  return sum;
}

struct node last = {5, NULL}, first = {7, &last};
struct node *volatile lists[] = {&first, &last, NULL};

int main(void) {
  for (int i = 0; i < 3; i++)
    printf("%d %d\n", value_or(lists[i], -1), total(lists[i]));
}
