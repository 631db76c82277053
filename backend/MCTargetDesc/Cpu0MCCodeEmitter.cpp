//===-- Cpu0MCCodeEmitter.cpp - Instructions as bytes ---------------------===//

#include "MCTargetDesc/Cpu0Fixups.h"
#include "MCTargetDesc/Cpu0MCTargetDesc.h"
#include "llvm/MC/MCAsmInfo.h"
#include "llvm/MC/MCCodeEmitter.h"
#include "llvm/MC/MCContext.h"
#include "llvm/MC/MCExpr.h"
#include "llvm/MC/MCInst.h"
#include "llvm/Support/EndianStream.h"

using namespace llvm;

namespace {

class Cpu0MCCodeEmitter : public MCCodeEmitter {
  MCContext &Ctx;

public:
  explicit Cpu0MCCodeEmitter(MCContext &Ctx) : Ctx(Ctx) {}

  void encodeInstruction(const MCInst &MI, SmallVectorImpl<char> &Bytes,
                         SmallVectorImpl<MCFixup> &Fixups,
                         const MCSubtargetInfo &STI) const override {
    support::endian::write<uint32_t>(
        Bytes, getBinaryCodeForInstr(MI, Fixups, STI),
        Ctx.getAsmInfo()->isLittleEndian() ? endianness::little
                                           : endianness::big);
  }

private:
  /// TableGen writes this. It calls the methods below for each field.
  uint64_t getBinaryCodeForInstr(const MCInst &MI,
                                 SmallVectorImpl<MCFixup> &Fixups,
                                 const MCSubtargetInfo &STI) const;

  unsigned getMachineOpValue(const MCInst &MI, const MCOperand &Op,
                             SmallVectorImpl<MCFixup> &Fixups,
                             const MCSubtargetInfo &STI) const {
    return Op.isReg() ? Ctx.getRegisterInfo()->getEncodingValue(Op.getReg())
                      : Op.getImm();
  }

  template <bool IsSigned>
  unsigned encodeImmediate(const MCInst &MI, unsigned OpNo,
                           SmallVectorImpl<MCFixup> &Fixups,
                           const MCSubtargetInfo &STI) const {
    const MCOperand &Op = MI.getOperand(OpNo);
    if (Op.isImm())
      return Op.getImm();
    MCFixupKind Kind = IsSigned ? Cpu0::fixup_simm16 : Cpu0::fixup_uimm16;
    if (const auto *Operator = dyn_cast<MCSpecifierExpr>(Op.getExpr()))
      Kind = Operator->getSpecifier();
    Fixups.push_back(MCFixup::create(0, Op.getExpr(), Kind));
    return 0;
  }

  // Chapter 8.1
  template <MCFixupKind Kind>
  unsigned encodeBranchTarget(const MCInst &MI, unsigned OpNo,
                              SmallVectorImpl<MCFixup> &Fixups,
                              const MCSubtargetInfo &STI) const {
    const MCOperand &Op = MI.getOperand(OpNo);
    if (Op.isImm())
      return Op.getImm();
    // A fixup counts from the branch, the machine from the next instruction.
    const MCExpr *Target = MCBinaryExpr::create(MCBinaryExpr::Sub, Op.getExpr(),
                                                MCConstantExpr::create(4, Ctx),
                                                Ctx, Op.getExpr()->getLoc());
    Fixups.push_back(MCFixup::create(0, Target, Kind, /*PCRel=*/true));
    return 0;
  }
};

} // namespace

#include "Cpu0GenMCCodeEmitter.inc"

MCCodeEmitter *llvm::createCpu0MCCodeEmitter(const MCInstrInfo &,
                                             MCContext &Ctx) {
  return new Cpu0MCCodeEmitter(Ctx);
}
