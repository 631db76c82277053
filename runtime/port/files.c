// The system calls that take a path. They see only the folder that the
// simulator's --dir names.

#include "host.h"
#include <fcntl.h>
#include <sys/stat.h>

_Static_assert(O_APPEND == Cpu0OpenAppend && O_CREAT == Cpu0OpenCreate &&
                   O_TRUNC == Cpu0OpenTruncate && O_EXCL == Cpu0OpenExclusive,
               "the host takes newlib's flags as they are");

int _close(int File);
int _fstat(int File, struct stat *Status);

int _open(const char *Path, int Flags, ...) {
  return callHost(Cpu0CallOpen, (uintptr_t)Path, Flags, 0);
}

int _stat(const char *Path, struct stat *Status) {
  int File = _open(Path, O_RDONLY);
  if (File < 0)
    return -1;
  int Result = _fstat(File, Status);
  _close(File);
  return Result;
}

int _unlink(const char *Path) {
  return callHost(Cpu0CallUnlink, (uintptr_t)Path, 0, 0);
}

int _rename(const char *Old, const char *New) {
  return callHost(Cpu0CallRename, (uintptr_t)Old, (uintptr_t)New, 0);
}
