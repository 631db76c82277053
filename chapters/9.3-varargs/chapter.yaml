title: Varargs, alloca and built-ins
goal: |
  Walk a variable argument list, give a frame pointer to frames that grow or are
  over-aligned, call through the GOT, and add built-in functions.
files:
  - Cpu0InstrIntrinsics.td
  - Cpu0LowerIntrinsics.cpp
  - Cpu0FramePointer.cpp
regions:
  - Cpu0.td
  - Cpu0CallingConv.td
  - Cpu0ExpandPseudos.cpp
  - Cpu0Frame.cpp
  - Cpu0FrameLowering.cpp
  - Cpu0FrameLowering.h
  - Cpu0ISelLowering.cpp
  - Cpu0ISelLowering.h
  - Cpu0LowerArguments.cpp
  - Cpu0LowerCall.cpp
  - Cpu0MachineFunctionInfo.h
  - Cpu0RegisterInfo.cpp
examples:
  - file: chapters/9.3-varargs/examples/varargs.c
    status: 60
  - file: chapters/9.3-varargs/examples/varargs.c
    options: -fPIC
    status: 60
  - file: chapters/9.3-varargs/examples/gcd.c
    status: 6
shows: >-
  cpu0 run --chapter=9.3 chapters/9.3-varargs/examples/varargs.c
