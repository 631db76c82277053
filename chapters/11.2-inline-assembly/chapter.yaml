title: Inline assembly
goal: |
  Connect C's variables to the operands of an asm statement, through constraints
  and modifiers.
files:
  - Cpu0InlineAsm.cpp
regions:
  - Cpu0AsmPrinter.h
  - Cpu0ISelDAGToDAG.cpp
  - Cpu0ISelLowering.h
  - Cpu0RegisterInfo.td
  - Cpu0Spill.cpp
examples:
  - file: chapters/11.2-inline-assembly/examples/inline.c
    status: 29
shows: >-
  cpu0 run --chapter=11.2 chapters/11.2-inline-assembly/examples/inline.c
