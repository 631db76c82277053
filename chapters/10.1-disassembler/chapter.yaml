title: The disassembler
goal: |
  Read instructions back from bytes, with a decoder that TableGen makes from the
  same encodings.
files:
  - Cpu0InstrSystem.td
  - Disassembler/Cpu0Disassembler.cpp
regions:
  - CMakeLists.txt
  - Cpu0.td
  - Cpu0InstrBranch.td
  - Cpu0InstrFormats.td
  - Cpu0Registration.h
shows: >-
  echo 0920002a 3ce00000 | cpu0-llc --chapter=10.1 -disassemble
