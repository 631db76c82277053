// libm over soft float. The expected values are glibc's.
// RUN: cpu0-clang -fno-builtin %s -lm -o %t && cpu0-sim %t | FileCheck %s
// RUN: cpu0-clang -fno-builtin -EL %s -o %t && cpu0-sim %t | FileCheck %s
#include <complex.h>
#include <math.h>
#include <stdio.h>

int main(void) {
  // CHECK: 1.4142135623730951 2.7182818284590451 2.3025850929940459
  printf("%.17g %.17g %.17g\n", sqrt(2), exp(1), log(10));
  // CHECK-NEXT: 0.841470984807897 -0.852200849767189 0.785398163397448
  printf("%.15g %.15g %.15g\n", sin(1), sin(1e22), atan2(1, 1));
  // CHECK-NEXT: 1.41421 0.540302 -3 2 1.5 inf 5
  printf("%g %g %g %g %g %g %g\n", powf(2, .5f), cosf(1), floor(-2.5),
         rint(2.5), fmod(7.5, 2), pow(10, 400), cabs(3 + 4 * I));
  // A product that is rounded before the sum gives 0 and 0x1.000004p+0.
  // CHECK-NEXT: 0x1p-54 0x1.000002p+0
  printf("%a %a\n", fma(0.1, 10, -1),
         fmaf(0x1.000002p-24f, 0x1.fffffcp-1f, 0x1.000002p+0f));
  // CHECK-NEXT: 0x1p-149 1 0
  volatile double complex huge = 1e308 + 1e308 * I;
  printf("%a %g %g\n", scalbnf(3, -151), creal(huge / huge),
         cimag(huge / huge));
}
