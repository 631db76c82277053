title: Arguments
goal: |
  Receive arguments: the first two words in $4 and $5 and the rest on the stack,
  or all on the stack with -cpu0-s32-calls.
files:
  - Cpu0CallingConv.h
  - Cpu0CallingConv.cpp
  - Cpu0LowerArguments.cpp
regions:
  - Cpu0ISelLowering.cpp
  - Cpu0ISelLowering.h
  - Cpu0LowerReturn.cpp
  - Cpu0MachineFunctionInfo.h
examples:
  - file: chapters/9.1-arguments/examples/argc.c
    status: 11
shows: >-
  cpu0 run --chapter=9.1 chapters/9.1-arguments/examples/argc.c
