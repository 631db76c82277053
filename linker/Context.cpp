//===-- Context.cpp - The state of one link -------------------------------===//

#include "linker/Context.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/WithColor.h"
#include <unistd.h>

using namespace llvm;

namespace cpu0::linker {

Symbol &Context::intern(StringRef Name) {
  Symbol *&Sym = SymbolsByName[CachedHashStringRef(Name)];
  if (!Sym) {
    Sym = &make(Symbol{Name});
    Globals.push_back(Sym);
  }
  return *Sym;
}

OutputSection *Context::findOutput(StringRef Name) const {
  OutputSection *Section = Layout.SectionsByName.lookup(Name);
  return Section && Section->Size ? Section : nullptr;
}

void Context::decode(const InputSection &Section,
                     std::vector<Relocation> &Storage) {
  Storage.clear();
  ArrayRef<Symbol *> Symbols = Section.File->Symbols;
  for (ElfRelocation R :
       decodeRelocations(Section.RawRelocations, Section.HasAddends, Endian)) {
    const RelocationKind *Kind = Arch->findKind(R.Type);
    if (!Kind)
      error(describe(Section, R.Offset) + ": unknown " + Arch->Name +
            " relocation " + Twine(R.Type));
    else if (R.Symbol >= Symbols.size())
      error(describe(Section, R.Offset) + ": " + Kind->Name +
            " names a symbol that does not exist");
    else if (uint64_t(R.Offset) + Kind->Place.Bytes > Section.Data.size())
      error(describe(Section, R.Offset) + ": " + Kind->Name +
            " lies outside its section");
    else
      Storage.push_back({Kind, Symbols[R.Symbol], R.Offset, R.Addend});
  }
  if (!Section.HasAddends)
    Arch->readAddends(*this, Section, Storage);
}

MutableArrayRef<Relocation> Context::relocations(InputSection &Section) {
  if (!Section.RawRelocations.empty()) {
    decode(Section, Scratch);
    Section.Relocations = keep(Scratch);
    Section.RawRelocations = {};
  }
  return Section.Relocations;
}

std::optional<int32_t> Context::callAddend(const InputSection &Section,
                                           const Relocation &R) const {
  if (R.Kind->Value != Formula::PcRelative)
    return std::nullopt;
  return Arch->callAddend(
      *R.Kind, readUnit(R.Kind->Place, &Section.Data[R.Offset], Endian));
}

InputSection &Context::makeSection(StringRef Name, uint32_t Type,
                                   uint32_t Flags, uint32_t Alignment) {
  return make(InputSection{&Internal, Name, Type, Flags, Alignment});
}

FieldWriter Context::fill(InputSection &Section) {
  MutableArrayRef<uint8_t> Bytes = makeArray<uint8_t>(Section.Size);
  Section.Data = Bytes;
  return {Bytes.data(), Endian};
}

std::optional<std::string> Context::search(ArrayRef<std::string> Names) const {
  for (const std::string &Folder : Opts.SearchPaths)
    for (const std::string &Name : Names) {
      SmallString<128> Path(Folder);
      sys::path::append(Path, Name);
      if (sys::fs::exists(Path))
        return std::string(Path);
    }
  return std::nullopt;
}

std::string Context::findFile(StringRef Name) const {
  if (sys::fs::exists(Name))
    return Name.str();
  return search({Name.str()}).value_or(Name.str());
}

// Mapping pays for a large file, of which little may be used.
Expected<StringRef> Context::read(int File, StringRef Path) {
  sys::fs::file_status Status;
  if (std::error_code Problem = sys::fs::status(File, Status))
    return errorCodeToError(Problem);
  FilesRead.push_back(Status.getUniqueID());
  if (size_t Size = Status.getSize();
      is_regular_file(Status) && Size < 1 << 16) {
    char *Bytes = Memory.Allocate<char>(Size);
    if (Error E = sys::fs::readNativeFile(File, {Bytes, Size}).moveInto(Size))
      return E;
    return StringRef(Bytes, Size);
  }
  auto Mapped = MemoryBuffer::getOpenFile(File, Path, /*FileSize=*/-1,
                                          /*RequiresNullTerminator=*/false);
  if (!Mapped)
    return errorCodeToError(Mapped.getError());
  return MappedFiles.emplace_back(std::move(*Mapped))->getBuffer();
}

std::optional<MemoryBufferRef> Context::open(StringRef Path) {
  Expected<int> File = sys::fs::openNativeFileForRead(Path);
  bool IsOpen = bool(File);
  Expected<StringRef> Bytes = IsOpen ? read(*File, Path) : File.takeError();
  if (IsOpen)
    close(*File);
  if (Bytes)
    return MemoryBufferRef(*Bytes, keep(Path));
  error("cannot read '" + Path + "': " + toString(Bytes.takeError()));
  return std::nullopt;
}

void Context::error(const Twine &Message) {
  std::lock_guard Guard(Reporting);
  if (Errors.size() < MaxErrors)
    Errors.push_back(Message.str());
  else if (Errors.size() == MaxErrors)
    Errors.push_back("too many errors; the rest are not shown");
}

void Context::warn(const Twine &Message) {
  if (Opts.FatalWarnings)
    error(Message);
  else
    WithColor::warning(errs(), "cpu0-ld") << Message << '\n';
}

Error Context::takeErrors() {
  if (LacksLto)
    return make_error<NeedsOptimizer>(Errors[0], inconvertibleErrorCode());
  Error All = Error::success();
  for (const std::string &Message : std::exchange(Errors, {}))
    All = joinErrors(std::move(All), createStringError(Message));
  return All;
}

} // namespace cpu0::linker
