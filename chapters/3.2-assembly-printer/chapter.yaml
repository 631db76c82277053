title: The assembly printer
goal: |
  Turn machine instructions into MC instructions, and those into text. With no
  selector yet, what it can print is data.
files:
  - Cpu0AsmPrinter.h
  - Cpu0AsmPrinter.cpp
  - MCTargetDesc/Cpu0InstPrinter.h
  - MCTargetDesc/Cpu0InstPrinter.cpp
regions:
  - CMakeLists.txt
  - Cpu0Registration.h
  - MCTargetDesc/Cpu0MCTargetDesc.cpp
shows: >-
  cpu0-llc --chapter=3.2 -o - chapters/3.2-assembly-printer/tests/data.ll
