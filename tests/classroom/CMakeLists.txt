set(environment "CPU0_BUILD=${PROJECT_BINARY_DIR}" PYTHONDONTWRITEBYTECODE=1)
foreach(part workspace uploads sandbox)
  add_test(NAME classroom.${part} COMMAND python3 -m unittest test_${part}
    WORKING_DIRECTORY "${CMAKE_CURRENT_SOURCE_DIR}")
  set_tests_properties(classroom.${part} PROPERTIES ENVIRONMENT "${environment}")
endforeach()

# The starter builds and fails, the solution passes, and the wrong answer fails.
add_test(NAME classroom.exercises COMMAND cpu0 exercise verify
  return-values add-to-sub relocation calling-convention)
add_test(NAME classroom.every-exercise COMMAND cpu0 exercise verify)
set_tests_properties(classroom.every-exercise PROPERTIES LABELS full
  TIMEOUT 7200)
