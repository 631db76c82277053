title: Better branches
goal: |
  Reach far targets, delete jumps to the next block, put earlier work in delay
  slots, and choose between values with a conditional move.
files:
  - Cpu0InstrCondMove.td
  - Cpu0CondMove.cpp
  - Cpu0RemoveJumps.cpp
  - Cpu0DelaySlots.h
  - Cpu0FillFromBefore.cpp
  - Cpu0LongBranch.h
  - Cpu0LongBranch.cpp
regions:
  - Cpu0.h
  - Cpu0.td
  - Cpu0DelaySlotFiller.cpp
  - Cpu0ExpandBranches.cpp
  - Cpu0InstrCompare.td
  - Cpu0InstrInfo.h
  - Cpu0TargetMachine.cpp
examples:
  - file: chapters/8.2-better-branches/examples/largest.c
    options: -O2
    status: 93
shows: >-
  cpu0 run --chapter=8.2 --stats -O2 chapters/8.2-better-branches/examples/largest.c
