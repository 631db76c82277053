cpu0_library(Cpu0Assembler Assembler.cpp LIBRARIES Cpu0Tool LLVM mcparser)
cpu0_executable(cpu0-as Main.cpp LIBRARIES Cpu0Assembler Cpu0MC)
