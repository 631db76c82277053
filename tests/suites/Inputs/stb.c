// Makes a picture, passes it through each image format, and formats numbers.
#define STB_IMAGE_IMPLEMENTATION
#define STB_IMAGE_WRITE_IMPLEMENTATION
#define STB_PERLIN_IMPLEMENTATION
#define STB_SPRINTF_IMPLEMENTATION
#define STBI_NO_SIMD
#include <stb_image.h>
#include <stb_image_write.h>
#include <stb_perlin.h>
#include <stb_sprintf.h>

enum { WIDTH = 64, HEIGHT = 48, CHANNELS = 3 };
static unsigned char picture[HEIGHT][WIDTH][CHANNELS], file[1 << 16];
static int file_size;

static void append(void *context, void *data, int size) {
  memcpy(file + file_size, data, size);
  file_size += size;
}

static unsigned hash(const void *data, int size) {
  unsigned result = 0;
  for (int i = 0; i < size; i++)
    result = result * 31 + ((const unsigned char *)data)[i];
  return result;
}

static void read_back(const char *format) {
  int width, height, channels;
  unsigned char *pixels =
      stbi_load_from_memory(file, file_size, &width, &height, &channels, 0);
  assert(pixels);
  printf("%s: %d bytes %08x, pixels %08x\n", format, file_size,
         hash(file, file_size), hash(pixels, width * height * channels));
  file_size = 0;
}

int main(void) {
  for (int y = 0; y < HEIGHT; y++)
    for (int x = 0; x < WIDTH; x++)
      for (int c = 0; c < CHANNELS; c++)
        picture[y][x][c] =
            128 + 100 * stb_perlin_noise3(x / 9.f, y / 7.f, c * .4f, 0, 0, 0);

  stbi_write_png_to_func(append, 0, WIDTH, HEIGHT, CHANNELS, picture, 0);
  read_back("png");
  stbi_write_jpg_to_func(append, 0, WIDTH, HEIGHT, CHANNELS, picture, 80);
  read_back("jpg");
  stbi_write_bmp_to_func(append, 0, WIDTH, HEIGHT, CHANNELS, picture);
  read_back("bmp");
  stbi_write_tga_to_func(append, 0, WIDTH, HEIGHT, CHANNELS, picture);
  read_back("tga");

  char text[200];
  stbsp_sprintf(text, "%'lld %.17g %e %a", -1234567890123LL, 0.1, 6.02e23, 1.5);
  puts(text);
}
