// Over a million calls deep, which fits the stack only if each reuses the
// frame.
// RUN: %run-everywhere

int odd(int N, int A, int B, int C, long long D);

__attribute__((noinline)) int even(int N, int A, int B, int C, long long D) {
  if (N == 0)
    return A == 1 && B == 2 && C == 3 && D == 1200000;
  __attribute__((musttail)) return odd(N - 1, C, A, B, D + 1);
}

__attribute__((noinline)) int odd(int N, int A, int B, int C, long long D) {
  __attribute__((musttail)) return even(N - 1, B, C, A, D + 1);
}

int main(void) { return !even(1200000, 1, 2, 3, 0); }
