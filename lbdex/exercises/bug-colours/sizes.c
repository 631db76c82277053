#include <stdarg.h>
#include <stdio.h>

#define SIZE(n)                                                                \
  struct bytes##n {                                                            \
    char text[n];                                                              \
  };                                                                           \
  __attribute__((noinline)) void print##n(int unused, ...) {                   \
    va_list list;                                                              \
    va_start(list, unused);                                                    \
    struct bytes##n value = va_arg(list, struct bytes##n);                     \
    va_end(list);                                                              \
    printf("%d: '%.*s'\n", n, n, value.text);                                  \
  }

SIZE(1)
SIZE(2)
SIZE(3)
SIZE(7)

int main(void) {
  print1(0, (struct bytes1){{'a'}});
  print2(0, (struct bytes2){{'a', 'b'}});
  print3(0, (struct bytes3){{'a', 'b', 'c'}});
  print7(0, (struct bytes7){{'a', 'b', 'c', 'd', 'e', 'f', 'g'}});
}
