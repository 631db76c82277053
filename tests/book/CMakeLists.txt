find_program(CPU0_PYTHON python3 HINTS /usr/bin)
set(here "${CMAKE_CURRENT_SOURCE_DIR}")

add_test(NAME book.build COMMAND ${CPU0_BOOK_COMMAND})
set_tests_properties(book.build PROPERTIES FIXTURES_SETUP book)
add_test(NAME book.pages COMMAND "${CPU0_PYTHON}" "${here}/pages.py"
  "${PROJECT_BINARY_DIR}")
set_tests_properties(book.pages PROPERTIES FIXTURES_REQUIRED book)

add_test(NAME book.stale COMMAND "${CPU0_PYTHON}" "${here}/stale.py"
  ${CPU0_SPHINX_COMMAND})

# The same book, with the commands that compile an exported backend.
add_test(NAME book.rebuilds COMMAND ${CPU0_SPHINX_COMMAND} -Dcpu0_rebuilds=1
  "${PROJECT_SOURCE_DIR}/docs" rebuilds)
set_tests_properties(book.rebuilds PROPERTIES LABELS full TIMEOUT 3600)
