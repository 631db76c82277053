cpu0_executable(cpu0-ld Main.cpp LIBRARIES Cpu0Linker Cpu0MC Cpu0Tool)
