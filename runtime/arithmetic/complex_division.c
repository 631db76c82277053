/* (a + bi) / (c + di) = ((ac + bd) + (bc - ad)i) / (cc + dd).

   compiler-rt scales only the divisor, so a product can overflow or vanish
   although the quotient is an ordinary number. Here each term has an exponent
   of its own, which cannot. */
#include <complex.h>
#include <math.h>

/* Renamed by Libraries.cmake. It knows C's rules for infinities and NaNs. */
double complex __generic_divdc3(double a, double b, double c, double d);

/* fraction * 2^exponent */
typedef struct {
  double fraction;
  int exponent;
} wide;

/* Far below any product's, so that a zero never decides a sum's scale. */
enum { EXPONENT_OF_ZERO = -10000 };

static wide widen(double x) {
  wide result = {x, EXPONENT_OF_ZERO};
  if (x != 0)
    result.fraction = frexp(x, &result.exponent);
  return result;
}

/* pq + rs */
static wide dot(wide p, wide q, wide r, wide s) {
  int left = p.exponent + q.exponent, right = r.exponent + s.exponent;
  int larger = left > right ? left : right;
  return (wide){scalbn(p.fraction * q.fraction, left - larger) +
                    scalbn(r.fraction * s.fraction, right - larger),
                larger};
}

static double quotient(wide x, wide y) {
  return scalbn(x.fraction / y.fraction, x.exponent - y.exponent);
}

double complex __divdc3(double a, double b, double c, double d) {
  if (!isfinite(a) || !isfinite(b) || !isfinite(c) || !isfinite(d) ||
      (c == 0 && d == 0))
    return __generic_divdc3(a, b, c, d);
  wide A = widen(a), B = widen(b), C = widen(c), D = widen(d);
  wide norm = dot(C, C, D, D);
  return __builtin_complex(quotient(dot(A, C, B, D), norm),
                           quotient(dot(B, C, widen(-a), D), norm));
}

/* No product of floats leaves the range of a double. */
float complex __divsc3(float a, float b, float c, float d) {
  return __generic_divdc3(a, b, c, d);
}
