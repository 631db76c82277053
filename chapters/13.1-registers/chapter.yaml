title: Every register
goal: |
  Let the allocator have $at and $lr, and use $zero wherever a zero is needed.
files: []
regions:
  - Cpu0ISelDAGToDAG.cpp
  - Cpu0RegisterInfo.cpp
examples:
  - file: chapters/13.1-registers/examples/clear.c
    options: -O2
shows: >-
  cpu0 run --chapter=13.1 --stats -O2 chapters/13.1-registers/examples/clear.c
