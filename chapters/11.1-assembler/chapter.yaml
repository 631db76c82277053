title: The assembler
goal: |
  Parse assembly into MC instructions, with operators, macros and directives.
files:
  - Cpu0InstrMacros.td
  - AsmParser/Cpu0Operand.h
  - AsmParser/Cpu0AsmParser.h
  - AsmParser/Cpu0AsmParser.cpp
  - AsmParser/Cpu0AsmMacros.cpp
  - AsmParser/Cpu0AsmDirectives.cpp
regions:
  - CMakeLists.txt
  - Cpu0.td
  - Cpu0InstrBranch.td
  - Cpu0InstrFormats.td
  - Cpu0Registration.h
examples:
  - file: chapters/11.1-assembler/examples/triple.c
    status: 42
shows: >-
  cpu0 run --chapter=11.1 chapters/11.1-assembler/examples/triple.c
