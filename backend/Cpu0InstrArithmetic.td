//===-- Cpu0InstrArithmetic.td - Arithmetic, shifts and division ----------===//

def uimm5 : Immediate<5, signed = false>;

class ShiftByConstant<bits<8> opcode, string name>
    : FormatA<opcode, (outs GPR:$ra), (ins GPR:$rb, uimm5:$amount),
              name # "\t$ra, $rb, $amount"> {
  bits<5> amount;
  let rc = 0;
  let shamt{4-0} = amount;
}

let Defs = [HI, LO], rc = 0 in
class IntoHiLo<bits<8> opcode, string name>
    : FormatA<opcode, (outs), (ins GPR:$ra, GPR:$rb), name # "\t$ra, $rb">;

let rb = 0, rc = 0 in
class MoveFrom<bits<8> opcode, string name, Register source>
    : FormatA<opcode, (outs GPR:$ra), (ins), name # "\t$ra"> {
  let Uses = [source];
}

def SUBU : RegRegOp<0x12, "subu">;
def MUL  : RegRegOp<0x17, "mul", commutable = true>;

// These also set the overflow flag.
let Defs = [SW] in {
  def ADD : RegRegOp<0x13, "add", commutable = true>;
  def SUB : RegRegOp<0x14, "sub">;
}

def ROL  : ShiftByConstant<0x1c, "rol">;
def ROR  : ShiftByConstant<0x1d, "ror">;
def SHL  : ShiftByConstant<0x1e, "shl">;
def SHR  : ShiftByConstant<0x1f, "shr">;
def SRA  : ShiftByConstant<0x20, "sra">;
def SRAV : RegRegOp<0x21, "srav">;
def SHLV : RegRegOp<0x22, "shlv">;
def SHRV : RegRegOp<0x23, "shrv">;

def MULT  : IntoHiLo<0x41, "mult">;
def MULTU : IntoHiLo<0x42, "multu">;
def DIV   : IntoHiLo<0x43, "div">;
def DIVU  : IntoHiLo<0x44, "divu">;
def MFHI  : MoveFrom<0x46, "mfhi", HI>;
def MFLO  : MoveFrom<0x47, "mflo", LO>;

// An operation with its mflo and mfhi. As one instruction, nothing can come
// between the three, so no pass needs to know what HI and LO hold.
let Defs = [HI, LO] in
class ThroughHiLo
    : Pseudo<(outs GPR:$lo, GPR:$hi), (ins GPR:$left, GPR:$right), 3>;

def MULT_LOHI  : ThroughHiLo;
def MULTU_LOHI : ThroughHiLo;
def DIV_LOHI   : ThroughHiLo;
def DIVU_LOHI  : ThroughHiLo;

class RegRegPat<SDPatternOperator node, Instruction inst>
    : Pat<(node i32:$left, i32:$right), (inst $left, $right)>;

class RegImmPat<SDPatternOperator node, Instruction inst, Immediate immediate>
    : Pat<(node i32:$left, immediate:$right), (inst $left, imm:$right)>;

def DetectsOverflow : Predicate<"Subtarget->detectsOverflow()">;

let Predicates = [Chapter4_1, DetectsOverflow], AddedComplexity = 1 in {
def : RegRegPat<add, ADD>;
def : RegRegPat<sub, SUB>;
}

let Predicates = [Chapter4_1] in {
def : RegRegPat<add, ADDU>;
def : RegImmPat<add, ADDIU, simm16>;
def : RegRegPat<sub, SUBU>;
def : RegRegPat<mul, MUL>;

def : RegImmPat<shl, SHL, uimm5>;
def : RegImmPat<srl, SHR, uimm5>;
def : RegImmPat<sra, SRA, uimm5>;
def : RegImmPat<rotl, ROL, uimm5>;
def : RegImmPat<rotr, ROR, uimm5>;
def : RegRegPat<shl, SHLV>;
def : RegRegPat<srl, SHRV>;
def : RegRegPat<sra, SRAV>;

def : RegRegPat<smullohi, MULT_LOHI>;
def : RegRegPat<umullohi, MULTU_LOHI>;
def : RegRegPat<sdivrem, DIV_LOHI>;
def : RegRegPat<udivrem, DIVU_LOHI>;
}
