//===-- Cpu0InstrFormats.td - How Cpu0's instructions are encoded ---------===//
//
// Every instruction is one 32-bit word, in one of three formats:
//
//        31    24 23  20 19  16 15  12 11          0
//   A   | opcode |  ra  |  rb  |  rc  |   shamt     |
//   L   | opcode |  ra  |  rb  |        imm         |
//   J   | opcode |             offset               |
//
// TableGen fills a field from the operand of the same name.
//
//===----------------------------------------------------------------------===//

class Cpu0Inst<dag outs, dag ins, string asm> : Instruction {
  let Namespace = "Cpu0";
  let OutOperandList = outs;
  let InOperandList = ins;
  let AsmString = asm;
  let Size = 4;

  // Left unset, these would be guessed from the patterns.
  let hasSideEffects = false;
  let mayLoad = false;
  let mayStore = false;
}

class Encoded<bits<8> opcode, dag outs, dag ins, string asm>
    : Cpu0Inst<outs, ins, asm> {
  bits<32> Inst;
  let Inst{31-24} = opcode;
}

class FormatA<bits<8> opcode, dag outs, dag ins, string asm>
    : Encoded<opcode, outs, ins, asm> {
  bits<4> ra;
  bits<4> rb;
  bits<4> rc;
  bits<12> shamt = 0;
  let Inst{23-20} = ra;
  let Inst{19-16} = rb;
  let Inst{15-12} = rc;
  let Inst{11-0} = shamt;
}

class FormatL<bits<8> opcode, dag outs, dag ins, string asm>
    : Encoded<opcode, outs, ins, asm> {
  bits<4> ra;
  bits<4> rb;
  bits<16> imm;
  let Inst{23-20} = ra;
  let Inst{19-16} = rb;
  let Inst{15-0} = imm;
}

class FormatJ<bits<8> opcode, dag outs, dag ins, string asm>
    : Encoded<opcode, outs, ins, asm> {
  bits<24> offset;
  let Inst{23-0} = offset;
}

// Chapter 3.1: Stands for `count` real instructions until a pass expands it.
class Pseudo<dag outs, dag ins, int count = 1> : Cpu0Inst<outs, ins, ""> {
  let isPseudo = true;
  let isCodeGenOnly = true;
  let Size = !mul(count, 4);
}

// Chapter 11.1: The assembler checks such an operand with a method of
// Cpu0Operand, and says what it expected if that fails.
class ImmediateSyntax<string name, string method, string expected>
    : AsmOperandClass {
  let Name = name;
  let PredicateMethod = method;
  let RenderMethod = "addImmOperands";
  let DiagnosticString = "this operand must be " # expected;
}

// A number in a field of `width` bits. In a pattern, it matches just the
// constants that fit.
class Immediate<int width, bit signed>
    : Operand<i32>,
      ImmLeaf<i32, "return " # !if(signed, "isInt<", "isUInt<") # width #
                   ">(Imm);"> {
  let OperandType = "OPERAND_IMMEDIATE";
  let EncoderMethod = "encodeImmediate<" # signed # ">"; // Chapter 5.1

  // Chapter 10.1
  let DecoderMethod = !if(signed, "decodeSigned<" # width # ">", "");

  // Chapter 11.1
  defvar min = !if(signed, !shl(-1, !sub(width, 1)), 0);
  defvar max = !add(min, !shl(1, width), -1);
  let ParserMatchClass = ImmediateSyntax<NAME,
      "isImmediate<" # width # ", " # signed # ">",
      "from " # min # " to " # max>;
}

def simm16 : Immediate<16, signed = true>;
def uimm16 : Immediate<16, signed = false>;

let ra = 0, rb = 0, rc = 0 in
def NOP : FormatA<0x00, (outs), (ins), "nop">;

// Chapter 3.1: These will bracket each call, with the size of its arguments.
let Defs = [SP], Uses = [SP], hasSideEffects = true in {
  def ADJCALLSTACKDOWN : Pseudo<(outs), (ins i32imm:$size, i32imm:$pushed)>;
  def ADJCALLSTACKUP   : Pseudo<(outs), (ins i32imm:$size, i32imm:$popped)>;
}
