cpu0_executable(load-objects LoadObjects.cpp LIBRARIES Cpu0Linker Cpu0Tool)

# The fuzzer has its own copy of the code under test. In a few large units and
# unoptimised, that compiles several times as fast.
get_target_property(sources Cpu0Linker SOURCES)
list(FILTER sources INCLUDE REGEX "\\.cpp$")
list(TRANSFORM sources PREPEND "${PROJECT_SOURCE_DIR}/linker/")
set(objdump "${PROJECT_SOURCE_DIR}/tools/cpu0-objdump")
add_executable(fuzz-linker Fuzz.cpp ${sources}
  "${objdump}/Disassemble.cpp" "${objdump}/Headers.cpp")
set_target_properties(fuzz-linker PROPERTIES
  UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0 EXPORT_COMPILE_COMMANDS OFF)
set_source_files_properties("${PROJECT_SOURCE_DIR}/linker/ArchSparc.cpp"
  "${PROJECT_SOURCE_DIR}/linker/ArchCpu0.cpp"
  PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
cpu0_fuzzer(fuzz-linker)
target_compile_options(fuzz-linker PRIVATE -w)
target_compile_definitions(fuzz-linker PRIVATE CPU0_VERSION=""
  _GLIBCXX_ASSERTIONS)
target_include_directories(fuzz-linker PRIVATE "${PROJECT_BINARY_DIR}/linker")
target_link_libraries(fuzz-linker PRIVATE Cpu0Linker Cpu0MC)

add_dependencies(test-programs load-objects)
