// newlib's fma rounds the product before it adds, which is the one thing that
// fma must not do. LLVM's C library has an exact one in a header.
#include "src/__support/FPUtil/generic/FMA.h"

namespace exact = LIBC_NAMESPACE::fputil::generic;

extern "C" double fma(double X, double Y, double Z) {
  return exact::fma<double>(X, Y, Z);
}

extern "C" float fmaf(float X, float Y, float Z) {
  return exact::fma<float>(X, Y, Z);
}
