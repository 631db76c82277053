//===-- Lto.cpp - The optimiser behind -flto ------------------------------===//
//
// LLVM's LTO library does the work: it merges the modules, makes private what
// the linker says that nothing else uses, optimises, and generates code.
//
//===----------------------------------------------------------------------===//

#include "llvm/LTO/LTO.h"
#include "backend/MCTargetDesc/Cpu0ELF.h"
#include "linker/Bitcode.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/IR/DiagnosticPrinter.h"
#include "llvm/Support/WithColor.h"
#include <mutex>

using namespace llvm;
using namespace llvm::ELF;

namespace cpu0::linker {
namespace {

/// cpu0-clang notes on each function what it was told to compile for.
struct Subtarget {
  std::string CPU, Features;
};

Error failure(MemoryBufferRef File, const Twine &Cause) {
  return createStringError(File.getBufferIdentifier() + ": " + Cause);
}

Expected<ElfFile> readHeader(MemoryBufferRef File, Subtarget &For) {
  LLVMContext Context;
  auto IR = getLazyBitcodeModule(File, Context, /*LazyMetadata=*/true);
  if (!IR)
    return failure(File,
                   "is truncated or damaged: " + toString(IR.takeError()));
  StringRef Architecture = (*IR)->getTargetTriple().getArchName();
  if (Architecture != "cpu0" && Architecture != "cpu0el")
    return failure(File, "is bitcode for '" + Architecture +
                             "', not for Cpu0; compile it with cpu0-llc");

  ElfFile Elf{Architecture == "cpu0" ? endianness::big : endianness::little,
              ET_REL, EM_CPU0, EF_CPU0_ALWAYS};
  auto First = find_if(**IR, [](Function &F) { return !F.isDeclaration(); });
  if (First == (*IR)->end()) // Data suits any CPU and convention.
    return Elf;
  For = {First->getFnAttribute("target-cpu").getValueAsString().str(),
         First->getFnAttribute("target-features").getValueAsString().str()};
  if (For.CPU != "cpu032I")
    Elf.Flags |= EF_CPU0_32II;
  if (is_contained(split(For.Features, ','), "+s32-calls"))
    Elf.Flags |= EF_CPU0_STACK_ARGUMENTS;
  Elf.Sections = {{".text", {}, SHT_PROGBITS, SHF_EXECINSTR, 0, /*Size=*/4}};
  return Elf;
}

ElfSymbol describe(const lto::InputFile::Symbol &Sym) {
  constexpr uint8_t Visibilities[] = {STV_DEFAULT, STV_HIDDEN, STV_PROTECTED};
  ElfSymbol Entry{Sym.getName()};
  Entry.Where = Sym.isUndefined() ? ElfSymbol::Undefined : ElfSymbol::Absolute;
  Entry.Binding = Sym.isWeak() ? STB_WEAK : STB_GLOBAL;
  Entry.Type = Sym.isTLS() ? STT_TLS : STT_NOTYPE;
  Entry.Visibility = Visibilities[Sym.getVisibility()];
  if (Sym.isCommon()) {
    Entry.Where = ElfSymbol::Common;
    Entry.Value = Sym.getCommonAlignment();
    Entry.Size = Sym.getCommonSize();
  }
  return Entry;
}

class LlvmOptimizer final : public Optimizer {
public:
  Expected<BitcodeFile> read(MemoryBufferRef File) override {
    Subtarget For;
    Expected<ElfFile> Header = readHeader(File, For);
    if (!Header)
      return Header.takeError();
    // The object's ELF flags come from the machine, and must suit all the code.
    if (Machine.CPU.empty() || (Machine.CPU == "cpu032I" && !For.CPU.empty()))
      Machine = For;
    auto Input = lto::InputFile::create(File);
    if (!Input)
      return failure(File, toString(Input.takeError()));

    BitcodeFile Result{std::move(*Header)};
    for (const lto::InputFile::Symbol &Sym : (*Input)->symbols()) {
      Result.Elf.Symbols.push_back(describe(Sym));
      Result.Elf.Symbols.back().Name = Sym.getName().copy(Names);
      int Comdat = Sym.getComdatIndex();
      Result.Comdats.push_back(
          Comdat < 0 ? ""
                     : (*Input)->getComdatTable()[Comdat].first.copy(Names));
    }
    Inputs.push_back(std::move(*Input));
    return Result;
  }

