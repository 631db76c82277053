#include "check.h"

struct large {
  int words[40];
};

void take_first(struct large l, int after);
void take_second(int before, struct large l, long long after);

TESTED void pass_on(const struct large *l) {
  take_first(*l, 1);
  take_second(2, *l, 1LL << 35);
}

#ifdef DRIVER
void take_first(struct large l, int after) {
  printf("%d %d %d %d\n", l.words[0], l.words[1], l.words[39], after);
  l.words[0] = 0;
}

void take_second(int before, struct large l, long long after) {
  printf("%d %d %d %lld\n", before, l.words[0], l.words[39], after);
}

int main(void) { pass_on(&(struct large){{11, 12, 13, [39] = 50}}); }
#endif
