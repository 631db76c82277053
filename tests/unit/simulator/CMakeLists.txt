cpu0_unit_test(simulator-tests EnginesTest.cpp RandomProgram.cpp
  LIBRARIES Cpu0Simulator)
