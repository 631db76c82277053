// Compiled twice: once with -DCALLER.

#include <stdarg.h>

struct Small {
  char Bytes[3];
};
struct Large {
  char Bytes[101];
};
struct Aligned {
  double Values[12];
};

int large(int First, struct Large L, struct Small S, struct Aligned A,
          short Last);
int variadic(int First, ...);
struct Small returned(long long Wide, struct Small S);
_Complex double swapped(float Pad, _Complex double Z);

#ifdef CALLER
int main(void) {
  static struct Large L = {{[0] = 1, [4] = 2, [100] = 3}};
  static struct Aligned A = {{[0] = 4, [11] = 5}};
  struct Small S = {{6, 7, 8}};
  _Complex double Z = swapped(1, __builtin_complex(2.0, 3.0));
  return !large(9, L, S, A, -10) || !variadic(9, L, S, A, -10) ||
         returned(1LL << 40, S).Bytes[2] != 7 || __real__ Z != 3 ||
         __imag__ Z != 2;
}
#else
int large(int First, struct Large L, struct Small S, struct Aligned A,
          short Last) {
  return First == 9 && L.Bytes[0] == 1 && L.Bytes[4] == 2 &&
         L.Bytes[100] == 3 && S.Bytes[0] == 6 && S.Bytes[2] == 8 &&
         A.Values[0] == 4 && A.Values[11] == 5 && Last == -10;
}

int variadic(int First, ...) {
  va_list List;
  va_start(List, First);
  struct Large L = va_arg(List, struct Large);
  struct Small S = va_arg(List, struct Small);
  struct Aligned A = va_arg(List, struct Aligned);
  return large(First, L, S, A, va_arg(List, int));
}

struct Small returned(long long Wide, struct Small S) {
  S.Bytes[2] -= Wide >> 40;
  return S;
}

_Complex double swapped(float Pad, _Complex double Z) {
  return __builtin_complex(__imag__ Z * Pad, __real__ Z);
}
#endif
