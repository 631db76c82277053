title: Scheduling
goal: |
  Describe the pipeline, so that LLVM orders instructions to hide a load's delay
  and to need few registers.
files:
  - Cpu0Schedule.td
regions:
  - Cpu0.td
  - Cpu0ISelLowering.cpp
  - Cpu0InstrInfo.h
  - Cpu0Subtarget.h
examples:
  - file: chapters/13.9-scheduling/examples/history.c
    options: -O2
    status: 58
shows: >-
  cpu0 run --chapter=13.9 --stats -O2 chapters/13.9-scheduling/examples/history.c
