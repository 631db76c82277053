//===-- Cpu0TargetInfo.cpp - Cpu0, as Clang sees it -----------------------===//
//
// A front end needs little of a target: the sizes of types, the predefined
// macros, and what inline assembly may say.
//
// How C arguments become IR arguments is chosen by the triple, from a list that
// a packaged Clang cannot add to. Our convention lays arguments out as MIPS o32
// does, so this description claims a MIPS triple. The module gets ours.
//
//===----------------------------------------------------------------------===//

#include "TargetInfo/Cpu0TargetInfo.h"
#include "Cpu0TargetMachine.h"
#include "clang/Basic/Builtins.h"
#include "clang/Basic/MacroBuilder.h"
#include "clang/Basic/TargetInfo.h"

using namespace clang;

namespace {

class Cpu0TargetInfo : public TargetInfo {
public:
  explicit Cpu0TargetInfo(const llvm::Triple &Ours)
      : TargetInfo(llvm::Triple(llvm::isCpu0LittleEndian(Ours)
                                    ? "mipsel-unknown-unknown-elf"
                                    : "mips-unknown-unknown-elf")) {
    resetDataLayout(llvm::Cpu0TargetMachine::getDataLayoutString(Ours));
    // The rest of ILP32 is Clang's default.
    SizeType = UnsignedInt;
    PtrDiffType = IntPtrType = SignedInt;
    // A bare `aligned` too, or _Unwind_Exception outgrows what o32 expects.
    SuitableAlign = DefaultAlignForAttributeAligned = 64;
    MaxAtomicPromoteWidth = MaxAtomicInlineWidth = 32;
    TheCXXABI.set(TargetCXXABI::GenericMIPS);
  }

  StringRef getABI() const override { return "o32"; }
  BuiltinVaListKind getBuiltinVaListKind() const override {
    return VoidPtrBuiltinVaList;
  }
  bool hasBitIntType() const override { return true; }
  bool isCLZForZeroUndef() const override { return false; }
  int getEHDataRegisterNumber(unsigned Index) const override {
    return Index < 2 ? 4 + Index : -1;
  }

  void getTargetDefines(const LangOptions &Language,
                        MacroBuilder &Builder) const override;
  llvm::SmallVector<Builtin::InfosShard> getTargetBuiltins() const override {
    return {};
  }

  ArrayRef<const char *> getGCCRegNames() const override;
  ArrayRef<GCCRegAlias> getGCCRegAliases() const override;
  bool validateAsmConstraint(const char *&Name,
                             ConstraintInfo &Info) const override;
  std::string_view getClobbers() const override { return ""; }
};

} // namespace

void Cpu0TargetInfo::getTargetDefines(const LangOptions &Language,
                                      MacroBuilder &Builder) const {
  Builder.defineMacro("__cpu0__");
  Builder.defineMacro(isBigEndian() ? "__CPU0EB__" : "__CPU0EL__");
  Builder.defineMacro("__" + getTargetOpts().CPU + "__");
  for (const char *Size : {"1", "2", "4"})
    Builder.defineMacro(Twine("__GCC_HAVE_SYNC_COMPARE_AND_SWAP_") + Size);
  if (Language.CPlusPlus) // libc++ needs all of the C library declared.
    Builder.defineMacro("_GNU_SOURCE");

  // Clang's table of built-ins is closed too, so this one is a macro.
  Builder.defineMacro(
      "__builtin_cpu0_gcd(a, b)",
      "__extension__({ extern int __cpu0_gcd(int, int) "
      "__asm__(\"llvm.cpu0.gcd\") "
      "__attribute__((__const__, __nothrow__)); __cpu0_gcd(a, b); })");
}

ArrayRef<const char *> Cpu0TargetInfo::getGCCRegNames() const {
  static const char *const Names[] = {"$0",  "$1",  "$2",  "$3",  "$4",  "$5",
                                      "$6",  "$7",  "$8",  "$9",  "$10", "$11",
                                      "$12", "$13", "$14", "$15", "hi",  "lo"};
  return Names;
}

ArrayRef<TargetInfo::GCCRegAlias> Cpu0TargetInfo::getGCCRegAliases() const {
  static const GCCRegAlias Aliases[] = {
      {{"$zero", "zero"}, "$0"}, {{"$at", "at"}, "$1"},  {{"$v0", "v0"}, "$2"},
      {{"$v1", "v1"}, "$3"},     {{"$a0", "a0"}, "$4"},  {{"$a1", "a1"}, "$5"},
      {{"$t9", "t9"}, "$6"},     {{"$t0", "t0"}, "$7"},  {{"$t1", "t1"}, "$8"},
      {{"$s0", "s0"}, "$9"},     {{"$s1", "s1"}, "$10"}, {{"$gp", "gp"}, "$11"},
      {{"$fp", "fp"}, "$12"},    {{"$sp", "sp"}, "$13"}, {{"$lr", "lr"}, "$14"},
      {{"$sw", "sw"}, "$15"}};
  return Aliases;
}

/// Cpu0InlineAsm.cpp says what each letter means, and checks the constants.
bool Cpu0TargetInfo::validateAsmConstraint(const char *&Name,
                                           ConstraintInfo &Info) const {
  if (StringRef("dyclx").contains(*Name))
    Info.setAllowsRegister();
  else if (*Name == 'R')
    Info.setAllowsMemory();
  else
    return StringRef("IJKLNOP").contains(*Name);
  return true;
}

// Clang defines these two in one file, along with its list of targets. With
// ours in the program, the linker never takes that file from the archive.

bool TargetInfo::validateOpenCLTarget(const LangOptions &,
                                      DiagnosticsEngine &) const {
  return true;
}

TargetInfo *TargetInfo::CreateTargetInfo(DiagnosticsEngine &,
                                         TargetOptions &Options) {
  TargetInfo *Target = new Cpu0TargetInfo(llvm::Triple(Options.Triple));
  Target->TargetOpts = &Options;
  return Target;
}
