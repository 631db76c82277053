# The target `book` writes BUILD/book/. docs/writing.md explains how.

find_program(CPU0_SPHINX sphinx-build DOC "Sphinx, with MyST and Furo")
set(sphinx "${CPU0_SPHINX}" -b html -q -W --keep-going -j auto
  "-Dcpu0_tools=${CMAKE_RUNTIME_OUTPUT_DIRECTORY}" "-Dcpu0_llvm=${LLVM_BIN_DIR}")
if(NOT CPU0_SPHINX)
  set(sphinx sh -c "echo 'Install the packages of packages/book.txt, and run \
CMake again.' >&2 && false")
endif()

# Sphinx knows what each page was made from, and rebuilds those that are stale.
set(build_book ${sphinx} -d "${CMAKE_CURRENT_BINARY_DIR}/pages"
  "${CMAKE_CURRENT_SOURCE_DIR}" "${PROJECT_BINARY_DIR}/book")
add_custom_target(book COMMAND ${build_book}
  COMMENT "Building the book" USES_TERMINAL VERBATIM)
add_dependencies(book cpu0 cpu0-as cpu0-clang cpu0-exercise cpu0-ld cpu0-llc
  cpu0-objdump cpu0-opt cpu0-sim runtime-default)

# For the tests.
set(CPU0_SPHINX_COMMAND "${sphinx}" PARENT_SCOPE)
set(CPU0_BOOK_COMMAND "${build_book}" PARENT_SCOPE)
