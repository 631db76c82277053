//===-- Host.cpp - The world outside the machine --------------------------===//
//
// Nothing that the guest passes is trusted. A buffer must lie in memory that it
// may use, a file number is looked up in its own table, and a path is followed
// one name at a time from the shared folder, through no symbolic link.
//
//===----------------------------------------------------------------------===//

#include "simulator/Host.h"
#include "runtime/port/ports.h"
#include "simulator/Machine.h"
#include "llvm/ADT/StringExtras.h"
#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

using namespace llvm;

namespace cpu0::sim {

static constexpr uint32_t FirstFile = 3, MaxOpenFiles = 256;
static constexpr uint32_t MaxPathLength = 4096, MaxReadSize = 1 << 20;

/// Turns a system call's result into the guest's.
static int32_t resultOf(int64_t Result) {
  if (Result >= 0)
    return Result <= INT32_MAX ? Result : -EFBIG;
  // newlib's numbers agree with the host's up to ERANGE.
  return errno == ELOOP ? -EACCES : errno <= ERANGE ? -errno : -EIO;
}

Descriptor::~Descriptor() {
  if (Number >= 0)
    ::close(Number);
}

Error Host::shareFolder(StringRef Path) {
  Root = Descriptor(::open(Path.str().c_str(), O_DIRECTORY | O_CLOEXEC));
  if (!Root)
    return createFileError(Path, errnoAsErrorCode());
  return Error::success();
}

std::optional<uint32_t> Host::readByte() {
  Out.flush();
  uint8_t Byte;
  int32_t Count = resultOf(::read(Input, &Byte, 1));
  if (Count == -EINTR)
    return std::nullopt;
  return Count == 1 ? Byte : -1;
}

int Host::descriptorOf(uint32_t File) const {
  auto Found = Files.find(File);
  return Found == Files.end() ? -1 : *Found->second;
}

Host::Place Host::locate(const Machine &M, uint32_t PathAddress) const {
  auto Failure = [](int32_t Error) { return Place{Descriptor(), "", Error}; };
  std::string Path;
  for (uint32_t At = PathAddress;; ++At) {
    if (!M.RAM.allows(At, 1, Memory::Readable) || Path.size() > MaxPathLength)
      return Failure(-EFAULT);
    if (!M.RAM.data()[At])
      break;
    Path += M.RAM.data()[At];
  }

  SmallVector<StringRef> Names;
  for (StringRef Name : split(Path, '/')) {
    if (Name == ".." && Names.empty())
      return Failure(-EACCES);
    if (Name == "..")
      Names.pop_back();
    else if (!Name.empty() && Name != ".")
      Names.push_back(Name);
  }
  if (!Root || Names.empty())
    return Failure(Root ? -ENOENT : -EACCES);

  Descriptor Folder(dup(*Root));
  for (StringRef Name : drop_end(Names)) {
    Descriptor Inner(
        openat(*Folder, Name.str().c_str(), O_DIRECTORY | O_NOFOLLOW));
    if (!Inner)
      return Failure(resultOf(-1));
    Folder = std::move(Inner);
  }
  return {std::move(Folder), Names.back().str()};
}

int32_t Host::open(const Place &At, uint32_t Flags) {
  if (At.Error)
    return At.Error;
  if (Files.size() >= MaxOpenFiles)
    return -EMFILE;
  constexpr int Modes[] = {O_RDONLY, O_WRONLY, O_RDWR, O_RDWR};
  int HostFlags = Modes[Flags & 3] | O_NOFOLLOW | O_NONBLOCK | O_NOCTTY |
                  (Flags & Cpu0OpenAppend ? O_APPEND : 0) |
                  (Flags & Cpu0OpenCreate ? O_CREAT : 0) |
                  (Flags & Cpu0OpenTruncate ? O_TRUNC : 0) |
                  (Flags & Cpu0OpenExclusive ? O_EXCL : 0);
  Descriptor Opened(openat(*At.Folder, At.Name.c_str(), HostFlags, 0666));
  struct stat Status;
  if (!Opened || fstat(*Opened, &Status))
    return resultOf(-1);
  if (!S_ISREG(Status.st_mode))
    return S_ISDIR(Status.st_mode) ? -EISDIR : -EACCES;
  uint32_t File = FirstFile;
  while (Files.count(File))
    ++File;
  Files[File] = std::move(Opened);
  return File;
}

int32_t Host::read(Machine &M, uint32_t File, uint32_t Buffer, uint32_t Size) {
  if (!M.RAM.allows(Buffer, Size, Memory::Writable))
    return -EFAULT;
  if (File == STDIN_FILENO) {
    Out.flush();
    if (Input < 0)
      return 0;
  }
  int From = File == STDIN_FILENO ? Input : descriptorOf(File);
  SmallVector<uint8_t, 0> Bytes;
  Bytes.resize_for_overwrite(std::min(Size, MaxReadSize));
  int32_t Count = resultOf(::read(From, Bytes.data(), Bytes.size()));
  if (Count > 0)
    M.write(Buffer, ArrayRef(Bytes).take_front(Count));
  return Count;
}

int32_t Host::write(Machine &M, uint32_t File, uint32_t Buffer, uint32_t Size) {
  if (!M.RAM.allows(Buffer, Size, Memory::Readable))
    return -EFAULT;
  StringRef Text = toStringRef({M.RAM.data() + Buffer, Size});
  if (File == STDOUT_FILENO) {
    Out << Text;
  } else if (File == STDERR_FILENO) {
    Out.flush();
    Err << Text;
  } else {
    return resultOf(::write(descriptorOf(File), Text.data(), Size));
  }
  return Size;
}

int32_t Host::size(uint32_t File) const {
  struct stat Status;
  return resultOf(fstat(descriptorOf(File), &Status) ? -1 : Status.st_size);
}

/// The heap's pages appear as it grows, so a wild pointer past it faults.
static int32_t growHeap(Machine &M, int32_t Size) {
  uint32_t Old = M.Map.HeapEnd;
  int64_t New = int64_t(Old) + Size;
  if (New < M.Map.HeapStart || New > M.Map.HeapLimit)
    return -ENOMEM;
  if (Size > 0)
    M.RAM.permit(Old, Size, Memory::Writable);
  M.Map.HeapEnd = New;
  return Old;
}

int32_t Host::dispatch(Machine &M, uint32_t Number, const uint32_t *Arguments) {
  uint32_t First = Arguments[0], Second = Arguments[1], Third = Arguments[2];
  switch (Number) {
  case Cpu0CallRead:
    return read(M, First, Second, Third);
  case Cpu0CallWrite:
    return write(M, First, Second, Third);
  case Cpu0CallOpen:
    return open(locate(M, First), Second);
  case Cpu0CallClose:
    return Files.erase(First) ? 0 : -EBADF;
  case Cpu0CallSeek:
    if (Third > SEEK_END)
      return -EINVAL;
    return resultOf(lseek(descriptorOf(First), int32_t(Second), Third));
  case Cpu0CallSize:
    return size(First);
  case Cpu0CallUnlink: {
    Place At = locate(M, First);
    return At.Error ? At.Error
                    : resultOf(unlinkat(*At.Folder, At.Name.c_str(), 0));
  }
  case Cpu0CallRename: {
    Place Old = locate(M, First), New = locate(M, Second);
    if (Old.Error || New.Error)
      return Old.Error ? Old.Error : New.Error;
    return resultOf(
        renameat(*Old.Folder, Old.Name.c_str(), *New.Folder, New.Name.c_str()));
  }
  case Cpu0CallGrowHeap:
    return growHeap(M, First);
  case Cpu0CallKill:
    M.Stopped = {Stop::Killed, Fault::None, First % 128};
    return 0;
  }
  return -EINVAL;
}

bool Host::call(Machine &M, uint32_t Address) {
  if (!M.RAM.allows(Address, sizeof(Cpu0HostCall), Memory::Writable))
    return false;
  uint32_t Arguments[3];
  for (unsigned I = 0; I < 3; ++I)
    Arguments[I] = M.RAM.peekNumber(Address + 4 + 4 * I);
  int32_t Result = dispatch(M, M.RAM.peekNumber(Address), Arguments);
  if (Result == -EINTR)
    return false;
  uint8_t Bytes[4];
  support::endian::write32(Bytes, Result, M.RAM.order());
  M.write(Address, Bytes);
  return true;
}

} // namespace cpu0::sim
