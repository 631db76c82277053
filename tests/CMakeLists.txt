# Each folder with a lit.local.cfg is a lit suite, and one CTest test. Tests
# labelled "full" are the long ones, which `./cpu0 test --full` adds.

# All of lib/ is installed.
set(CMAKE_ARCHIVE_OUTPUT_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}")

configure_file(lit.site.cfg.py.in lit.site.cfg.py @ONLY)
file(GLOB suites CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}"
  */lit.local.cfg)
foreach(suite IN LISTS suites)
  cmake_path(GET suite PARENT_PATH suite)
  add_test(NAME lit.${suite} COMMAND "${LLVM_BIN_DIR}/lit" --succinct --verbose
    "${CMAKE_CURRENT_BINARY_DIR}/${suite}")
endforeach()

# Programs that only the tests need are left out of the default build: whatever
# they need hangs from this target.
add_custom_target(test-programs)
add_dependencies(test-programs runtime-refresh)

# Makes a program a libFuzzer that stops at the first fault.
function(cpu0_fuzzer name)
  set(sanitizers -fsanitize=fuzzer,address,undefined -fno-sanitize=vptr
    -fno-sanitize-recover=all)
  target_compile_options(${name} PRIVATE -O0 ${sanitizers})
  target_link_options(${name} PRIVATE ${sanitizers})
  add_dependencies(test-programs ${name})
endfunction()

file(GLOB folders CONFIGURE_DEPENDS */CMakeLists.txt)
foreach(folder IN LISTS folders)
  cmake_path(GET folder PARENT_PATH folder)
  add_subdirectory("${folder}" EXCLUDE_FROM_ALL)
endforeach()
