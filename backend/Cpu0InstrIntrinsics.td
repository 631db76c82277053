//===-- Cpu0InstrIntrinsics.td - Built-in functions --------*- tablegen -*-===//

// Moves $sp by $3 and jumps to $2, after the epilogue: an unwinder's last step.
def Cpu0EhReturn : SDNode<"Cpu0ISD::EH_RETURN", SDTNone,
                          [SDNPHasChain, SDNPOptInGlue]>;
def Cpu0Gcd : SDNode<"Cpu0ISD::GCD", SDTIntBinOp, [SDNPCommutative]>;

def GCD : RegRegOp<0x60, "gcd", commutable = true>;

let isReturn = true, isTerminator = true, isBarrier = true, Uses = [V0, V1] in
def EH_RETURN : Pseudo<(outs), (ins), 2>;

// Opcode ff means nothing, so the machine stops on it.
let hasSideEffects = true, isTrap = true, offset = 0 in
def TRAP : FormatJ<0xff, (outs), (ins), "trap">;

let Predicates = [Chapter9_3] in {
def : RegRegPat<Cpu0Gcd, GCD>;
def : Pat<(Cpu0EhReturn), (EH_RETURN)>;
def : Pat<(trap), (TRAP)>;
}
