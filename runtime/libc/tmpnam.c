/* A program sees one folder of the host's, and there is no /tmp in it. */
#include <stdio.h>
#undef P_tmpdir
#define P_tmpdir "."

#include <../stdio/tmpnam.c>
