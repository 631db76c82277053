// At -O0, filling the long array takes a call to memcpy or memset. The short
// one takes a few stores.
int long_string(void) {
  char a[81] = "Hello world";
  return a[6] + a[80];
}

int short_string(void) {
  char b[6] = "Hello";
  return b[4];
}

int main(void) { return long_string() != 'w' || short_string() != 'o'; }
