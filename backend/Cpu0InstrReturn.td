//===-- Cpu0InstrReturn.td - Returning from a function -----*- tablegen -*-===//

// A node of our own, Cpu0ISD::RET. Its operands are the registers that hold the
// result, so that they count as used.
def Cpu0Ret : SDNode<"Cpu0ISD::RET", SDTNone,
                     [SDNPHasChain, SDNPOptInGlue, SDNPVariadic]>;

let isTerminator = true, isBarrier = true, hasDelaySlot = true,
    rb = 0, rc = 0 in
class JumpToRegister<string name, RegisterClass targets = GPR>
    : FormatA<0x3c, (outs), (ins targets:$ra), name # "\t$ra">;

// One encoding, two meanings for the compiler: a jump, and a return.
let isBranch = true, isIndirectBranch = true in
def JR : JumpToRegister<"jr">;
let isReturn = true, isCodeGenOnly = true in
def RET : JumpToRegister<"ret">;

def : InstAlias<"ret\t$ra", (JR Link:$ra)>;

// Becomes `ret $lr` once the epilogue is in place. Until then it hides $lr from
// the register allocator, which would look in vain for its definition.
let isReturn = true, isTerminator = true, isBarrier = true in
def RETURN : Pseudo<(outs), (ins)>;

let Predicates = [Chapter3_4] in {
def : Pat<(Cpu0Ret), (RETURN)>;
}
