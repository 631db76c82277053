//===-- Cpu0InstrMacros.td - The assembler's macros --------*- tablegen -*-===//
//
// The generated matcher recognises these like instructions, and
// Cpu0AsmMacros.cpp expands them.
//
//===----------------------------------------------------------------------===//

def imm32 : Operand<i32> {
  let ParserMatchClass = ImmediateSyntax<"imm32", "isWord",
                                         "a symbol or a 32-bit number">;
}

class Macro<dag ins, string asm> : Cpu0Inst<(outs GPR:$ra), ins, asm> {
  let isPseudo = true;
}

def LI      : Macro<(ins imm32:$value), "li\t$ra, $value">;
def LA      : Macro<(ins imm32:$value), "la\t$ra, $value">;
def LA_BASE : Macro<(ins imm32:$value, GPR:$rb), "la\t$ra, ${value}(${rb})">;

def : InstAlias<"ret\t$ra", (JR GPR:$ra), 0>;
