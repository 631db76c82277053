#include <assert.h>
#include <stdio.h>
#include <stdlib.h>

static char *read_file(const char *path, size_t *size) {
  FILE *file = fopen(path, "rb");
  assert(file && fseek(file, 0, SEEK_END) == 0);
  *size = ftell(file);
  rewind(file);
  char *contents = malloc(*size);
  assert(fread(contents, 1, *size, file) == *size && fclose(file) == 0);
  return contents;
}
