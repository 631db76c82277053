// Patterns that each miss in another way. Another target's intrinsics stand in
// for new operations, since they reach the selector with no legalisation.

include "Cpu0.td"

def Never : Predicate<"!Subtarget">;
def tiny : ImmLeaf<i32, [{ return isUInt<2>(Imm); }]>;

let Predicates = [Never] in
def : Pat<(int_mips_subqh_r_w GPR:$a, GPR:$b), (ADDU GPR:$a, GPR:$b)>;
def : Pat<(int_mips_subqh_r_w GPR:$a, tiny:$b),
          (ADDIU GPR:$a, imm:$b)>;
def : Pat<(int_mips_subqh_r_w GPR:$a, -300), (ADDIU GPR:$a, 0)>;
def : Pat<(int_mips_subqh_r_w (mul GPR:$a, GPR:$a), GPR:$b),
          (ADDU GPR:$a, GPR:$b)>;

def : Pat<(int_mips_subqh_w (setcc GPR:$a, GPR:$b, SETEQ), GPR:$c),
          (ADDU (ADDU $a, $b), $c)>;
def : Pat<(int_mips_subqh_w GPR:$a, (and GPR:$b, 255)), (ADDU GPR:$a, GPR:$b)>;
def : Pat<(int_mips_subqh_w GPR:$a, (sextloadi8 GPR:$p)),
          (ADDU $a, (LB $p, 0))>;
