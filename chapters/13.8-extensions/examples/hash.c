__attribute__((noinline)) unsigned hash(const unsigned char *text) {
  unsigned result = 0;
  while (*text)
    result = result * 31 + *text++;
  return result;
}

int main(void) { return hash((const unsigned char *)"a teaching CPU") % 100; }
