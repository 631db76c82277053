# Each chapter's own lit tests, run at that chapter.
configure_file(lit.site.cfg.py.in lit.site.cfg.py @ONLY)
add_test(NAME lit.chapters COMMAND "${LLVM_BIN_DIR}/lit" --succinct --verbose
  "${CMAKE_CURRENT_BINARY_DIR}")

find_program(CPU0_PYTHON python3 HINTS /usr/bin) # Debian's has python3-yaml.
set(check "${CPU0_PYTHON}" "${CMAKE_CURRENT_SOURCE_DIR}/check.py" "${PROJECT_BINARY_DIR}")
add_test(NAME chapters.examples COMMAND ${check} examples)
add_test(NAME chapters.source COMMAND ${check} source)
add_test(NAME chapters.exports COMMAND ${check} exports 3.4 9.2 last)
add_test(NAME chapters.every-export COMMAND ${check} exports)
add_test(NAME chapters.learner COMMAND ${check} learner)
set_tests_properties(chapters.every-export PROPERTIES LABELS full TIMEOUT 7200)
