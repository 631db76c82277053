//===-- Cpu0InstrCondMove.td - Conditional moves -----------*- tablegen -*-===//

// The result keeps its old value if the move does not happen, so that value is
// an input too, tied to the same register.
let Constraints = "$ra = $otherwise" in
class ConditionalMove<bits<8> opcode, string name>
    : FormatA<opcode, (outs GPR:$ra), (ins GPR:$rb, GPR:$rc, GPR:$otherwise),
              name # "\t$ra, $rb, $rc"> {
  let isCommutable = true; // By turning into the other: see Cpu0CondMove.cpp.
}

def MOVZ : ConditionalMove<0x0a, "movz">;
def MOVN : ConditionalMove<0x0b, "movn">;

// `move` happens on the outcome of `test`, which is cheaper than `condition`.
class SelectPat<dag condition, Instruction move, dag test>
    : Pat<(select (i32 condition), i32:$yes, i32:$no), (move $yes, test, $no)>;

multiclass SelectOnEquality<PatFrag node, Instruction move> {
  def : SelectPat<(node i32:$a, 0), move, (i32 GPR:$a)>;
  def : SelectPat<(node i32:$a, negatedFits:$b), move,
                  (ADDIU $a, (Negated $b))>;
  def : SelectPat<(node i32:$a, i32:$b), move, (XOR $a, $b)>;
}

multiclass SelectOnOrder<PatFrag le, PatFrag ge, Instruction less> {
  def : SelectPat<(le i32:$a, i32:$b), MOVZ, (less $b, $a)>;
  def : SelectPat<(ge i32:$a, i32:$b), MOVZ, (less $a, $b)>;
}

let Predicates = [Chapter8_2] in {
def : Pat<(select i32:$condition, i32:$yes, i32:$no),
          (MOVN $yes, $condition, $no)>;
defm : SelectOnEquality<seteq, MOVZ>;
defm : SelectOnEquality<setne, MOVN>;
}

let Predicates = [Chapter8_2, Cpu032II] in {
defm : SelectOnOrder<setle, setge, SLT>;
defm : SelectOnOrder<setule, setuge, SLTU>;
def : SelectPat<(setgt i32:$a, simm16MinusOne:$b), MOVZ,
                (SLTI $a, (PlusOne $b))>;
def : SelectPat<(setugt i32:$a, uimm16MinusOne:$b), MOVZ,
                (SLTIU $a, (PlusOne $b))>;
}

let Predicates = [Chapter8_2, Cpu032I] in {
defm : SelectOnOrder<setle, setge, CMP_LESS>;
defm : SelectOnOrder<setule, setuge, CMPU_LESS>;
}
