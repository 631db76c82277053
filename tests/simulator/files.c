// A program sees the folder that --dir names, and nothing else.

// RUN: rm -rf %t && mkdir -p %t/shared/inner && cd %t
// RUN: echo secret > outside && echo given > shared/inner/in
// RUN: ln -s ../outside shared/link && ln -s .. shared/up && mkfifo shared/pipe
// RUN: cpu0-clang -O1 %s -o program
// RUN: cpu0-sim --dir=shared program -- inner/in /inner/../inner/./in \
// RUN:   ../outside inner/../../outside %t/outside link up/outside pipe inner \
// RUN:   | FileCheck %s
// RUN: FileCheck %s --check-prefix=WRITTEN < shared/renamed
// RUN: not test -e shared/gone && test -e outside && not test -e taken
// RUN: cpu0-sim program -- outside | FileCheck %s --check-prefix=NONE
// RUN: not cpu0-sim --dir=missing program 2>&1 | FileCheck %s --check-prefix=MISSING

// CHECK-COUNT-2: in: given
// CHECK-NEXT: ../outside: Permission denied
// CHECK-NEXT: outside: Permission denied
// CHECK-NEXT: outside: No such file
// CHECK-NEXT: link: Permission denied
// CHECK-NEXT: up/outside: Not a directory
// CHECK-NEXT: pipe: Permission denied
// CHECK-NEXT: inner: Is a directory
// CHECK-NEXT: size 9, rename 0, remove 0, escape -1 -1
// CHECK-NEXT: bad buffers -1 -1 -1, bad file -1
// WRITTEN: One, two
// NONE: outside: Permission denied
// MISSING: error: 'missing': No such file or directory

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

int main(int argc, char **argv) {
  char line[80];
  for (int i = 1; i < argc; i++) {
    FILE *file = fopen(argv[i], "r");
    if (file)
      printf("%s: %s", argv[i], fgets(line, sizeof line, file));
    else
      printf("%s: %s\n", argv[i], strerror(errno));
  }

  FILE *file = fopen("out", "w");
  if (!file)
    return 0;
  fputs("one", file);
  fseek(file, 0, SEEK_SET);
  fputc('O', file);
  fclose(file);
  file = fopen("out", "a");
  fputs(", two\n", file);
  fclose(file);
  fclose(fopen("gone", "w"));
  struct stat status;
  stat("out", &status);
  printf("size %ld, rename %d, ", (long)status.st_size,
         rename("out", "renamed"));
  printf("remove %d, escape %d %d\n", remove("gone"), remove("../outside"),
         rename("renamed", "../taken"));

  int in = open("inner/in", O_RDONLY);
  printf("bad buffers %d %d %d, bad file %d\n", (int)read(in, (void *)main, 4),
         (int)write(1, line, 0x7fffffff), (int)write(1, (void *)-4, 8),
         (int)write(40, line, 1));
}
