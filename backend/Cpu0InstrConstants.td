//===-- Cpu0InstrConstants.td - Constants of any size ------*- tablegen -*-===//

let isReMaterializable = true in {
  def ORI : RegImmOp<0x0d, "ori", uimm16>;

  let isAsCheapAsAMove = true, rb = 0 in
  def LUI : FormatL<0x0f, (outs GPR:$ra), (ins uimm16:$imm), "lui\t$ra, $imm">;
}

class ConstantXForm<string expression> : SDNodeXForm<imm,
    "int64_t Imm = N->getSExtValue();\n"
    "return CurDAG->getSignedTargetConstant(" # expression #
    ", SDLoc(N), MVT::i32);">;

def UpperHalf : ConstantXForm<"Imm >> 16 & 0xffff">;
def LowerHalf : ConstantXForm<"Imm & 0xffff">;

def upperOnly : ImmLeaf<i32, [{ return (Imm & 0xffff) == 0; }]>;

// Where several patterns match, the one with fewer instructions wins.
let Predicates = [Chapter3_5] in {
def : Pat<(uimm16:$imm), (ORI ZERO, imm:$imm)>;
def : Pat<(upperOnly:$imm), (LUI (UpperHalf $imm))>;
def : Pat<(i32 imm:$imm), (ORI (LUI (UpperHalf $imm)), (LowerHalf $imm))>;
}
