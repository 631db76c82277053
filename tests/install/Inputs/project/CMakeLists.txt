# A user's project, which knows nothing of Cpu0.
cmake_minimum_required(VERSION 3.25)
project(Count C)

find_library(HOST_LIBRARY z)
if(HOST_LIBRARY)
  message(FATAL_ERROR "${HOST_LIBRARY} is not for this target")
endif()

add_library(count STATIC count.c)
add_executable(count-letters main.c)
target_link_libraries(count-letters count)

enable_testing()
add_test(NAME counts COMMAND count-letters --stats "two words")
set_tests_properties(counts PROPERTIES
  PASS_REGULAR_EXPRESSION "^16 letters, and 32-bit pointers")
add_test(NAME fails COMMAND count-letters)
set_tests_properties(fails PROPERTIES WILL_FAIL ON)

if(WITH_CXX)
  enable_language(CXX)
  add_executable(throw throw.cpp)
  add_test(NAME throws COMMAND throw)
endif()
