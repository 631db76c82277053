//===-- Cpu0RegisterInfo.td - Cpu0's registers -------------*- tablegen -*-===//

// The printer writes a register's first name. The assembler takes them all.
class Cpu0Reg<int number, string name, list<string> otherNames = [],
              int dwarfNumber = number>
    : Register<name, otherNames>, DwarfRegNum<[dwarfNumber]> {
  let Namespace = "Cpu0";
  let HWEncoding = number;
}

let isConstant = true in
def ZERO : Cpu0Reg<0, "zero", ["0"]>;
def AT   : Cpu0Reg<1, "1", ["at"]>;  // temporary
def V0   : Cpu0Reg<2, "2", ["v0"]>;  // results
def V1   : Cpu0Reg<3, "3", ["v1"]>;
def A0   : Cpu0Reg<4, "4", ["a0"]>;  // arguments
def A1   : Cpu0Reg<5, "5", ["a1"]>;
def T9   : Cpu0Reg<6, "t9", ["6"]>;  // temporaries
def T0   : Cpu0Reg<7, "7", ["t0"]>;
def T1   : Cpu0Reg<8, "8", ["t1"]>;
def S0   : Cpu0Reg<9, "9", ["s0"]>;  // kept across calls
def S1   : Cpu0Reg<10, "10", ["s1"]>;
def GP   : Cpu0Reg<11, "gp", ["11"]>; // global pointer
def FP   : Cpu0Reg<12, "fp", ["12"]>; // frame pointer
def SP   : Cpu0Reg<13, "sp", ["13"]>; // stack pointer
def LR   : Cpu0Reg<14, "lr", ["14"]>; // return address
def SW   : Cpu0Reg<15, "sw", ["15"]>; // status word

// Where mult and div leave their results.
def HI : Cpu0Reg<0, "hi", dwarfNumber = 18>;
def LO : Cpu0Reg<0, "lo", dwarfNumber = 19>;

// The coprocessor's registers.
def PC  : Cpu0Reg<0, "pc", dwarfNumber = 20>;
def EPC : Cpu0Reg<1, "epc", dwarfNumber = 21>;

class Cpu0RegClass<dag registers>
    : RegisterClass<"Cpu0", [i32], 32, registers>;

// The allocator tries these in order, so those that a function may use without
// saving them come first. The last three are reserved and never get a value.
def GPR : Cpu0RegClass<(add V0, V1, A0, A1, T9, T0, T1, AT, GP,
                            S0, S1, FP, LR, ZERO, SP, SW)>;

let isAllocatable = false in {
  def Status      : Cpu0RegClass<(add SW)>;
  def Link        : Cpu0RegClass<(add LR)>;
  def HiLo        : Cpu0RegClass<(add HI, LO)>;
  def LoHi        : Cpu0RegClass<(add LO, HI)>; // Chapter 11.2
  def Coprocessor : Cpu0RegClass<(add PC, EPC)>;
}
