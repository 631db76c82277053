#include "check.h"

TESTED _Complex long long four_words(void) {
  return 0x100000002 + 0x300000004i;
}

#ifdef DRIVER
int main(void) {
  SHOW_HEX(__real__ four_words());
  SHOW_HEX(__imag__ four_words());
}
#endif
