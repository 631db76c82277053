//===-- Cpu0InstrInfo.td - Loads, stores and small constants --------------===//
//
// Like each Cpu0Instr*.td file, this one defines instructions first. Then come
// the patterns: each says which piece of a DAG an instruction can replace.
//
//===----------------------------------------------------------------------===//

class RegRegOp<bits<8> opcode, string name, bit commutable = false>
    : FormatA<opcode, (outs GPR:$ra), (ins GPR:$rb, GPR:$rc),
              name # "\t$ra, $rb, $rc"> {
  let isCommutable = commutable;
}

class RegImmOp<bits<8> opcode, string name, Operand immediate>
    : FormatL<opcode, (outs GPR:$ra), (ins GPR:$rb, immediate:$imm),
              name # "\t$ra, $rb, $imm">;

let mayLoad = true in
class Load<bits<8> opcode, string name>
    : FormatL<opcode, (outs GPR:$ra), (ins GPR:$rb, simm16:$imm),
              name # "\t$ra, ${imm}(${rb})">;

let mayStore = true in
class Store<bits<8> opcode, string name>
    : FormatL<opcode, (outs), (ins GPR:$ra, GPR:$rb, simm16:$imm),
              name # "\t$ra, ${imm}(${rb})">;

// Short of registers, the allocator may repeat a "rematerializable" instruction
// in place of spilling its result. It checks that the inputs cannot change.
let isReMaterializable = true in {
  def LD : Load<0x01, "ld">;
  def ADDIU : RegImmOp<0x09, "addiu", simm16>;
}
def ST : Store<0x02, "st">;
def ADDU : RegRegOp<0x11, "addu", commutable = true>;

def : InstAlias<"move\t$ra, $rb", (ADDU GPR:$ra, GPR:$rb, ZERO)>;

// Calls Cpu0DAGToDAGISel::selectAddress to split a pointer into base + offset.
def Address : ComplexPattern<iPTR, 2, "selectAddress">;

class LoadPat<PatFrags node, Instruction inst>
    : Pat<(i32 (node (Address GPR:$base, simm16:$offset))),
          (inst $base, $offset)>;

class StorePat<PatFrags node, Instruction inst>
    : Pat<(node i32:$value, (Address GPR:$base, simm16:$offset)),
          (inst $value, $base, $offset)>;

let Predicates = [Chapter3_3] in {
def : Pat<(simm16:$imm), (ADDIU ZERO, imm:$imm)>;
def : LoadPat<load, LD>;
def : StorePat<store, ST>;
}
