title: Scheduling
goal: |
  Describe the pipeline, so that LLVM orders instructions to hide a load's delay
  and to need few registers.
files:
  - Cpu0Schedule.td
regions:
  - Cpu0.td
  - Cpu0ISelLowering.cpp
  - Cpu0Subtarget.cpp
  - Cpu0Subtarget.h
examples:
  - file: tests/data/bench/bytecode.c
    options: -O2
    output: "000019b9\n"
shows: >-
  cpu0 run --chapter=13.9 --stats -O2 tests/data/bench/bytecode.c