  // LLVM knows none for our triple. The backend borrows MIPS's too.
  std::vector<StringRef> libraryCalls() const override {
    auto Calls = lto::LTO::getRuntimeLibcallSymbols(Triple("mips-unknown-elf"));
    return {Calls.begin(), Calls.end()};
  }

  Expected<std::vector<std::string>>
  compile(const Options &Opts,
          ArrayRef<std::vector<Resolution>> Resolutions) override {
    lto::LTO Program(configure(Opts));
    for (auto [Input, Verdicts] : zip(Inputs, Resolutions)) {
      std::vector<lto::SymbolResolution> Theirs = translate(*Input, Verdicts);
      if (Error E = Program.add(std::move(Input), Theirs))
        return E;
    }
    std::vector<SmallString<0>> Outputs(Program.getMaxTasks());
    if (Error E = Program.run([&](size_t Task, const Twine &) {
          return std::make_unique<CachedFileStream>(
              std::make_unique<raw_svector_ostream>(Outputs[Task]));
        }))
      return E;
    if (!Errors.empty())
      return createStringError(StringRef(Errors).rtrim());

    std::vector<std::string> Objects;
    for (StringRef Bytes : Outputs)
      if (!Bytes.empty())
        Objects.push_back(Bytes.str());
    return Objects;
  }

private:
  static std::vector<lto::SymbolResolution>
  translate(const lto::InputFile &Input, ArrayRef<Resolution> Verdicts) {
    std::vector<lto::SymbolResolution> Result(Verdicts.size());
    for (auto [To, From, Sym] : zip(Result, Verdicts, Input.symbols())) {
      To.Prevailing = From.Prevails && !Sym.isUndefined();
      // A script, or __start_NAME, may reach a symbol through its section.
      To.VisibleToRegularObj =
          From.IsUsedOutside || !Sym.getSectionName().empty();
      To.FinalDefinitionInLinkageUnit = From.IsFinal;
      To.LinkerRedefined = From.IsRedefined;
    }
    return Result;
  }

  lto::Config configure(const Options &Opts) {
    lto::Config Config;
    Config.CPU = Machine.CPU;
    for (StringRef Feature : split(Machine.Features, ','))
      Config.MAttrs.push_back(Feature.str());
    Config.OptLevel = Opts.LtoLevel;
    Config.CGOptLevel = *CodeGenOpt::getLevel(Opts.LtoLevel);
    Config.RelocModel =
        Opts.isPositionIndependent() ? Reloc::PIC_ : Reloc::Static;
    if (Opts.Relocatable) // As the modules were compiled.
      Config.RelocModel = std::nullopt;
    Config.Options.UseInitArray = true;
    // Cpu0 has no vector registers.
    Config.PTO.LoopVectorization = Config.PTO.SLPVectorization = false;
    Config.DiagHandler = [this](const DiagnosticInfo &Info) { report(Info); };
    return Config;
  }

  void report(const DiagnosticInfo &Info) {
    std::lock_guard Guard(Reporting); // Thin modules are compiled in parallel.
    raw_string_ostream Kept(Errors);
    if (Info.getSeverity() != DS_Error && Info.getSeverity() != DS_Warning)
      return;
    raw_ostream &OS = Info.getSeverity() == DS_Error
                          ? Kept
                          : WithColor::warning(errs(), "cpu0-ld");
    DiagnosticPrinterRawOStream Printer(OS);
    Info.print(Printer);
    OS << '\n';
  }

  std::vector<std::unique_ptr<lto::InputFile>> Inputs;
  BumpPtrAllocator Names; ///< The link outlasts the inputs.
  Subtarget Machine;
  std::mutex Reporting;
  std::string Errors;
};

} // namespace

std::unique_ptr<Optimizer> createOptimizer() {
  return std::make_unique<LlvmOptimizer>();
}

Expected<ElfFile> readBitcodeHeader(MemoryBufferRef File) {
  Subtarget Unused;
  return readHeader(File, Unused);
}

} // namespace cpu0::linker
