//===-- Cpu0CallingConv.td - Where results go, and what a call keeps ------===//

// Chapter 3.4
def CC_Cpu0Result : CallingConv<[
  CCIfType<[i32], CCAssignToReg<[V0, V1, A0, A1]>>
]>;

// A function must give these back as it found them. $lr is among them because
// the return needs it: a function that makes a call thereby has it saved.
def CSR : CalleeSavedRegs<(add LR, FP, S1, S0)>;

// Chapter 9.3: An unwinder hands $4 and $5 to a landing pad by writing to the
// slots that they were saved in.
def CSR_Unwinder : CalleeSavedRegs<(add CSR, A0, A1)>;
