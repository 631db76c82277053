title: Unrolling
goal: |
  Tell the IR optimiser which loops gain from running several turns for each
  branch.
files:
  - Cpu0Unrolling.cpp
regions:
  - Cpu0Costs.h
examples:
  - file: chapters/13.10-unrolling/examples/dot.c
    options: -O2
    status: 30
shows: >-
  cpu0 run --chapter=13.10 --stats -O2 chapters/13.10-unrolling/examples/dot.c
