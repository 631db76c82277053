title: Arithmetic, shifts and division
goal: |
  Add, subtract, multiply, shift and divide. Division is the first operation
  that LLVM has to rewrite before a pattern can match it.
files:
  - Cpu0InstrArithmetic.td
regions:
  - Cpu0.td
  - Cpu0ExpandPseudos.cpp
  - Cpu0ISelLowering.cpp
  - Cpu0Subtarget.cpp
  - Cpu0Subtarget.h
examples:
  - file: chapters/4.1-arithmetic/examples/arithmetic.c
    status: 63
shows: >-
  cpu0 run --chapter=4.1 chapters/4.1-arithmetic/examples/arithmetic.c
