#include <string.h>

int count(char **words) {
  return *words ? strlen(*words) + count(words + 1) : 0;
}
