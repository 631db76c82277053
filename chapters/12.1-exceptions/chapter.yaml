title: Exceptions, thread-locals and atomics
goal: |
  Finish what C++ needs: landing pads, a copy of a variable for each thread, and
  atomic operations from ll and sc.
files:
  - Cpu0InstrAtomic.td
  - Cpu0LowerThreads.cpp
regions:
  - Cpu0.td
  - Cpu0AsmPrinter.cpp
  - Cpu0AsmPrinter.h
  - Cpu0ISelLowering.cpp
  - Cpu0ISelLowering.h
  - Cpu0TargetMachine.cpp
  - Cpu0TargetObjectFile.cpp
  - MCTargetDesc/Cpu0ELFObjectWriter.cpp
  - MCTargetDesc/Cpu0Operators.h
  - MCTargetDesc/Cpu0Relocations.def
examples:
  - file: chapters/12.1-exceptions/examples/atomic.c
    status: 12
  - file: chapters/12.1-exceptions/examples/throw.cpp
    status: 9
shows: >-
  cpu0 run --chapter=12.1 chapters/12.1-exceptions/examples/atomic.c
