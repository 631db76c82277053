cpu0_executable(cpu0-elf2hex Main.cpp LIBRARIES Cpu0Linker Cpu0Tool)
