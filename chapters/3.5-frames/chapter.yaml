title: Frames and large constants
goal: |
  Give a function room on the stack for its locals, and build constants and
  offsets that do not fit 16 bits.
files:
  - Cpu0InstrConstants.td
  - Cpu0Frame.cpp
regions:
  - Cpu0.td
  - Cpu0FrameLowering.cpp
  - Cpu0FrameLowering.h
  - Cpu0ISelDAGToDAG.cpp
  - Cpu0RegisterInfo.cpp
  - Cpu0RegisterInfo.h
examples:
  - file: chapters/3.5-frames/examples/locals.c
    status: 120
shows: >-
  cpu0 run --chapter=3.5 chapters/3.5-frames/examples/locals.c
