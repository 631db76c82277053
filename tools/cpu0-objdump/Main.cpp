//===-- Main.cpp - cpu0-objdump: what is in an ELF file -------------------===//

#include "backend/Cpu0Registration.h"
#include "backend/MCTargetDesc/Cpu0ELF.h"
#include "linker/Disassembly.h"
#include "linker/SourceLines.h"
#include "tools/common/Machine.h"
#include "tools/common/Tool.h"
#include "tools/cpu0-objdump/Dumper.h"
#include "llvm/ADT/StringSet.h"
#include "llvm/BinaryFormat/Magic.h"
#include "llvm/Demangle/Demangle.h"
#include "llvm/Object/Archive.h"

using namespace llvm;
using namespace cpu0;
using namespace cpu0::linker;

static cl::OptionCategory Category("Options");

namespace {
/// An option with a long name, and a letter that groups with others: -drS.
struct Switch : cl::opt<bool> {
  Switch(StringRef Letter, StringRef Name, StringRef Help)
      : opt(Name, cl::desc(Help), cl::cat(Category)),
        Short(Letter, cl::aliasopt(*this), cl::desc(Help), cl::NotHidden) {}
  cl::alias Short;
};
} // namespace

static Switch FileHeader("f", "file-headers", "The machine and entry point");
static Switch ProgramHeaders("p", "private-headers",
                             "The segments and the dynamic section");
static Switch SectionHeaders("h", "section-headers", "The sections");
static Switch AllHeaders("x", "all-headers", "The same as -fphtr");
static Switch Symbols("t", "syms", "The symbols");
static Switch DynamicSymbols("T", "dynamic-syms", "The loader's symbols");
static Switch Relocations("r", "reloc", "The relocations");
static Switch DynamicRelocations("R", "dynamic-reloc",
                                 "The loader's relocations");
static Switch Contents("s", "full-contents", "The bytes of each section");
static Switch Disassemble("d", "disassemble", "The code");
static Switch DisassembleAll("D", "disassemble-all", "Every section as code");
static Switch Lines("l", "line-numbers", "The code, with files and lines");
static Switch Source("S", "source", "The code, with its source");
static Switch Demangle("C", "demangle", "Show C++ names as in the source");
static Switch Zeroes("z", "disassemble-zeroes", "Show runs of nop (always on)");
static Switch Dwarf("W", "dwarf", "The debug entries and line tables");

static cl::list<std::string> Inputs(cl::Positional, cl::desc("FILE..."));
static cl::list<std::string> OnlySections("section", cl::value_desc("name"),
                                          cl::desc("Only this section"),
                                          cl::cat(Category));
static cl::alias OnlySectionsShort("j", cl::aliasopt(OnlySections), cl::Prefix,
                                   cl::desc("Only this section"),
                                   cl::NotHidden);
static cl::list<std::string> OnlySymbols("disassemble-symbols",
                                         cl::CommaSeparated, cl::cat(Category),
                                         cl::value_desc("names"),
                                         cl::desc("The code of these alone"));
static cl::opt<uint64_t> Start("start-address", cl::cat(Category),
                               cl::desc("Show nothing before this address"));
static cl::opt<uint64_t> Stop("stop-address", cl::cat(Category),
                              cl::init(UINT64_MAX),
                              cl::desc("Show nothing from this address on"));
static cl::opt<bool> ShowLma("show-lma", cl::cat(Category),
                             cl::desc("Show load addresses (always on)"));
static cl::opt<bool> NoRawBytes("no-show-raw-insn", cl::cat(Category),
                                cl::desc("Leave out instructions' bytes"));
static cl::opt<bool> NoAddresses("no-leading-addr", cl::cat(Category),
                                 cl::desc("Leave out instructions' addresses"));
static cl::opt<std::string> CPU("mcpu", cl::cat(Category),
                                cl::desc("cpu032I or cpu032II (default)"));
static cl::opt<std::string> Chapter("chapter", cl::cat(Category),
                                    cl::value_desc("N"),
                                    cl::desc("The backend as of this chapter"));
static cl::opt<std::string> Output("o", cl::cat(Category), cl::init("-"),
                                   cl::value_desc("file"),
                                   cl::desc("Write here (default: stdout)"));

/// The names in the files, to tell a misspelt one from one that shows nothing.
static StringSet<> SeenSections, SeenSymbols;

static bool showsCode() {
  return Disassemble || DisassembleAll || Lines || Source ||
         !OnlySymbols.empty();
}

static DumpOptions dumpOptions(const ElfFile &Elf) {
  DumpOptions Options{OnlySections, OnlySymbols, Start, Stop};
  if (Elf.Machine == ELF::EM_CPU0)
    Options.CPU = CPU;
  Options.AllSections = DisassembleAll;
  Options.Relocations = Relocations;
  Options.Lines = Lines;
  Options.Source = Source;
  Options.Demangle = Demangle;
  Options.RawBytes = !NoRawBytes;
  Options.Addresses = !NoAddresses;
  return Options;
}

static void noteNames(const ElfFile &Elf) {
  for (const ElfSection &Section : Elf.Sections)
    SeenSections.insert(Section.Name);
  if (OnlySymbols.empty())
    return;
  for (const ElfSymbol &Sym :
       concat<const ElfSymbol>(Elf.Symbols, Elf.DynamicSymbols))
    SeenSymbols.insert(Demangle ? demangle(Sym.Name) : Sym.Name.str());
}

