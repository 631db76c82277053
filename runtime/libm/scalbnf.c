/* newlib's own flushes to zero what should round up to the smallest float. */
#include <math.h>

float scalbnf(float x, int exponent) { return (float)scalbn(x, exponent); }
