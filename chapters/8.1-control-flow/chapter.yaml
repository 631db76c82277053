title: Control flow
goal: |
  Branch, loop and switch, and describe branches to LLVM so that it can
  rearrange blocks.
files:
  - Cpu0InstrBranch.td
  - Cpu0BranchAnalysis.cpp
  - Cpu0ExpandBranches.cpp
regions:
  - Cpu0.h
  - Cpu0.td
  - Cpu0ISelLowering.cpp
  - Cpu0InstrInfo.h
  - Cpu0TargetMachine.cpp
  - MCTargetDesc/Cpu0InstPrinter.cpp
  - MCTargetDesc/Cpu0InstPrinter.h
  - MCTargetDesc/Cpu0MCCodeEmitter.cpp
examples:
  - file: chapters/8.1-control-flow/examples/loop.c
    status: 55
  - file: chapters/8.1-control-flow/examples/switch.c
    status: 30
shows: >-
  cpu0 run --chapter=8.1 chapters/8.1-control-flow/examples/loop.c
