//===-- Cpu0InstrGlobals.td - The addresses of globals -----*- tablegen -*-===//
//
// Cpu0LowerGlobals.cpp builds addresses from these nodes. Their symbol operands
// carry an operator such as %hi, which becomes a relocation.
//
//===----------------------------------------------------------------------===//

// A symbol's upper half, shifted into place.
def Cpu0Hi : SDNode<"Cpu0ISD::HI", SDTIntUnaryOp>;
// The first operand, with a symbol's lower half or-ed in.
def Cpu0Lo : SDNode<"Cpu0ISD::LO", SDTIntBinOp>;
// The first operand plus a signed 16-bit offset that the linker works out.
def Cpu0Offset : SDNode<"Cpu0ISD::OFFSET", SDTIntBinOp>;

// $pc reads as the address of the next instruction, so this must stay put.
let hasSideEffects = true, rc = 0 in
def MFC0 : FormatA<0x50, (outs GPR:$ra), (ins Coprocessor:$rb),
                   "mfc0\t$ra, $rb">;

// Finds the global pointer from the program counter: see expandFindGP.
def FIND_GP : Pseudo<(outs GPR:$gp, GPR:$scratch), (ins), 4>;

multiclass SymbolPats<SDNode symbol> {
  def : Pat<(Cpu0Hi symbol:$symbol), (LUI $symbol)>;
  def : Pat<(Cpu0Lo i32:$upper, symbol:$symbol), (ORI $upper, $symbol)>;
  def : Pat<(Cpu0Offset i32:$base, symbol:$symbol), (ADDIU $base, $symbol)>;
}

let Predicates = [Chapter6_1] in {
foreach symbol = [tglobaladdr, tglobaltlsaddr, texternalsym, tconstpool,
                  tjumptable, tblockaddress] in
  defm : SymbolPats<symbol>;
}
