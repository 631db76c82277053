# debian.sh and conda.sh are run by hand: docs/installing.md says how.

add_test(NAME install.moved
  COMMAND "${CMAKE_CURRENT_SOURCE_DIR}/moved.sh" "${PROJECT_BINARY_DIR}")
add_test(NAME install.manners COMMAND python3
  "${CMAKE_CURRENT_SOURCE_DIR}/manners.py" "${CMAKE_RUNTIME_OUTPUT_DIRECTORY}")
