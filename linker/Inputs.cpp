//===-- Inputs.cpp - Finding objects, archives and libraries --------------===//

#include "linker/Libraries.h"
#include "linker/Phases.h"
#include "linker/Resolver.h"
#include "llvm/ADT/StringSet.h"
#include "llvm/BinaryFormat/Magic.h"
#include "llvm/Object/Archive.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"

using namespace llvm;
using namespace llvm::ELF;
using object::Archive;

namespace cpu0::linker {
namespace {

class InputReader {
public:
  explicit InputReader(Context &Ctx) : Ctx(Ctx), Names(Ctx) {}

  void run() {
    noteScriptSymbols();
    for (const std::string &Name : Ctx.Opts.Undefined)
      addRoot(Name, /*IsWeak=*/false);
    for (const Input &In : Ctx.Opts.Inputs) {
      readInput(In);
      readWantedMembers();
    }
    readIndirectLibraries();
    // The entry's name may be a number, so it cannot be required.
    if (!Ctx.Opts.Entry.empty())
      addRoot(Ctx.Opts.Entry, /*IsWeak=*/false).IsRequired = false;
    // The part of the run time that runs the libraries' constructors.
    if (!Ctx.Libraries.empty() && !Ctx.Opts.Shared)
      addRoot(LibraryListSymbol, /*IsWeak=*/false).IsInLibrary = true;
    readWantedMembers();
    if (!Ctx.BitcodeFiles.empty() && !Ctx.failed())
      optimize();
    if (!Ctx.Opts.Relocatable)
      Names.allocateCommons();
    if (!Ctx.Arch && !Ctx.failed())
      Ctx.error("no objects to link: an archive gives only the members that "
                "something refers to (see -u and --whole-archive)");
  }

private:
  Symbol &addRoot(StringRef Name, bool IsWeak) {
    return *Ctx.Roots.emplace_back(&Names.refer(Name, Ctx.CommandLine, IsWeak));
  }

  /// No member is pulled in for a symbol that the script assigns, but one is
  /// for a symbol that it reads.
  void noteScriptSymbols() {
    for (const Statement &S : Ctx.Layout.Statements)
      if (S.Kind == Statement::Assignment && S.Name != "." && !S.IsProvide)
        Ctx.intern(S.Name).IsScripted = true;
    for (const Expression &E : Ctx.Layout.Expressions)
      if (E.Operator == "symbol")
        addRoot(E.Name, /*IsWeak=*/false);
  }

  std::optional<std::string> findLibrary(const Input &In) {
    std::vector<std::string> Files = {"lib" + In.Name + ".so",
                                      "lib" + In.Name + ".a"};
    if (StringRef(In.Name).starts_with(":"))
      Files = {In.Name.substr(1)};
    else if (In.StaticOnly || Ctx.Opts.Relocatable)
      Files.erase(Files.begin());
    std::optional<std::string> Path = Ctx.search(Files);
    if (!Path)
      Ctx.error("cannot find -l" + In.Name + ": no -L folder holds " +
                join(Files, " or "));
    return Path;
  }

  void readInput(const Input &In) {
    std::optional<std::string> Path = In.IsLibrary ? findLibrary(In) : In.Name;
    std::optional<MemoryBufferRef> Buffer;
    if (!Path || !(Buffer = Ctx.open(*Path)))
      return;
    InputFile &File =
        Ctx.make(InputFile{InputFile::Object, Buffer->getBufferIdentifier()});
    if (identify_magic(Buffer->getBuffer()) == file_magic::archive) {
      if (Error E = readArchive(File, *Buffer, In.WholeArchive))
        damagedArchive(File, std::move(E));
    } else if (File.Name.ends_with_insensitive(".ld")) {
      Ctx.error(File.Name + ": is not an ELF file; a linker script needs -T");
    } else if (isBitcode(Buffer->getBuffer())) {
      addBitcode(File, Buffer->getBuffer());
    } else if (std::optional<ElfFile> Elf = admit(File, *Buffer)) {
      File.IsNeeded = !In.AsNeeded;
      if (Elf->Type == ET_DYN && In.StaticOnly)
        Ctx.error(File.Name + ": is a shared library, but the link is -static");
      else if (Elf->Type == ET_DYN)
        addLibrary(File, *Elf);
      else
        addObject(File, *Elf);
    }
  }

