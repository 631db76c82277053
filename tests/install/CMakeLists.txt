# debian.sh and conda.sh are run by hand: docs/installing.md says how.

add_test(NAME install.moved
  COMMAND "${CMAKE_CURRENT_SOURCE_DIR}/moved.sh" "${PROJECT_BINARY_DIR}")
# The book must not change while it is being copied.
set_tests_properties(install.moved PROPERTIES DEPENDS book.build)
add_test(NAME install.manners COMMAND python3
  "${CMAKE_CURRENT_SOURCE_DIR}/manners.py" "${CMAKE_RUNTIME_OUTPUT_DIRECTORY}")
