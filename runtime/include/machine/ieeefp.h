/* newlib knows the byte order only of the machines that it lists. */
#ifdef __CPU0EL__
#define __IEEE_LITTLE_ENDIAN
#else
#define __IEEE_BIG_ENDIAN
#endif

/* Selects the newer exp, log, pow, sinf and cosf, which glibc has too. */
#define __OBSOLETE_MATH 0
