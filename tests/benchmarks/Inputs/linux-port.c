// Start-up code and newlib's system calls for qemu-riscv32 and qemu-mipsel.
#include <stdlib.h>
#include <sys/stat.h>
#include <sys/time.h>

#ifdef __mips__
enum { EXIT = 4001, READ = 4003, WRITE = 4004, BRK = 4045 };
enum { LLSEEK = 4140, OPENAT = 4288 };
#define SYSTEM_CALL "lw $2, 20($sp); syscall; jr $ra"
#define START "move $4, $sp; addiu $sp, $sp, -16; j start"
#else
enum { OPENAT = 56, LLSEEK = 62, READ = 63, WRITE = 64, EXIT = 93, BRK = 214 };
#ifdef __riscv_32e // It has no a7.
#define SYSTEM_CALL "mv t0, a5; ecall; ret"
#else
#define SYSTEM_CALL "mv a7, a5; ecall; ret"
#endif
#define START "mv a0, sp; j start"
#endif
enum { CURRENT_FOLDER = -100 };

long linux_call(long a, long b, long c, long d, long e, long number);
__asm__(".text; linux_call: " SYSTEM_CALL);

static long call(long number, long a, long b, long c, long d, long e) {
  return linux_call(a, b, c, d, e, number);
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

void _init(void) {}
void _fini(void) {}
void __libc_init_array(void);
int main(int argc, char **argv);

void start(long *stack) {
  __libc_init_array();
  exit(main(stack[0], (char **)stack + 1));
}
__asm__(".text; .globl _start; _start: " START);
