//===-- Cpu0InstrSystem.td - Instructions for hand-written code -----------===//
//
// No pattern selects these, but the disassembler and the assembler know them.
//
//===----------------------------------------------------------------------===//

def uimm24 : Immediate<24, signed = false>;

let rb = 0, rc = 0 in
class MoveTo<bits<8> opcode, string name, Register destination>
    : FormatA<opcode, (outs), (ins GPR:$ra), name # "\t$ra"> {
  let Defs = [destination];
}

def MTHI : MoveTo<0x48, "mthi", HI>;
def MTLO : MoveTo<0x49, "mtlo", LO>;

let hasSideEffects = true in {
  def SWI : FormatJ<0x3d, (outs), (ins uimm24:$offset), "swi\t$offset">;

  let isReturn = true, isTerminator = true, isBarrier = true, offset = 0 in
  def IRET : FormatJ<0x3e, (outs), (ins), "iret">;

  let rc = 0 in {
    def MTC0  : FormatA<0x51, (outs Coprocessor:$ra), (ins GPR:$rb),
                        "mtc0\t$ra, $rb">;
    def C0MOV : FormatA<0x52, (outs Coprocessor:$ra), (ins Coprocessor:$rb),
                        "c0mov\t$ra, $rb">;
  }
}
