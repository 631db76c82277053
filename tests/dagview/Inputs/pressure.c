int next(void);

int pressure(void) {
  int a = next(), b = next(), c = next(), d = next(), e = next(), f = next();
  return next() ? a * b + c * d + e * f : a - b - c - d - e - f;
}
