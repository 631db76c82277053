// Start-up code and newlib's system calls for qemu-riscv32.
#include <stdlib.h>
#include <sys/stat.h>
#include <sys/time.h>

enum { OPENAT = 56, LLSEEK = 62, READ = 63, WRITE = 64, EXIT = 93, BRK = 214 };
enum { CURRENT_FOLDER = -100 };

static long call(long number, long a, long b, long c, long d, long e) {
  register long a7 __asm__("a7") = number, a0 __asm__("a0") = a;
  register long a1 __asm__("a1") = b, a2 __asm__("a2") = c;
  register long a3 __asm__("a3") = d, a4 __asm__("a4") = e;
  __asm__ volatile("ecall"
                   : "+r"(a0)
                   : "r"(a7), "r"(a1), "r"(a2), "r"(a3), "r"(a4)
                   : "memory");
  return a0;
}

int _open(long path) { return call(OPENAT, CURRENT_FOLDER, path, 0, 0, 0); }
int _read(int file, long to, long n) { return call(READ, file, to, n, 0, 0); }
int _write(int file, long at, long n) { return call(WRITE, file, at, n, 0, 0); }
void _exit(int status) { call(EXIT, status, 0, 0, 0, 0); }
int _kill(int process, int signal) { return call(EXIT, 128, 0, 0, 0, 0); }

long _lseek(int file, long offset, int whence) {
  long long result = -1;
  call(LLSEEK, file, offset >> 31, offset, (long)&result, whence);
  return result;
}

void *_sbrk(long size) {
  long old = call(BRK, 0, 0, 0, 0, 0);
  return (void *)(call(BRK, old + size, 0, 0, 0, 0) == old + size ? old : -1);
}

int _gettimeofday(struct timeval *time) {
  *time = (struct timeval){0, 0};
  return 0;
}

int _close(int file) { return 0; }
int _fstat(int file, struct stat *status) { return -1; }
int _isatty(int file) { return 0; }
int _getpid(void) { return 1; }

int main(int argc, char **argv);
void start(long *stack) { exit(main(stack[0], (char **)stack + 1)); }
__asm__(".globl _start\n_start: mv a0, sp\nj start");