  /// Parses a file, and checks that it suits the files before it.
  std::optional<ElfFile> admit(InputFile &File, MemoryBufferRef Buffer) {
    File.Bytes = Buffer.getBuffer();
    Expected<ElfFile> Elf = ElfFile::parse({Buffer.getBuffer(), File.Name});
    if (!Elf) {
      Ctx.error(Elf.takeError());
      return std::nullopt;
    }
    if (!suits(File, *Elf))
      return std::nullopt;
    return std::move(*Elf);
  }

  bool suits(const InputFile &File, const ElfFile &Elf) {
    if (Error E = checkMachine(File, Elf)) {
      Ctx.error(File.Name + ": " + toString(std::move(E)));
      return false;
    }
    Ctx.Arch->admit(Ctx, File, Elf);
    return true;
  }

  Error checkMachine(const InputFile &File, const ElfFile &Elf) {
    Expected<const Architecture &> Arch = findArchitecture(Elf.Machine);
    if (!Arch)
      return Arch.takeError();
    if (!First) {
      First = &File;
      Ctx.Arch = &*Arch;
      Ctx.Machine = Elf.Machine;
      Ctx.Endian = Ctx.Opts.Endian.value_or(Elf.Endian);
    }
    if (&*Arch != Ctx.Arch)
      return createStringError("is for " + Arch->Name + ", but " + First->Name +
                               " is for " + Ctx.Arch->Name);
    if (Elf.Endian != Ctx.Endian)
      return createStringError(Twine("mixed byte orders: it is ") +
                               describe(Elf.Endian) + ", but " +
                               (Ctx.Opts.Endian ? "the link" : First->Name) +
                               " is " + describe(Ctx.Endian));
    return Error::success();
  }

  void addObject(InputFile &File, const ElfFile &Elf) {
    if (Elf.Type != ET_REL)
      return Ctx.error(File.Name + ": is a linked program, not an object; "
                                   "compile with -c");
    Ctx.Objects.push_back(&File);
    readObject(Ctx, Names, File, Elf);
  }

  static bool isBitcode(StringRef Bytes) {
    return identify_magic(Bytes) == file_magic::bitcode;
  }

  void addBitcode(InputFile &File, StringRef Bytes) {
    File.Kind = InputFile::Bitcode;
    Ctx.LacksLto = !Ctx.Lto;
    if (Ctx.LacksLto)
      return Ctx.error(File.Name + ": is bitcode; link it with cpu0-ld first");
    if (HasOptimized)
      return Ctx.error(File.Name +
                       ": is bitcode, and is wanted only after the "
                       "optimiser has run; link with -u " +
                       File.WantedFor->Name);
    Expected<BitcodeFile> Bitcode = Ctx.Lto->read({Bytes, File.Name});
    if (!Bitcode)
      Ctx.error(Bitcode.takeError());
    else if (suits(File, Bitcode->Elf))
      readBitcode(Ctx, Names, File, *Bitcode);
  }

  /// Code generation adds calls of its own. A real object can answer them
  /// afterwards, but bitcode has to join in now.
  void optimize() {
    for (StringRef Name : Ctx.Lto->libraryCalls())
      if (const Symbol *Sym = Ctx.findSymbol(Name))
        if (Sym->State == Symbol::Lazy && offersBitcode(*Sym))
          addRoot(Sym->Name, /*IsWeak=*/false);
    readWantedMembers();
    if (Ctx.failed())
      return;
    HasOptimized = true;
    for (StringRef Bytes : compileBitcode(Ctx)) {
      InputFile &File = Ctx.make(InputFile{InputFile::Object, "<lto>"});
      File.IsOptimized = true;
      if (std::optional<ElfFile> Elf = admit(File, {Bytes, File.Name}))
        addObject(File, *Elf);
    }
    readWantedMembers();
  }

