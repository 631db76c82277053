#include "check.h"

TESTED long long two_words(void) { return 0x1200000034; }

#ifdef DRIVER
int main(void) { SHOW_HEX(two_words()); }
#endif
