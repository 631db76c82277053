//===-- Disassemble.cpp - Tries out a disassembler ------------------------===//

#include "tools/common/Tool.h"
#include "tools/cpu0-llc/Llc.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/MC/MCAsmInfo.h"
#include "llvm/MC/MCContext.h"
#include "llvm/MC/MCDisassembler/MCDisassembler.h"
#include "llvm/MC/MCInstPrinter.h"
#include "llvm/MC/MCInstrInfo.h"
#include "llvm/MC/MCRegisterInfo.h"

using namespace llvm;

std::string cpu0::disassemble(const Machine &M, MemoryBufferRef HexDigits) {
  M.requireChapter("10.1", "disassembling");
  const Target &T = M.getTarget();
  Triple TT = M.getTriple();
  std::unique_ptr<MCSubtargetInfo> STI = M.createSubtargetInfo();
  std::unique_ptr<MCRegisterInfo> MRI(T.createMCRegInfo(TT));
  std::unique_ptr<MCAsmInfo> MAI(
      T.createMCAsmInfo(*MRI, TT, MCTargetOptions()));
  std::unique_ptr<MCInstrInfo> MII(T.createMCInstrInfo());
  MCContext Ctx(TT, MAI.get(), MRI.get(), STI.get());
  std::unique_ptr<MCDisassembler> Decoder(T.createMCDisassembler(*STI, Ctx));
  if (!Decoder)
    fail("disassembling needs chapter 10.1 (the disassembler)");
  std::unique_ptr<MCInstPrinter> Printer(
      T.createMCInstPrinter(TT, 0, *MAI, *MII, *MRI));

  SmallVector<StringRef> Words;
  SplitString(HexDigits.getBuffer(), Words);
  std::string Bytes, Text;
  if (!tryGetFromHex(join(Words, ""), Bytes))
    fail("'" + HexDigits.getBufferIdentifier() +
         "' should hold only bytes, as hexadecimal digits");

  raw_string_ostream OS(Text);
  for (uint64_t Address = 0, Size = 0; Address < Bytes.size();
       Address += std::max<uint64_t>(Size, 1)) {
    MCInst MI;
    if (Decoder->getInstruction(
            MI, Size, arrayRefFromStringRef(Bytes).drop_front(Address), Address,
            nulls()))
      Printer->printInst(&MI, Address, "", *STI, OS);
    else
      OS << "\t<unknown>";
    OS << '\n';
  }
  return Text;
}
