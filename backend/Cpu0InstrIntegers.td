//===-- Cpu0InstrIntegers.td - Integers narrower or wider than a word -----===//

def LB  : Load<0x03, "lb">;
def LBU : Load<0x04, "lbu">;
def SB  : Store<0x05, "sb">;
def LH  : Load<0x06, "lh">;
def LHU : Load<0x07, "lhu">;
def SH  : Store<0x08, "sh">;

// LLVM's shifts are undefined from 32 on. Cpu0's shift everything out, and
// these nodes say so, for the 64-bit shifts that rely on it.
def Cpu0Shl : SDNode<"Cpu0ISD::SHL", SDTIntShiftOp>;
def Cpu0Srl : SDNode<"Cpu0ISD::SRL", SDTIntShiftOp>;
def Cpu0Sra : SDNode<"Cpu0ISD::SRA", SDTIntShiftOp>;

let Predicates = [Chapter7_1] in {
// An "extload" does not care what the upper bits become.
def : LoadPat<sextloadi8, LB>;
def : LoadPat<zextloadi8, LBU>;
def : LoadPat<extloadi8, LBU>;
def : LoadPat<sextloadi16, LH>;
def : LoadPat<zextloadi16, LHU>;
def : LoadPat<extloadi16, LHU>;
def : StorePat<truncstorei8, SB>;
def : StorePat<truncstorei16, SH>;

def : RegRegPat<Cpu0Shl, SHLV>;
def : RegRegPat<Cpu0Srl, SHRV>;
def : RegRegPat<Cpu0Sra, SRAV>;
}
