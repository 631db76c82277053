// Evaluates a script and prints its value.
#include "read-file.h"
#include <duktape.h>

int main(int argc, char **argv) {
  size_t size;
  char *script = read_file(argv[1], &size);
  duk_context *context = duk_create_heap_default();
  int failed = duk_peval_lstring(context, script, size);
  puts(duk_safe_to_string(context, -1));
  duk_destroy_heap(context);
  return failed;
}
