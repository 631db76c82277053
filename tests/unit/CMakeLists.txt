# GoogleTest programs: a folder for each library, which calls cpu0_unit_test.

find_package(GTest QUIET)
if(NOT GTest_FOUND)
  add_test(NAME unit COMMAND sh -c
    "echo 'GoogleTest is missing: install libgtest-dev, then run CMake again'; false")
  return()
endif()

# Takes the arguments of cpu0_executable.
function(cpu0_unit_test name)
  cpu0_executable(${name} ${ARGN})
  target_link_libraries(${name} PRIVATE GTest::gtest_main)
  set_target_properties(${name} PROPERTIES
    RUNTIME_OUTPUT_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}")
  add_dependencies(test-programs ${name})
  add_test(NAME unit.${name} COMMAND ${name})
endfunction()

file(GLOB folders CONFIGURE_DEPENDS */CMakeLists.txt)
foreach(folder IN LISTS folders)
  cmake_path(GET folder PARENT_PATH folder)
  add_subdirectory("${folder}")
endforeach()