static void checkNames(StringRef What, ArrayRef<std::string> Asked,
                       const StringSet<> &Seen) {
  for (StringRef Name : Asked)
    if (!Seen.contains(Name.rsplit("@plt").first))
      fail(join(Inputs, ", ") + ": there is no " + What + " '" + Name + "'" +
           suggest(Name, to_vector(Seen.keys())));
}

static void dumpElf(MemoryBufferRef Buffer, raw_ostream &OS) {
  ElfFile Elf = orFail(ElfFile::parse(Buffer));
  Expected<const Architecture &> Arch = findArchitecture(Elf.Machine);
  if (!Arch)
    fail(Buffer.getBufferIdentifier() + ": " + toString(Arch.takeError()));
  noteNames(Elf);
  OS << '\n'
     << Buffer.getBufferIdentifier() << ":\tfile format elf32-"
     << Arch->triple(Elf.Endian).split('-').first << '\n';

  DumpOptions Options = dumpOptions(Elf);
  Dumper D(Elf, *Arch, Options, OS);
  if (FileHeader)
    D.printFileHeader();
  if (ProgramHeaders) {
    D.printProgramHeaders();
    D.printDynamicSection();
  }
  if (SectionHeaders)
    D.printSectionHeaders();
  if (Symbols)
    D.printSymbols(/*Dynamic=*/false);
  if (DynamicSymbols)
    D.printSymbols(/*Dynamic=*/true);
  if (Dwarf)
    SourceLines(Elf).dump(OS);
  if (Relocations && !showsCode())
    D.printRelocations(/*Dynamic=*/false);
  if (DynamicRelocations)
    D.printRelocations(/*Dynamic=*/true);
  if (Contents)
    D.printContents();
  if (showsCode())
    D.disassemble();
}

static Error dumpArchive(MemoryBufferRef Buffer, raw_ostream &OS) {
  auto Archive = object::Archive::create(Buffer);
  if (!Archive)
    return Archive.takeError();
  Error Walk = Error::success();
  for (const object::Archive::Child &Child : (*Archive)->children(Walk)) {
    Expected<MemoryBufferRef> Member = contentsOf(Child);
    if (!Member)
      return joinErrors(std::move(Walk), Member.takeError());
    std::string Name = (Buffer.getBufferIdentifier() + "(" +
                        Member->getBufferIdentifier() + ")")
                           .str();
    dumpElf({Member->getBuffer(), Name}, OS);
  }
  return Walk;
}

static void checkOptions() {
  Machine Target{false, false, CPU, Chapter};
  Target.check();
  if (showsCode())
    Target.requireChapter("10.1", "the disassembler");
  if (AllHeaders)
    for (Switch *Part : {&FileHeader, &ProgramHeaders, &SectionHeaders,
                         &Symbols, &Relocations})
      Part->setValue(true);
  if (!(showsCode() || FileHeader || ProgramHeaders || SectionHeaders ||
        Symbols || DynamicSymbols || Relocations || DynamicRelocations ||
        Contents || Dwarf))
    fail("say what to show, such as -d for the code; try --help");
  if (Inputs.empty())
    Inputs.push_back("a.out");
}

/// LLVM would take a misspelt long option for a group of letters.
static void checkSpelling(ArrayRef<const char *> Arguments) {
  SmallVector<StringRef> Known;
  for (auto &[Name, Option] : cl::getRegisteredOptions())
    Known.push_back(Name);
  sort(Known);
  for (StringRef Argument : Arguments)
    if (StringRef Name = Argument.split('=').first;
        Name.consume_front("--") && !Name.empty() && !is_contained(Known, Name))
      fail("unknown option '" + Argument + "'" + suggest(Name, Known));
}

int main(int Argc, const char **Argv) {
  initTool("cpu0-objdump");
  initializeMC();
  checkSpelling({Argv, Argv + Argc});
  // GNU's way to name a symbol.
  std::vector<const char *> Arguments;
  for (const char *Argument : ArrayRef(Argv, Argc))
    if (StringRef Name = Argument; Name.consume_front("--disassemble="))
      Arguments.insert(Arguments.end(), {"--disassemble-symbols", Name.data()});
    else
      Arguments.push_back(Argument);
  parseOptions(Arguments,
               "Shows what is in objects, archives and programs.\n\n"
               "  Example: cpu0-objdump -drS main.o\n",
               {&Category});
  checkOptions();
  initializeSparcMC(); // Only now: the options choose among all the targets.

  // Nothing is shown unless every file can be read.
  std::string Text;
  raw_string_ostream OS(Text);
  for (const std::string &Path : Inputs) {
    if (sys::fs::equivalent(Path, Output))
      fail("cannot write '" + Output + "': it is an input");
    std::unique_ptr<MemoryBuffer> File = readFile(Path);
    if (identify_magic(File->getBuffer()) != file_magic::archive)
      dumpElf(*File, OS);
    else if (Error E = dumpArchive(*File, OS))
      fail(Path + ": is truncated or damaged: " + toString(std::move(E)));
  }
  checkNames("section", OnlySections, SeenSections);
  checkNames("symbol", OnlySymbols, SeenSymbols);
  writeFile(Output, Text);
}
