cpu0_executable(cpu0-sim cpu0-sim.cpp Options.cpp
  LIBRARIES Cpu0Debugger Cpu0Runtime)
