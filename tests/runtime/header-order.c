// -idirafter comes after the C library, so the host's folders can be named.
// RUN: mkdir -p %t && echo '#error found too early' > %t/stdio.h && touch %t/mine.h
// RUN: cpu0-clang -fsyntax-only -idirafter %t %s
#include <mine.h>
#include <stdio.h>
