// The array puts its own end, and one of the other locals, beyond the reach of
// a 16-bit offset from $sp. The exit status is the result's low byte.
int main(void) {
  int first = 0x12345678;
  int large[20000];
  int copy;
  large[0] = first;
  copy = large[0];
  return copy;
}
