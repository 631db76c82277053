//===-- Symbols.cpp - Names and source lines for addresses ----------------===//
//
// Damaged symbols or debug information only leave an address without its name:
// they must not hide the fault that is being reported.
//
//===----------------------------------------------------------------------===//

#include "simulator/Symbols.h"
#include "llvm/DebugInfo/DWARF/DWARFContext.h"
#include "llvm/Demangle/Demangle.h"
#include "llvm/Object/ELFObjectFile.h"
#include "llvm/Support/FileSystem.h"

using namespace llvm;
using namespace llvm::object;

namespace cpu0::sim {

struct Symbols::OpenModule {
  std::unique_ptr<ObjectFile> Elf;
  std::unique_ptr<DWARFContext> Dwarf;
  uint32_t Bias;
};

struct Symbols::SourceFile {
  std::unique_ptr<MemoryBuffer> Text;
  SmallVector<StringRef, 0> Lines;
};

std::string Symbol::readableName() const { return demangle(Name); }

bool Symbol::isCalled(StringRef Given) const {
  if (Name == Given || !Name.starts_with("_Z"))
    return Name == Given;
  std::string Readable = readableName();
  return Readable == Given || StringRef(Readable).split('(').first == Given;
}

std::string SourceLocation::describe() const {
  if (!Line)
    return Function;
  return (Function.empty() ? "" : Function + " at ") + File + ":" +
         std::to_string(Line);
}

Symbols::Symbols(const Program &P) : P(P) {}
Symbols::~Symbols() = default;

void Symbols::readSymbols(const OpenModule &From) {
  const auto &Elf = cast<ELFObjectFileBase>(*From.Elf);
  auto Table = Elf.symbols();
  for (ELFSymbolRef S :
       Table.empty() ? Elf.getDynamicSymbolIterators() : Table) {
    auto Name = expectedToOptional(S.getName());
    auto Address = expectedToOptional(S.getValue());
    auto Section = expectedToOptional(S.getSection());
    if (!Name || Name->empty() || !Address || !Section ||
        *Section == Elf.section_end() || S.getELFType() > ELF::STT_FUNC)
      continue;
    uint64_t SectionEnd = (*Section)->getAddress() + (*Section)->getSize();
    if (*Address >= SectionEnd)
      continue;
    Sorted.push_back(
        {*Name, uint32_t(*Address + From.Bias),
         uint32_t(S.getSize() ? S.getSize() : SectionEnd - *Address),
         (*Section)->isText(), S.getBinding() != ELF::STB_LOCAL,
         S.getSize() != 0});
  }
}

void Symbols::readModules() {
  if (std::exchange(HaveRead, true))
    return;
  for (const Module &M : P.Modules) {
    auto Elf = expectedToOptional(ObjectFile::createELFObjectFile(M.File));
    if (!Elf)
      continue;
    auto Dwarf = DWARFContext::create(
        **Elf, DWARFContext::ProcessDebugRelocations::Ignore, nullptr, "",
        consumeError, consumeError);
    Modules.push_back({std::move(*Elf), std::move(Dwarf), M.Bias});
    readSymbols(Modules.back());
  }

  // Of the symbols at one address, the best comes last.
  sort(Sorted, [](const Symbol &A, const Symbol &B) {
    return std::tie(A.Address, A.IsSized, A.IsExternal, B.Name) <
           std::tie(B.Address, B.IsSized, B.IsExternal, A.Name);
  });
  uint32_t Following = UINT32_MAX, Here = UINT32_MAX;
  for (Symbol &S : reverse(Sorted)) {
    if (S.Address != Here)
      Following = std::exchange(Here, S.Address);
    if (!S.IsSized)
      S.Size = std::min(S.Size, Following - S.Address);
  }
}

ArrayRef<Symbol> Symbols::all() {
  readModules();
  return Sorted;
}

const Symbol *Symbols::containing(uint32_t Address) {
  ArrayRef<Symbol> Before = all().take_front(
      partition_point(all(),
                      [&](const Symbol &S) { return S.Address <= Address; }) -
      all().begin());
  auto Holds = [&](const Symbol &S) { return Address - S.Address < S.Size; };
  // A function wins over the labels inside it.
  auto Sized = find_if(reverse(Before), std::mem_fn(&Symbol::IsSized));
  if (Sized != Before.rend() && Holds(*Sized))
    return &*Sized;
  return !Before.empty() && Holds(Before.back()) ? &Before.back() : nullptr;
}

std::vector<const Symbol *> Symbols::named(StringRef Name) {
  std::vector<const Symbol *> Result;
  for (const Symbol &S : all())
    if (S.isCalled(Name))
      Result.push_back(&S);
  return Result;
}

std::string Symbols::nameOf(uint32_t Address) {
  const Symbol *S = containing(Address);
  if (!S)
    return "";
  uint32_t Offset = Address - S->Address;
  return S->readableName() + (Offset ? "+" + std::to_string(Offset) : "");
}

std::vector<Symbols::DebugInfo> Symbols::debugInfo() {
  readModules();
  std::vector<DebugInfo> Result;
  for (const OpenModule &M : Modules)
    Result.push_back({M.Dwarf.get(), M.Bias});
  return Result;
}

std::vector<SourceLocation> Symbols::locate(uint32_t Address) {
  using Files = DILineInfoSpecifier::FileLineInfoKind;
  std::vector<SourceLocation> Result;
  for (auto [Dwarf, Bias] : debugInfo()) {
    SectionedAddress InFile{Address - Bias};
    DIInliningInfo Given = Dwarf->getInliningInfoForAddress(
        InFile, {Files::RelativeFilePath, DINameKind::LinkageName});
    DIInliningInfo Whole =
        Dwarf->getInliningInfoForAddress(InFile, {Files::AbsoluteFilePath});
    for (unsigned I = 0; I < Given.getNumberOfFrames(); ++I) {
      const DILineInfo &Frame = Given.getFrame(I);
      bool Named = Frame.FunctionName != DILineInfo::BadString;
      Result.push_back({Named ? demangle(Frame.FunctionName) : "",
                        Frame.FileName, Whole.getFrame(I).FileName,
                        Frame.Line});
    }
  }
  if (Result.empty())
    Result.emplace_back();
  // Line tables alone give a function no class and no namespace.
  if (const Symbol *S = containing(Address))
    Result.back().Function = S->readableName();
  return Result;
}

std::optional<StringRef> Symbols::sourceLine(StringRef Path, unsigned Line) {
  std::unique_ptr<SourceFile> &File = Sources[Path];
  if (!File) {
    File = std::make_unique<SourceFile>();
    if (sys::fs::is_regular_file(Path))
      if (auto Text = MemoryBuffer::getFile(Path)) {
        File->Text = std::move(*Text);
        File->Text->getBuffer().rtrim().split(File->Lines, '\n');
      }
  }
  if (!Line || Line > File->Lines.size())
    return std::nullopt;
  return File->Lines[Line - 1].rtrim();
}

} // namespace cpu0::sim
