title: Globals
goal: |
  Reach a global variable in three ways: by its address in two halves, near the
  global pointer, and through a table that lets the code run at any address.
files:
  - Cpu0InstrGlobals.td
  - Cpu0LowerGlobals.cpp
  - Cpu0MachineFunctionInfo.h
  - Cpu0TargetObjectFile.h
  - Cpu0TargetObjectFile.cpp
  - MCTargetDesc/Cpu0Operators.h
  - MCTargetDesc/Cpu0Operators.cpp
regions:
  - Cpu0.td
  - Cpu0AsmPrinter.cpp
  - Cpu0AsmPrinter.h
  - Cpu0ExpandPseudos.cpp
  - Cpu0ISelDAGToDAG.cpp
  - Cpu0ISelLowering.cpp
  - Cpu0ISelLowering.h
  - Cpu0InstrInfo.h
  - Cpu0LowerReturn.cpp
  - Cpu0TargetMachine.cpp
  - Cpu0TargetMachine.h
  - MCTargetDesc/Cpu0ELFObjectWriter.cpp
  - MCTargetDesc/Cpu0MCAsmInfo.h
examples:
  - file: chapters/6.1-globals/examples/globals.c
    status: 42
  - file: chapters/6.1-globals/examples/globals.c
    options: -cpu0-use-small-section
    status: 42
  - file: chapters/6.1-globals/examples/globals.c
    options: -fPIC
    status: 42
shows: >-
  cpu0 run --chapter=6.1 chapters/6.1-globals/examples/globals.c
