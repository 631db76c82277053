title: Cheaper recursion
goal: |
  Test for a recursive function's base case before calling it, and make the
  remaining calls private.
files:
  - Cpu0SplitRecursion.cpp
regions:
  - Cpu0.h
  - Cpu0TargetMachine.cpp
examples:
  - file: chapters/13.11-recursion/examples/fibonacci.c
    options: -O2
    status: 144
shows: >-
  cpu0 run --chapter=13.11 --stats -O2 chapters/13.11-recursion/examples/fibonacci.c
