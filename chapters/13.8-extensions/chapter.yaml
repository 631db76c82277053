title: Fewer extensions
goal: |
  Follow a char or a short from block to block, and do not extend it if it is
  already extended.
files:
  - Cpu0RemoveExtensions.cpp
regions:
  - Cpu0.h
  - Cpu0TargetMachine.cpp
examples:
  - file: chapters/13.8-extensions/examples/hash.c
    options: -O2
    status: 20
shows: >-
  cpu0 run --chapter=13.8 --stats -O2 chapters/13.8-extensions/examples/hash.c