  bool offersBitcode(const Symbol &Sym) {
    std::optional<Archive::Child> Member = expectedToOptional(memberFor(Sym));
    auto Buffer =
        Member ? expectedToOptional(contentsOf(*Member)) : std::nullopt;
    return Buffer && isBitcode(Buffer->getBuffer());
  }

  Expected<Archive::Child> memberFor(const Symbol &Lazy) {
    const Archive &Members = *Archives[Lazy.File];
    Error E = Error::success();
    Archive::Child Member(&Members, Members.getData().data() + Lazy.Value, &E);
    if (E)
      return E;
    return Member;
  }

  void damagedArchive(const InputFile &File, Error E) {
    Ctx.error(File.Name +
              ": is truncated or damaged: " + toString(std::move(E)));
  }

  Error readArchive(InputFile &File, MemoryBufferRef Buffer, bool Whole) {
    File.Kind = InputFile::Archive;
    std::unique_ptr<Archive> &Members = Archives[&File];
    if (Error E = Archive::create(Buffer).moveInto(Members))
      return E;
    if (Members->hasSymbolTable() && !Whole)
      return offerIndex(File, *Members);

    Error Walk = Error::success();
    for (const Archive::Child &Member : Members->children(Walk))
      if (Error E = Whole ? readMember(File, Member, nullptr)
                          : offerSymbolsOf(File, Member))
        return joinErrors(std::move(Walk), std::move(E));
    return Walk;
  }

  /// An index is a count, the offset of each symbol's member, and the names.
  /// LLVM's own iterator trusts all three, and is slow on a large library.
  Error offerIndex(const InputFile &File, const Archive &Members) {
    StringRef Index = Members.getSymbolTable();
    if (Members.kind() != Archive::K_GNU)
      return createStringError("it is not in the GNU format; rebuild it with "
                               "llvm-ar --format=gnu");
    uint64_t Count =
        Index.size() < 4 ? 0 : support::endian::read32be(Index.data());
    if (4 + 4 * Count > Index.size())
      return createStringError("its index is cut short");
    StringRef Name, Rest = Index.substr(4 + 4 * Count);
    for (uint64_t I = 1; I <= Count; ++I) {
      std::tie(Name, Rest) = Rest.split('\0');
      uint32_t Offset = support::endian::read32be(Index.data() + 4 * I);
      if (uint64_t(Offset) + sizeof(object::UnixArMemHdrType) >
          Members.getData().size())
        return createStringError("the member that defines " + quote(Name) +
                                 " lies past its end");
      Names.offer(Name, File, Offset);
    }
    return Error::success();
  }

  /// For an archive without an index, as an `ar` that does not know Cpu0 makes.
  Error offerSymbolsOf(const InputFile &File, const Archive::Child &Member) {
    Expected<MemoryBufferRef> Buffer = contentsOf(Member);
    if (!Buffer)
      return Buffer.takeError();
    if (isBitcode(Buffer->getBuffer())) {
      Ctx.error(File.Name +
                ": holds bitcode, but has no index; run llvm-ranlib");
      return Error::success();
    }
    Expected<ElfFile> Elf = ElfFile::parse(*Buffer);
    if (!Elf) {
      Ctx.error(File.Name + ": its member " + toString(Elf.takeError()));
      return Error::success();
    }
    for (const ElfSymbol &Entry : Elf->Symbols)
      if (Entry.Binding != STB_LOCAL && Entry.Where != ElfSymbol::Undefined)
        Names.offer(Entry.Name, File, Member.getChildOffset());
    return Error::success();
  }

