title: Shrink wrapping
goal: |
  Open the frame only on the paths that need one.
files:
  - Cpu0ShrinkWrap.cpp
regions:
  - Cpu0Frame.cpp
  - Cpu0FrameLowering.h
  - Cpu0TargetMachine.cpp
examples:
  - file: chapters/13.6-shrink-wrapping/examples/early.c
    options: -O2
    status: 20
shows: >-
  cpu0 run --chapter=13.6 --stats -O2 chapters/13.6-shrink-wrapping/examples/early.c
