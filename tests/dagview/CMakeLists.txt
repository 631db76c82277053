# The finished backend selects everything, so the report on a failure is tested
# with an llc whose selector has the unfinished patterns of Inputs/Unfinished.td.

set(backend "${PROJECT_SOURCE_DIR}/backend")
set(description "${CMAKE_CURRENT_SOURCE_DIR}/Inputs/Unfinished.td")
add_custom_command(OUTPUT selector.raw
  COMMAND "${LLVM_BIN_DIR}/llvm-tblgen" -gen-dag-isel -instrument-coverage
    -I "${backend}" -I "${LLVM_INCLUDE_DIR}" "${description}"
    -o "${CMAKE_CURRENT_BINARY_DIR}/selector.raw" -d selector.d
  DEPENDS "${description}" DEPFILE selector.d VERBATIM)
cpu0_instrument_patterns(selector.raw Cpu0GenDAGISel.inc)

cpu0_executable(unfinished-llc Cpu0GenDAGISel.inc
  "${backend}/Cpu0ISelDAGToDAG.cpp" "${PROJECT_SOURCE_DIR}/tools/cpu0-llc/Main.cpp"
  HEADERS Cpu0CodeGenHeaders LIBRARIES Cpu0LlcDriver Cpu0CodeGen)
target_include_directories(unfinished-llc BEFORE PRIVATE
  "${CMAKE_CURRENT_BINARY_DIR}")
set_target_properties(unfinished-llc PROPERTIES EXPORT_COMPILE_COMMANDS OFF
  RUNTIME_OUTPUT_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}")
add_dependencies(test-programs unfinished-llc)
