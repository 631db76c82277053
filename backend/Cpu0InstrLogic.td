//===-- Cpu0InstrLogic.td - Operations on bits -------------*- tablegen -*-===//

let rc = 0 in
class CountLeading<bits<8> opcode, string name>
    : FormatA<opcode, (outs GPR:$ra), (ins GPR:$rb), name # "\t$ra, $rb">;

def ANDI : RegImmOp<0x0c, "andi", uimm16>;
def XORI : RegImmOp<0x0e, "xori", uimm16>;
def CLZ  : CountLeading<0x15, "clz">;
def CLO  : CountLeading<0x16, "clo">;
def AND  : RegRegOp<0x18, "and", commutable = true>;
def OR   : RegRegOp<0x19, "or", commutable = true>;
def XOR  : RegRegOp<0x1a, "xor", commutable = true>;
def NOR  : RegRegOp<0x1b, "nor", commutable = true>;
def ROLV : RegRegOp<0x24, "rolv">;
def RORV : RegRegOp<0x25, "rorv">;

def atMost32 : PatLeaf<(i32 GPR:$amount), [{
  return CurDAG->computeKnownBits(Op).getMaxValue().ule(32);
}]>;

// LLVM rotates by any amount, modulo 32. The reference core gets negative
// amounts wrong and takes long over large ones, so those are masked.
multiclass RotatePats<SDNode node, Instruction inst> {
  def : Pat<(node i32:$value, atMost32:$amount), (inst $value, $amount)>;
  def : Pat<(node i32:$value, i32:$amount), (inst $value, (ANDI $amount, 31))>;
}

let Predicates = [Chapter4_2] in {
def : RegRegPat<and, AND>;
def : RegRegPat<or, OR>;
def : RegRegPat<xor, XOR>;
def : RegImmPat<and, ANDI, uimm16>;
def : RegImmPat<or, ORI, uimm16>;
def : RegImmPat<xor, XORI, uimm16>;

def : Pat<(not i32:$value), (NOR $value, ZERO)>;
def : Pat<(not (or i32:$left, i32:$right)), (NOR $left, $right)>;

def : Pat<(ctlz i32:$value), (CLZ $value)>;
def : Pat<(ctlz (not i32:$value)), (CLO $value)>;

defm : RotatePats<rotl, ROLV>;
defm : RotatePats<rotr, RORV>;
}
