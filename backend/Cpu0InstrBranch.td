//===-- Cpu0InstrBranch.td - Branches ----------------------*- tablegen -*-===//

// A label, encoded as the distance in bytes from the next instruction.
class BranchTarget<int width> : Operand<OtherVT> {
  let OperandType = "OPERAND_PCREL";
  let PrintMethod = "printBranchTarget";
  let EncoderMethod = "encodeBranchTarget<ELF::R_CPU0_PC" # width # ">";
  let DecoderMethod = "decodeSigned<" # width # ">"; // Chapter 10.1

  // Chapter 11.1
  let ParserMatchClass = ImmediateSyntax<NAME, "isBranchTarget<" # width # ">",
      "a label, or a multiple of 4 that fits " # width # " signed bits">;
}

def target16 : BranchTarget<16>;
def target24 : BranchTarget<24>;

let isBranch = true, isTerminator = true in {
  let hasDelaySlot = true in
  class JumpOnFlags<bits<8> opcode, string name>
      : FormatJ<opcode, (outs), (ins Status:$sw, target24:$offset),
                name # "\t$sw, $offset"> {
    bits<0> sw; // Written in assembly, but there is nothing to encode.
  }

  let hasDelaySlot = true, Predicates = [Cpu032II] in
  class BranchOnRegisters<bits<8> opcode, string name>
      : FormatL<opcode, (outs), (ins GPR:$ra, GPR:$rb, target16:$imm),
                name # "\t$ra, $rb, $imm">;

  let isBarrier = true in
  def JMP : FormatJ<0x36, (outs), (ins target24:$offset), "jmp\t$offset">;

  // "Compare two registers and branch" is all that the optimiser sees, so $sw
  // never holds anything between instructions. Cpu0ExpandBranches.cpp picks the
  // real instructions at the end. The condition is an ISD::CondCode.
  def BRANCH_IF : Pseudo<(outs), (ins i32imm:$condition, GPR:$left, GPR:$right,
                                      target24:$target), 3>;
}

def JEQ : JumpOnFlags<0x30, "jeq">;
def JNE : JumpOnFlags<0x31, "jne">;
def JLT : JumpOnFlags<0x32, "jlt">;
def JGT : JumpOnFlags<0x33, "jgt">;
def JLE : JumpOnFlags<0x34, "jle">;
def JGE : JumpOnFlags<0x35, "jge">;
def BEQ : BranchOnRegisters<0x37, "beq">;
def BNE : BranchOnRegisters<0x38, "bne">;

def ConditionCode : SDNodeXForm<cond, [{
  return CurDAG->getTargetConstant(cast<CondCodeSDNode>(N)->get(), SDLoc(N),
                                   MVT::i32);
}]>;

let Predicates = [Chapter8_1] in {
def : Pat<(br bb:$target), (JMP bb:$target)>;
def : Pat<(brind i32:$address), (JR $address)>;
def : Pat<(brcc cond:$condition, i32:$left, i32:$right, bb:$target),
          (BRANCH_IF (ConditionCode $condition), $left, $right, bb:$target)>;
}