  Error readMember(const InputFile &Owner, const Archive::Child &Member,
                   const Symbol *WantedFor) {
    Expected<MemoryBufferRef> Buffer = contentsOf(Member);
    if (!Buffer)
      return Buffer.takeError();
    // A thin archive's members go when it does.
    StringRef Bytes = Member.getParent()->isThin()
                          ? Ctx.keep(Buffer->getBuffer())
                          : Buffer->getBuffer();
    StringRef Name = Buffer->getBufferIdentifier();
    InputFile &File = Ctx.make(
        InputFile{InputFile::Object, Ctx.save(Owner.Name + "(" + Name + ")"),
                  Owner.Name, Name});
    File.WantedFor = WantedFor;
    if (isBitcode(Bytes))
      addBitcode(File, Bytes);
    else if (std::optional<ElfFile> Elf = admit(File, {Bytes, Name}))
      addObject(File, *Elf);
    return Error::success();
  }

  /// Each member may want more, until all that can be defined is.
  void readWantedMembers() {
    while (const Symbol *Sym = Names.nextWanted()) {
      const InputFile &Owner = *Sym->File;
      if (!Taken.insert({&Owner, Sym->Value}).second)
        continue;
      Expected<Archive::Child> Member = memberFor(*Sym);
      if (Error E =
              Member ? readMember(Owner, *Member, Sym) : Member.takeError())
        damagedArchive(Owner, std::move(E));
    }
  }

  void addLibrary(InputFile &File, const ElfFile &Elf) {
    if (Ctx.Opts.Relocatable || Elf.dynamicValue(DT_FLAGS_1) & DF_1_PIE)
      return Ctx.error(File.Name + ": is a linked " +
                       (Ctx.Opts.Relocatable ? "library" : "program") +
                       ", not an object");
    std::vector<StringRef> SoName = Elf.dynamicStrings(DT_SONAME);
    File.Kind = InputFile::Library;
    File.SoName = SoName.empty() ? sys::path::filename(File.Name) : SoName[0];
    if (!SoNames.insert(File.SoName).second)
      return;
    Ctx.Libraries.push_back(&File);
    for (StringRef Name : Elf.dynamicStrings(DT_NEEDED))
      Dependencies.push_back({Name, libraryFolders(File.Name, Elf)});

    for (const ElfSymbol &Entry : Elf.DynamicSymbols) {
      if (Entry.Binding == STB_LOCAL)
        continue;
      if (Entry.Where == ElfSymbol::Undefined) {
        Names.refer(Entry.Name, File, Entry.Binding == STB_WEAK);
        continue;
      }
      Symbol Sym = definitionOf(Entry, File);
      Sym.State = Symbol::Shared;
      Names.define(Sym);
    }
  }

  /// A library that a library needs may call into the program too: for the C
  /// library, above all.
  void readIndirectLibraries() {
    for (size_t I = 0; I != Dependencies.size() && !Ctx.Opts.Shared; ++I) {
      auto [Name, Folders] = Dependencies[I];
      if (SoNames.contains(Name))
        continue;
      append_range(Folders,
                   concat<std::string>(Ctx.Opts.LinkPaths, Ctx.Opts.RunPaths,
                                       Ctx.Opts.SearchPaths));
      std::optional<std::string> Path = findLibraryIn(Folders, Name);
      if (!Path) {
        Ctx.error("cannot find " + Name +
                  ", which a library in the link "
                  "needs; name its folder with -L or -rpath-link");
      } else if (std::optional<MemoryBufferRef> Buffer = Ctx.open(*Path)) {
        InputFile &File = Ctx.make(
            InputFile{InputFile::Library, Buffer->getBufferIdentifier()});
        if (std::optional<ElfFile> Elf = admit(File, *Buffer))
          addLibrary(File, *Elf);
      }
      SoNames.insert(Name);
    }
  }

  Context &Ctx;
  Resolver Names;
  const InputFile *First = nullptr;
  bool HasOptimized = false;
  DenseMap<const InputFile *, std::unique_ptr<Archive>> Archives;
  DenseSet<std::pair<const InputFile *, uint32_t>> Taken;
  StringSet<> SoNames;
  std::vector<std::pair<StringRef, std::vector<std::string>>> Dependencies;
};

} // namespace

void readInputs(Context &Ctx) { InputReader(Ctx).run(); }

} // namespace cpu0::linker
