cpu0_executable(cpu0 Main.cpp Run.cpp LIBRARIES Cpu0Tool LLVM binaryformat)
