cpu0_executable(cpu0-grade Main.cpp LIBRARIES Cpu0Grading)
