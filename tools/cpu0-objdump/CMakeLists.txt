cpu0_executable(cpu0-objdump Disassemble.cpp Headers.cpp Main.cpp
  LIBRARIES Cpu0Linker Cpu0MC Cpu0Tool)
