//===-- Host.h - The world outside the machine ------------------*- C++ -*-===//

#ifndef CPU0_SIMULATOR_HOST_H
#define CPU0_SIMULATOR_HOST_H

#include "llvm/Support/Error.h"
#include "llvm/Support/raw_ostream.h"
#include <map>

namespace cpu0::sim {

class Machine;

/// A host file descriptor, closed with its owner.
class Descriptor {
public:
  explicit Descriptor(int Number = -1) : Number(Number) {}
  Descriptor(Descriptor &&Other) : Number(std::exchange(Other.Number, -1)) {}
  Descriptor &operator=(Descriptor &&Other) {
    std::swap(Number, Other.Number);
    return *this;
  }
  ~Descriptor();

  explicit operator bool() const { return Number >= 0; }
  int operator*() const { return Number; }

private:
  int Number;
};

/// The standard streams, and the host calls of runtime/port/ports.h.
class Host {
public:
  /// \p Input is a file descriptor; -1 gives an empty input.
  Host(int Input, llvm::raw_ostream &Out, llvm::raw_ostream &Err)
      : Input(Input), Out(Out), Err(Err) {}

  /// Makes a folder the guest's whole file system. Without one it has none.
  llvm::Error shareFolder(llvm::StringRef Path);

  llvm::raw_ostream &out() { return Out; }

  // Both of these also fail, having changed nothing, if the debugger's
  // Control-C ends a wait for input.

  /// The next byte of input, or -1 at its end.
  std::optional<uint32_t> readByte();
  /// Does the Cpu0HostCall at \p Address. False if no such thing can be there.
  bool call(Machine &M, uint32_t Address);

private:
  /// A name in an open folder, or minus an errno.
  struct Place {
    Descriptor Folder;
    std::string Name;
    int32_t Error = 0;
  };

  // These give the guest's result: minus an errno for a failure.
  int32_t dispatch(Machine &M, uint32_t Number, const uint32_t *Arguments);
  int32_t read(Machine &M, uint32_t File, uint32_t Buffer, uint32_t Size);
  int32_t write(Machine &M, uint32_t File, uint32_t Buffer, uint32_t Size);
  int32_t open(const Place &At, uint32_t Flags);
  int32_t size(uint32_t File) const;

  Place locate(const Machine &M, uint32_t PathAddress) const;
  int descriptorOf(uint32_t File) const;

  int Input;
  llvm::raw_ostream &Out, &Err;
  Descriptor Root;
  std::map<uint32_t, Descriptor> Files;
};

} // namespace cpu0::sim

#endif
