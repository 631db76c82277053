// What runs before main and after it, in order, and the exit status.
// RUN: cpu0-clang++ %s -o %t
// RUN: cpu0-sim %t -- one 'two words' > %t.out; test $? = 3
// RUN: FileCheck %s --match-full-lines < %t.out
// CHECK: constructor, one, two words, thread_local, atexit, static, destructor
#include <cstdio>
#include <cstdlib>

struct Farewell {
  const char *Text;
  ~Farewell() { printf(", %s", Text); }
};

static Farewell Static{"static"};
static thread_local Farewell PerThread{"thread_local"};

__attribute__((constructor)) static void first() { printf("constructor"); }
__attribute__((destructor)) static void last() { printf(", destructor"); }

int main(int Count, char **Arguments) {
  for (int I = 1; I < Count; ++I)
    printf(", %s", Arguments[I]);
  (void)PerThread.Text;
  atexit([] { printf(", atexit"); });
  return Count;
}
