title: Cheaper comparisons
goal: |
  Branch on a comparison with a constant without first putting the constant in a
  register.
files:
  - Cpu0CheaperCompare.cpp
regions:
  - Cpu0ISelLowering.cpp
  - Cpu0ISelLowering.h
examples:
  - file: chapters/13.2-comparisons/examples/classify.c
    options: -O2
    status: 40
shows: >-
  cpu0 run --chapter=13.2 --stats -O2 chapters/13.2-comparisons/examples/classify.c
