title: Calls
goal: |
  Call functions, with structs by value and as tail calls. With calls comes all
  that LLVM leaves to a library: memcpy, floating point and 64-bit division.
files:
  - Cpu0InstrCall.td
  - Cpu0LowerCall.cpp
  - Cpu0CopyBlock.cpp
regions:
  - Cpu0.td
  - Cpu0FrameLowering.cpp
  - Cpu0FrameLowering.h
  - Cpu0ISelLowering.cpp
  - Cpu0ISelLowering.h
  - Cpu0RegisterInfo.cpp
  - Cpu0RegisterInfo.h
examples:
  - file: lbdex/input/six_arguments.c
    status: 121
  - file: lbdex/input/six_arguments.c
    options: -cpu0-s32-calls
    status: 121
  - file: lbdex/input/local_strings.c
  - file: lbdex/input/hello.c
    output: "Hello from Cpu0!\n"
  - file: chapters/9.2-calls/examples/library.c
    status: 25
shows: >-
  cpu0 run --chapter=9.2 lbdex/input/six_arguments.c
