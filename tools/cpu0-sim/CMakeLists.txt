cpu0_executable(cpu0-sim cpu0-sim.cpp LIBRARIES Cpu0Simulator Cpu0Tool)
