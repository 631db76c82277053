add_test(NAME simulator.verilog COMMAND
  "${CMAKE_CURRENT_SOURCE_DIR}/verilog-full.sh" "${CMAKE_RUNTIME_OUTPUT_DIRECTORY}")
set_tests_properties(simulator.verilog PROPERTIES LABELS full)

# The parsers are compiled again under the sanitizers, and take the place of the
# library's. The precompiled headers do not suit these flags.
set(parsers HexImage.cpp Loader.cpp debugger/Expression.cpp)
list(TRANSFORM parsers PREPEND "${PROJECT_SOURCE_DIR}/simulator/")
cpu0_executable(cpu0-sim-fuzzer Fuzzer.cpp ${parsers} LIBRARIES Cpu0Debugger)
set_target_properties(cpu0-sim-fuzzer PROPERTIES DISABLE_PRECOMPILE_HEADERS ON)
cpu0_fuzzer(cpu0-sim-fuzzer)
