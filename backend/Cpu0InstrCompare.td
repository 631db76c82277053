//===-- Cpu0InstrCompare.td - Comparisons as values --------*- tablegen -*-===//
//
// cpu032II has "set if less than". cpu032I has only cmp, which leaves "less
// than" in bit 0 of $sw. Every other comparison is built from that one.
//
//===----------------------------------------------------------------------===//

def Cpu032I  : Predicate<"!Subtarget->isCpu032II()">;
def Cpu032II : Predicate<"Subtarget->isCpu032II()">,
               AssemblerPredicate<(all_of Feature32II), "cpu032II">;

let isCompare = true in
class Compare<bits<8> opcode, string name>
    : FormatA<opcode, (outs Status:$ra), (ins GPR:$rb, GPR:$rc),
              name # "\t$ra, $rb, $rc">;

def CMP  : Compare<0x2a, "cmp">;
def CMPU : Compare<0x2b, "cmpu">;

let Predicates = [Cpu032II] in {
def SLTI  : RegImmOp<0x26, "slti", simm16>;
def SLTIU : RegImmOp<0x27, "sltiu", uimm16>; // Zero-extends, unlike MIPS.
def SLT   : RegRegOp<0x28, "slt">;
def SLTU  : RegRegOp<0x29, "sltu">;
}

// cpu032I's slt and sltu: a cmp, then `andi $result, $sw, 1`.
def CMP_LESS  : Pseudo<(outs GPR:$result), (ins GPR:$left, GPR:$right), 2>;
def CMPU_LESS : Pseudo<(outs GPR:$result), (ins GPR:$left, GPR:$right), 2>;

def Negated : ConstantXForm<"-Imm">;
def PlusOne : ConstantXForm<"Imm + 1">;

def negatedFits : ImmLeaf<i32, [{ return isInt<16>(-Imm); }]>;
def simm16MinusOne : ImmLeaf<i32, [{ return isInt<16>(Imm + 1); }]>;
def uimm16MinusOne : ImmLeaf<i32, [{ return Imm >= 0 && Imm < 0xffff; }]>;

def Not : OutPatFrag<(ops node:$bit), (XORI $bit, 1)>;

// All four orderings, from "less than".
multiclass OrderPats<PatFrag lt, PatFrag gt, PatFrag le, PatFrag ge,
                     Instruction less> {
  def : Pat<(lt i32:$a, i32:$b), (less $a, $b)>;
  def : Pat<(gt i32:$a, i32:$b), (less $b, $a)>;
  def : Pat<(le i32:$a, i32:$b), (Not (less $b, $a))>;
  def : Pat<(ge i32:$a, i32:$b), (Not (less $a, $b))>;
}

// Two values are equal if their difference is zero.
multiclass EqualityPats<PatFrag node, OutPatFrag test> {
  def : Pat<(node i32:$a, 0), (test $a)>;
  def : Pat<(node i32:$a, negatedFits:$b), (test (ADDIU $a, (Negated $b)))>;
  def : Pat<(node i32:$a, i32:$b), (test (XOR $a, $b))>;
}

let Predicates = [Chapter4_2, Cpu032II] in {
defm : OrderPats<setlt, setgt, setle, setge, SLT>;
defm : OrderPats<setult, setugt, setule, setuge, SLTU>;
def : RegImmPat<setlt, SLTI, simm16>;
def : RegImmPat<setult, SLTIU, uimm16>;
defm : EqualityPats<seteq, OutPatFrag<(ops node:$x), (SLTIU $x, 1)>>;
defm : EqualityPats<setne, OutPatFrag<(ops node:$x), (SLTU ZERO, $x)>>;
}

let Predicates = [Chapter4_2, Cpu032I] in {
defm : OrderPats<setlt, setgt, setle, setge, CMP_LESS>;
defm : OrderPats<setult, setugt, setule, setuge, CMPU_LESS>;
def : Pat<(setlt i32:$a, 0), (SHR $a, 31)>;
// Only zero has 32 leading zeros.
defm : EqualityPats<seteq, OutPatFrag<(ops node:$x), (SHR (CLZ $x), 5)>>;
defm : EqualityPats<setne, OutPatFrag<(ops node:$x), (CMPU_LESS ZERO, $x)>>;
}

// A choice needs no branch: the negated condition is a mask of all ones or all
// zeros, which lets the difference of the two values through or does not.
let Predicates = [Chapter4_2, BeforeChapter8_2] in {
def : Pat<(select i32:$condition, i32:$yes, i32:$no),
          (XOR $no, (AND (XOR $yes, $no), (SUBU ZERO, $condition)))>;
}
