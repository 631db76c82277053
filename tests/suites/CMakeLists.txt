# Each suite is a quick test, and a long one for `./cpu0 test --full`.

function(cpu0_suite_test name)
  add_test(NAME ${name} WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}/tests"
    COMMAND python3 -m suites --build "${PROJECT_BINARY_DIR}" ${ARGN})
endfunction()

foreach(suite own libraries torture exceptions builtins libcxxabi csmith stress)
  cpu0_suite_test(suite.${suite} ${suite})
  cpu0_suite_test(full.${suite} ${suite} --full)
  set_tests_properties(full.${suite} PROPERTIES LABELS full TIMEOUT 14400)
endforeach()
cpu0_suite_test(full.exclusions --stock)
set_tests_properties(full.exclusions PROPERTIES LABELS full)
