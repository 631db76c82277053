cpu0_unit_test(simulator-tests EnginesTest.cpp RandomProgram.cpp
  LIBRARIES Cpu0Debugger)

# For tests/simulator, which runs these programs on the Verilog core.
cpu0_executable(cpu0-random-program PrintRandomProgram.cpp RandomProgram.cpp)
add_dependencies(test-programs cpu0-random-program)
