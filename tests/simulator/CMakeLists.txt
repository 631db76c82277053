add_test(NAME simulator.verilog COMMAND
  "${CMAKE_CURRENT_SOURCE_DIR}/verilog-full.sh" "${CMAKE_RUNTIME_OUTPUT_DIRECTORY}")
set_tests_properties(simulator.verilog PROPERTIES LABELS full)
