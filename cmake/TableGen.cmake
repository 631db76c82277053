# cpu0_tablegen(FILE.td GENERATOR OUTPUT...) runs each generator on the file,
# under the target Cpu0Tables. An output that comes out the same is left
# untouched, so that an edit to a pattern recompiles only the selector.
function(cpu0_tablegen description)
  set(outputs "")
  # TableGen can list what it reads, but not if a path has a space in it.
  file(GLOB_RECURSE inputs CONFIGURE_DEPENDS *.td)
  while(ARGN)
    list(POP_FRONT ARGN generator output)
    set(output "${CMAKE_CURRENT_BINARY_DIR}/${output}")
    list(APPEND outputs "${output}")
    set(options "")
    # With dagview/InstrumentPatterns.cmake, the selector tells what it matched.
    if(generator STREQUAL dag-isel AND COMMAND cpu0_instrument_patterns)
      cpu0_instrument_patterns("${output}.raw" "${output}")
      string(APPEND output .raw)
      set(options -instrument-coverage)
    endif()
    # Ninja must know every file that is written, or it leaves stale objects.
    set(parts "")
    if(generator STREQUAL register-info)
      foreach(part Enums MCDesc Header TargetDesc)
        string(REGEX REPLACE "\\.inc$" "${part}.inc" part "${output}")
        list(APPEND parts "${part}")
      endforeach()
    endif()
    add_custom_command(OUTPUT "${output}" ${parts}
      COMMAND "${LLVM_BIN_DIR}/llvm-tblgen" -gen-${generator} ${options}
        -I "${CMAKE_CURRENT_SOURCE_DIR}" -I "${LLVM_INCLUDE_DIR}"
        "${CMAKE_CURRENT_SOURCE_DIR}/${description}"
        --write-if-changed -o "${output}"
      DEPENDS ${inputs}
      COMMENT "Running TableGen's ${generator} generator" VERBATIM)
  endwhile()
  add_custom_target(Cpu0Tables DEPENDS ${outputs})
endfunction()
