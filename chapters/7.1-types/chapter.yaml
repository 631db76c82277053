title: Other types
goal: |
  Load and store chars and shorts, and let LLVM split a long long into two words
  and a vector into its elements.
files:
  - Cpu0InstrIntegers.td
  - Cpu0LowerIntegers.cpp
regions:
  - Cpu0.td
  - Cpu0ISelLowering.cpp
  - Cpu0ISelLowering.h
examples:
  - file: chapters/7.1-types/examples/types.c
    status: 33
shows: >-
  cpu0 run --chapter=7.1 chapters/7.1-types/examples/types.c
