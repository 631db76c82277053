title: Shorter addresses
goal: |
  Put the lower half of an address, and constant parts of an index, into the load
  or store that uses it.
files:
  - Cpu0FoldAddresses.cpp
regions:
  - Cpu0.h
  - Cpu0TargetMachine.cpp
examples:
  - file: chapters/13.4-addresses/examples/counter.c
    options: -O2
    status: 100
shows: >-
  cpu0 run --chapter=13.4 --stats -O2 chapters/13.4-addresses/examples/counter.c
