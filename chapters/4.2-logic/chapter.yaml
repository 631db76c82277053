title: Logic and comparisons
goal: |
  Operate on bits, and turn a comparison into 0 or 1: with slt on cpu032II, and
  from the status word on cpu032I.
files:
  - Cpu0InstrLogic.td
  - Cpu0InstrCompare.td
regions:
  - Cpu0.td
  - Cpu0ExpandPseudos.cpp
  - Cpu0ISelLowering.cpp
examples:
  - file: chapters/4.2-logic/examples/logic.c
    status: 27
shows: >-
  cpu0 run --chapter=4.2 chapters/4.2-logic/examples/logic.c
