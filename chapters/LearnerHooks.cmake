# An exported backend includes this, if it can, to have its DAGs captured and its
# failures to select explained. It is copied to the toolchain's lib/.

set(libraries "${CMAKE_CURRENT_LIST_DIR}")
include("${libraries}/../source/dagview/InstrumentPatterns.cmake")
string(TOLOWER "${PROJECT_NAME}" target)
if(NOT target STREQUAL cpu0) # It was renamed, along with its CMake functions.
  function(${target}_instrument_patterns)
    cpu0_instrument_patterns(${ARGN})
  endfunction()
endif()

add_library(DagCapture INTERFACE)
target_link_libraries(DagCapture INTERFACE
  "${libraries}/libCpu0DagCapture.a" "${libraries}/libCpu0DagNames.a")
target_link_options(DagCapture INTERFACE "@${libraries}/Cpu0DagCapture.wraps")
