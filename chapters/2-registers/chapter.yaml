title: Registers, formats and registration
goal: |
  Describe the registers and the three instruction formats to TableGen, and
  register the target, so that LLVM knows that Cpu0 exists.
files:
  - CMakeLists.txt
  - Cpu0.td
  - Cpu0RegisterInfo.td
  - Cpu0InstrFormats.td
  - Cpu0Registration.h
  - TargetInfo/Cpu0TargetInfo.h
  - TargetInfo/Cpu0TargetInfo.cpp
  - MCTargetDesc/Cpu0MCTargetDesc.h
  - MCTargetDesc/Cpu0MCTargetDesc.cpp
shows: >-
  cpu0-llc --chapter=2 --version
