title: Object files
goal: |
  Encode instructions as bytes, in either order, and write them to an ELF file.
files:
  - MCTargetDesc/Cpu0ELF.h
  - MCTargetDesc/Cpu0Relocations.def
  - MCTargetDesc/Cpu0Fixups.h
  - MCTargetDesc/Cpu0MCCodeEmitter.cpp
  - MCTargetDesc/Cpu0AsmBackend.cpp
  - MCTargetDesc/Cpu0ELFObjectWriter.cpp
  - MCTargetDesc/Cpu0TargetStreamer.h
  - MCTargetDesc/Cpu0TargetStreamer.cpp
regions:
  - CMakeLists.txt
  - Cpu0.td
  - Cpu0AsmPrinter.cpp
  - Cpu0AsmPrinter.h
  - Cpu0InstrFormats.td
  - MCTargetDesc/Cpu0MCTargetDesc.cpp
  - MCTargetDesc/Cpu0MCTargetDesc.h
examples:
  - file: chapters/5.1-object-files/examples/little.c
    options: -EL
    status: 7
shows: >-
  cpu0-llc --chapter=5.1 -filetype=obj -o /dev/null chapters/5.1-object-files/tests/object.ll
