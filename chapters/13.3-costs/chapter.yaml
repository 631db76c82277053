title: A cost model
goal: |
  Tell LLVM's IR passes what Cpu0 does in one instruction, so that a loop steps
  a pointer and ends in one bne.
files:
  - Cpu0Costs.h
  - Cpu0Costs.cpp
  - Cpu0SealLoops.cpp
regions:
  - Cpu0.h
  - Cpu0ISelLowering.h
  - Cpu0TargetMachine.cpp
  - Cpu0TargetMachine.h
examples:
  - file: chapters/13.3-costs/examples/sum.c
    options: -O2
    status: 200
shows: >-
  cpu0 run --chapter=13.3 --stats -O2 chapters/13.3-costs/examples/sum.c
