title: The target machine
goal: |
  Add the objects that LLVM's code generator asks about a target: the target
  machine with its data layout, the subtarget, and the first answers on
  registers, instructions, frames and lowering.
files:
  - Cpu0.h
  - Cpu0Debug.h
  - Cpu0CallingConv.td
  - Cpu0TargetMachine.h
  - Cpu0TargetMachine.cpp
  - Cpu0Subtarget.h
  - Cpu0Subtarget.cpp
  - Cpu0RegisterInfo.h
  - Cpu0RegisterInfo.cpp
  - Cpu0InstrInfo.h
  - Cpu0InstrInfo.cpp
  - Cpu0FrameLowering.h
  - Cpu0FrameLowering.cpp
  - Cpu0ISelLowering.h
  - Cpu0ISelLowering.cpp
  - MCTargetDesc/Cpu0MCAsmInfo.h
  - MCTargetDesc/Cpu0MCAsmInfo.cpp
regions:
  - CMakeLists.txt
  - Cpu0.td
  - Cpu0InstrFormats.td
  - Cpu0Registration.h
  - MCTargetDesc/Cpu0MCTargetDesc.cpp
shows: >-
  cpu0-llc --chapter=3.1 -stop-after=codegenprepare -o - chapters/3.1-target-machine/tests/layout.ll
