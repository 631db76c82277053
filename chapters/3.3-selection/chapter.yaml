title: Instruction selection
goal: |
  Match pieces of the DAG with patterns, starting with small constants, loads
  and stores.
files:
  - Cpu0InstrInfo.td
  - Cpu0ISelDAGToDAG.cpp
  - Cpu0Spill.cpp
regions:
  - CMakeLists.txt
  - Cpu0.h
  - Cpu0.td
  - Cpu0InstrInfo.h
  - Cpu0TargetMachine.cpp
shows: >-
  cpu0-llc --chapter=3.3 -o - chapters/3.3-selection/tests/load-store.ll
