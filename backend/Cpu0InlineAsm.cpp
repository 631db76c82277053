//===-- Cpu0InlineAsm.cpp - Inline assembly -------------------------------===//
//
// A constraint such as "r" or "I" says what an operand may be. The compiler
// picks a register or checks the constant, prints it into the text, and hands
// the text to the assembler.
//
//===----------------------------------------------------------------------===//

#include "AsmParser/Cpu0AsmParser.h"
#include "Cpu0.h"
#include "Cpu0AsmPrinter.h"
#include "Cpu0Subtarget.h"
#include "MCTargetDesc/Cpu0InstPrinter.h"
#include "llvm/MC/MCAsmInfo.h"
#include "llvm/Support/Format.h"

using namespace llvm;

TargetLowering::ConstraintType
Cpu0TargetLowering::getConstraintType(StringRef Constraint) const {
  if (Constraint == "d" || Constraint == "y")
    return C_RegisterClass;
  if (Constraint == "c" || Constraint == "l" || Constraint == "x")
    return C_Register;
  if (Constraint == "R")
    return C_Memory;
  return TargetLowering::getConstraintType(Constraint);
}

InlineAsm::ConstraintCode
Cpu0TargetLowering::getInlineAsmMemConstraint(StringRef Constraint) const {
  return TargetLowering::getInlineAsmMemConstraint(
      Constraint == "R" ? "m" : Constraint);
}

/// Returns one register and its class, or 0 for any register of the class.
std::pair<unsigned, const TargetRegisterClass *>
Cpu0TargetLowering::getRegForInlineAsmConstraint(const TargetRegisterInfo *TRI,
                                                 StringRef Constraint,
                                                 MVT VT) const {
  if (Constraint == "r" || Constraint == "d" || Constraint == "y")
    return {0, &Cpu0::GPRRegClass};
  if (Constraint == "c")
    return {Cpu0::T9, &Cpu0::GPRRegClass};
  if (Constraint == "l" && VT.getSizeInBits() <= 32)
    return {Cpu0::LO, &Cpu0::HiLoRegClass};
  // The words of a wide value take the class's registers in memory order.
  if (Constraint == "x" && VT.getSizeInBits() == 64)
    return getTargetMachine().getMCAsmInfo()->isLittleEndian()
               ? std::pair(Cpu0::LO, &Cpu0::LoHiRegClass)
               : std::pair(Cpu0::HI, &Cpu0::HiLoRegClass);

  // "{$2}" or "{$v0}" names a register.
  if (MCRegister Reg = matchCpu0Register(Constraint.trim("{}"));
      Cpu0::GPRRegClass.contains(Reg))
    return {Reg.id(), &Cpu0::GPRRegClass};
  return TargetLowering::getRegForInlineAsmConstraint(TRI, Constraint, VT);
}

static bool satisfies(int64_t Value, char Constraint) {
  switch (Constraint) {
  case 'I': // For addiu.
    return isInt<16>(Value);
  case 'J':
    return Value == 0;
  case 'K': // For ori.
    return isUInt<16>(Value);
  case 'L': // For lui.
    return isInt<32>(Value) && (Value & 0xffff) == 0;
  case 'N':
    return Value >= -65535 && Value <= -1;
  case 'O':
    return isInt<15>(Value);
  case 'P':
    return Value >= 1 && Value <= 65535;
  default:
    return false;
  }
}

/// Adding nothing to \p Ops rejects the operand.
void Cpu0TargetLowering::LowerAsmOperandForConstraint(SDValue Op,
                                                      StringRef Constraint,
                                                      std::vector<SDValue> &Ops,
                                                      SelectionDAG &DAG) const {
  const auto *Constant = dyn_cast<ConstantSDNode>(Op);
  if (Constant && Constraint.size() == 1 &&
      satisfies(Constant->getSExtValue(), Constraint[0]))
    Ops.push_back(DAG.getSignedTargetConstant(Constant->getSExtValue(),
                                              SDLoc(Op), MVT::i32));
  else
    TargetLowering::LowerAsmOperandForConstraint(Op, Constraint, Ops, DAG);
}

/// For a global such as `register char *stack asm("$sp")`.
Register
Cpu0TargetLowering::getRegisterByName(const char *Name, LLT,
                                      const MachineFunction &MF) const {
  MCRegister Reg = matchCpu0Register(Name);
  if (!Reg || !Subtarget.getRegisterInfo()->getReservedRegs(MF).test(Reg))
    reportUnsupported(
        MF.getFunction(), DebugLoc(),
        "a global variable can name only a reserved register, not " +
            Twine(Name));
  return Reg;
}

/// Prints %0, or with a modifier %x0. Returns true for what it cannot print.
bool Cpu0AsmPrinter::PrintAsmOperand(const MachineInstr *MI, unsigned OpNo,
                                     const char *Modifier, raw_ostream &OS) {
  const MachineOperand &Op = MI->getOperand(OpNo);
  StringRef Code = Modifier ? Modifier : "";
  if (Op.isImm() && (Code == "X" || Code == "x"))
    OS << format_hex(
        Code == "x" ? uint16_t(Op.getImm()) : uint32_t(Op.getImm()), 0);
  else if (Op.isImm() && (Code == "d" || Code == "m"))
    OS << Op.getImm() - (Code == "m");
  else if (Op.isImm() && Code == "z" && Op.getImm() == 0)
    OS << "$zero";
  else if (!Code.empty() && Code != "z")
    return AsmPrinter::PrintAsmOperand(MI, OpNo, Modifier, OS);
  else if (Op.isReg())
    OS << '$' << Cpu0InstPrinter::getRegisterName(Op.getReg());
  else if (Op.isImm())
    OS << Op.getImm();
  else
    MAI->printExpr(OS, *lowerOperand(Op).getExpr());
  return false;
}

/// The selector made two operands of the address: a base and an offset.
bool Cpu0AsmPrinter::PrintAsmMemoryOperand(const MachineInstr *MI,
                                           unsigned OpNo, const char *Modifier,
                                           raw_ostream &OS) {
  if (Modifier && *Modifier)
    return true;
  // %a0 comes here with just a register.
  if (InlineAsm::Flag(MI->getOperand(OpNo - 1).getImm()).isMemKind())
    PrintAsmOperand(MI, OpNo + 1, nullptr, OS);
  OS << "($" << Cpu0InstPrinter::getRegisterName(MI->getOperand(OpNo).getReg())
     << ')';
  return false;
}
