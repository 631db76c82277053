title: Fuller delay slots
goal: |
  Fill a slot from where the branch goes, when nothing before it will do, and
  call with bal when nothing will.
files:
  - Cpu0FillFromAfter.cpp
regions:
  - Cpu0DelaySlotFiller.cpp
  - Cpu0DelaySlots.h
examples:
  - file: chapters/13.5-delay-slots/examples/search.c
    options: -O2
    status: 77
shows: >-
  cpu0 run --chapter=13.5 --stats -O2 chapters/13.5-delay-slots/examples/search.c
