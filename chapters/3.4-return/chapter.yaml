title: Returning
goal: |
  Put a function's result in $2 and return, with a nop in the delay slot. This
  is the first chapter whose programs run.
files:
  - Cpu0InstrReturn.td
  - Cpu0LowerReturn.cpp
  - Cpu0ExpandPseudos.cpp
  - Cpu0DelaySlotFiller.cpp
regions:
  - CMakeLists.txt
  - Cpu0.h
  - Cpu0.td
  - Cpu0CallingConv.td
  - Cpu0ISelLowering.cpp
  - Cpu0ISelLowering.h
  - Cpu0InstrInfo.h
  - Cpu0Subtarget.cpp
  - Cpu0TargetMachine.cpp
examples:
  - file: chapters/3.4-return/examples/answer.c
    options: -O1
    status: 42
shows: >-
  cpu0 run --chapter=3.4 -O1 chapters/3.4-return/examples/answer.c
