# The parser and what encodes its output are compiled again under the
# sanitizers, and take the place of the library's.
set(backend "${PROJECT_SOURCE_DIR}/backend")
file(GLOB parser "${backend}/AsmParser/*.cpp")
add_executable(cpu0-as-fuzzer Fuzzer.cpp ${parser}
  "${backend}/MCTargetDesc/Cpu0AsmBackend.cpp")
cpu0_fuzzer(cpu0-as-fuzzer)
target_link_libraries(cpu0-as-fuzzer PRIVATE Cpu0Assembler Cpu0MC)
set_target_properties(cpu0-as-fuzzer PROPERTIES UNITY_BUILD ON
  EXPORT_COMPILE_COMMANDS OFF)
