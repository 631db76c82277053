// The system calls on open files. Without a host there are only the standard
// streams, on the print port and the input port.

#include "host.h"
#include <stdio.h>
#include <sys/stat.h>
#include <unistd.h>

static int isStandard(int File) { return (unsigned)File <= STDERR_FILENO; }

_READ_WRITE_RETURN_TYPE _write(int File, const void *Buffer, size_t Size) {
  if (BootBlock.Hosted)
    return callHost(Cpu0CallWrite, File, (uintptr_t)Buffer, Size);
  if (File != STDOUT_FILENO && File != STDERR_FILENO)
    return failWith(EBADF);
  for (size_t I = 0; I < Size; I++)
    *(volatile char *)CPU0_PORT_PRINT = ((const char *)Buffer)[I];
  return Size;
}

_READ_WRITE_RETURN_TYPE _read(int File, void *Buffer, size_t Size) {
  if (BootBlock.Hosted)
    return callHost(Cpu0CallRead, File, (uintptr_t)Buffer, Size);
  if (File != STDIN_FILENO)
    return failWith(EBADF);
  // One byte at a time: a second one might never come.
  int Byte = Size ? (int)PORT(CPU0_PORT_INPUT) : EOF;
  if (Byte == EOF)
    return 0;
  *(char *)Buffer = (char)Byte;
  return 1;
}

int _close(int File) {
  return isStandard(File) ? 0 : callHost(Cpu0CallClose, File, 0, 0);
}

_off_t _lseek(int File, _off_t Offset, int Whence) {
  if (isStandard(File))
    return failWith(ESPIPE);
  return callHost(Cpu0CallSeek, File, Offset, Whence);
}

// The standard streams always pass for a terminal, so that a program runs the
// same instructions wherever its output goes.
int _isatty(int File) { return isStandard(File); }

int _fstat(int File, struct stat *Status) {
  // stdio asks this just before it gives stdout a buffer.
  if (File == STDOUT_FILENO) {
    BootBlock.BufferedStart = (uintptr_t)&stdout->_bf._base;
    BootBlock.BufferedEnd = (uintptr_t)&stdout->_p;
  }
  int Size = isStandard(File) ? 0 : callHost(Cpu0CallSize, File, 0, 0);
  if (Size < 0)
    return -1;
  *Status = (struct stat){.st_mode = (isStandard(File) ? S_IFCHR : S_IFREG) |
                                     S_IRUSR | S_IWUSR,
                          .st_nlink = 1,
                          .st_size = Size,
                          .st_blksize = BUFSIZ};
  return 0;
}
