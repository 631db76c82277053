// Compresses a file at several levels, and expands it again.
#include "read-file.h"
#include <string.h>
#include <zlib.h>

int main(int argc, char **argv) {
  size_t size;
  Bytef *text = (Bytef *)read_file(argv[1], &size);
  Bytef *packed = malloc(compressBound(size)), *unpacked = malloc(size);
  for (int level = 0; level <= 9; level += 3) {
    uLongf packed_size = compressBound(size), unpacked_size = size;
    assert(compress2(packed, &packed_size, text, size, level) == Z_OK);
    assert(uncompress(unpacked, &unpacked_size, packed, packed_size) == Z_OK);
    assert(unpacked_size == size && memcmp(text, unpacked, size) == 0);
    printf("level %d: %zu to %lu bytes, CRC %08lx\n", level, size, packed_size,
           crc32(0, packed, packed_size));
  }
}
