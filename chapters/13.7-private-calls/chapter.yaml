title: Private calls
goal: |
  Give a function that no other file can call more argument registers, and let
  its callers keep values in the registers that it leaves alone.
files:
  - Cpu0PrivateCalls.cpp
regions:
  - Cpu0.h
  - Cpu0CallingConv.cpp
  - Cpu0CallingConv.h
  - Cpu0FrameLowering.h
  - Cpu0RegisterInfo.h
  - Cpu0TargetMachine.cpp
examples:
  - file: chapters/13.7-private-calls/examples/private.c
    options: -O2
    status: 160
shows: >-
  cpu0 run --chapter=13.7 --stats -O2 chapters/13.7-private-calls/examples/private.c
