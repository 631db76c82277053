//===-- Cpu0InstrCall.td - Calls ---------------------------*- tablegen -*-===//

// The operands are the callee, the registers that hold arguments, and the mask
// of the registers that the callee keeps.
class CallNode<string name, list<SDNodeProperty> properties = []>
    : SDNode<name, SDTypeProfile<0, -1, [SDTCisVT<0, i32>]>,
             [SDNPHasChain, SDNPOptInGlue, SDNPVariadic] # properties>;

def Cpu0Call     : CallNode<"Cpu0ISD::CALL", [SDNPOutGlue]>;
def Cpu0TailCall : CallNode<"Cpu0ISD::TAIL_CALL">;

defvar twoSizes = [SDTCisVT<0, i32>, SDTCisVT<1, i32>];
def CallStart : SDNode<"ISD::CALLSEQ_START", SDCallSeqStart<twoSizes>,
                       [SDNPHasChain, SDNPOutGlue]>;
def CallEnd   : SDNode<"ISD::CALLSEQ_END", SDCallSeqEnd<twoSizes>,
                       [SDNPHasChain, SDNPOptInGlue, SDNPOutGlue]>;

def callee : BranchTarget<24> {
  let Type = i32;
}

let isCall = true, Defs = [LR], Uses = [SP] in {
  let hasDelaySlot = true, ra = 14, rc = 0 in
  def JALR : FormatA<0x39, (outs), (ins GPR:$rb), "jalr\t$rb">;
  def BAL  : FormatJ<0x3a, (outs), (ins callee:$offset), "bal\t$offset">;
  let hasDelaySlot = true in
  def JSUB : FormatJ<0x3b, (outs), (ins callee:$offset), "jsub\t$offset">;
}

// Registers that the epilogue before a tail call leaves alone.
def TailCallee : Cpu0RegClass<(add T9, V0, V1, A0, A1, T0, T1, GP)>;

// A tail call is a plain jump that the compiler treats as a call and a return.
let isCall = true, isReturn = true, isTerminator = true, isBarrier = true,
    isCodeGenOnly = true, Uses = [SP] in {
  def TAIL_JMP : FormatJ<0x36, (outs), (ins callee:$offset), "jmp\t$offset">;
  def TAIL_JR  : JumpToRegister<"jr", TailCallee>;
}

// A loop that copies from `from` up to `end`: see Cpu0CopyBlock.cpp.
def Cpu0CopyBlock : SDNode<"Cpu0ISD::COPY_BLOCK",
    SDTypeProfile<0, 4, !foreach(i, [0, 1, 2, 3], SDTCisVT<i, i32>)>,
    [SDNPHasChain, SDNPMayLoad, SDNPMayStore]>;
let usesCustomInserter = true, mayLoad = true, mayStore = true in
def COPY_BLOCK
    : Pseudo<(outs), (ins GPR:$to, GPR:$from, GPR:$end, i32imm:$step)>;

let Predicates = [Chapter9_2] in {
def : Pat<(Cpu0CopyBlock GPR:$to, GPR:$from, GPR:$end, timm:$step),
          (COPY_BLOCK $to, $from, $end, timm:$step)>;
def : Pat<(CallStart timm:$a, timm:$b), (ADJCALLSTACKDOWN timm:$a, timm:$b)>;
def : Pat<(CallEnd timm:$a, timm:$b), (ADJCALLSTACKUP timm:$a, timm:$b)>;

foreach symbol = [tglobaladdr, texternalsym] in {
  def : Pat<(Cpu0Call symbol:$callee), (JSUB $callee)>;
  def : Pat<(Cpu0TailCall symbol:$callee), (TAIL_JMP $callee)>;
}
def : Pat<(Cpu0Call GPR:$callee), (JALR $callee)>;
def : Pat<(Cpu0TailCall TailCallee:$callee), (TAIL_JR $callee)>;
}
