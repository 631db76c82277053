# The C and C++ libraries for Cpu0, and the host library that finds them.
# docs/runtime.md explains when a variant is built and rebuilt.

set(here "${CMAKE_CURRENT_SOURCE_DIR}")
set(out "${CMAKE_CURRENT_BINARY_DIR}")

cpu0_library(Cpu0Runtime Runtime.cpp StartUp.cpp LIBRARIES Cpu0Linker Cpu0Tool)

set(CPU0_NEWLIB_SOURCE "" CACHE PATH
  "An unpacked newlib 3.3, in place of Debian's")
set(CPU0_LLVM_SOURCE "" CACHE PATH
  "An unpacked llvm-project ${CPU0_LLVM_MAJOR}, in place of Debian's")
add_custom_command(OUTPUT sources.stamp
  COMMAND "${here}/fetch-sources.sh" "${out}" ${CPU0_LLVM_MAJOR}
    "${CPU0_NEWLIB_SOURCE}" "${CPU0_LLVM_SOURCE}"
  COMMAND touch sources.stamp
  DEPENDS fetch-sources.sh
  COMMENT "Fetching the sources of newlib, compiler-rt and libc++" VERBATIM)

# With these links, the rules hold relative paths only, which need no quoting.
file(CREATE_LINK ../source/runtime "${out}/cpu0" SYMBOLIC)
file(CREATE_LINK ../lib/llvm/bin/llvm-ar "${out}/ar" SYMBOLIC)

# With copies of Clang's headers and ours, compiling needs no other folder.
file(COPY "${LLVM_LIB_DIR}/clang/${CPU0_LLVM_MAJOR}/include/"
  DESTINATION "${out}/clang/include")

file(GLOB_RECURSE guest_sources CONFIGURE_DEPENDS
  arithmetic/* include/* libc/* libm/* port/* unwind/*)
# Changes when a file is renamed or removed, which no date shows.
file(CONFIGURE OUTPUT sources.txt CONTENT "${guest_sources}")
add_custom_command(OUTPUT rules.stamp
  COMMAND "${CMAKE_COMMAND}" -P "${here}/Libraries.cmake"
  COMMAND rm -rf include
  COMMAND cp -r "${here}/include" .
  COMMAND find . -maxdepth 2 -name *.ready -delete
  COMMAND touch rules.stamp
  DEPENDS sources.stamp "${out}/sources.txt" ${guest_sources} Libraries.cmake
    NinjaRules.cmake
  COMMENT "Writing the rules for the run-time libraries" VERBATIM)
add_custom_target(runtime-rules DEPENDS rules.stamp)
add_dependencies(Cpu0Runtime runtime-rules)

# The default variant is part of the build. It comes after the compiler but does
# not depend on it, so that an edit to the backend can be tried in seconds.
set(build_default "${here}/build-variant.sh" "${out}" eb-cpu032II c)
add_custom_command(OUTPUT eb-cpu032II/c.ready COMMAND ${build_default}
  DEPENDS rules.stamp COMMENT "Building the C library" USES_TERMINAL VERBATIM)
add_custom_target(runtime-default ALL DEPENDS eb-cpu032II/c.ready)
add_dependencies(runtime-default runtime-rules cpu0-clang)

# The tests ask for this target. Once the marks are gone, each variant's next
# use asks Ninja, whose rules do depend on the compiler.
add_custom_command(OUTPUT refresh.stamp
  COMMAND find . -maxdepth 2 -name *.ready -delete
  COMMAND ${build_default}
  COMMAND touch refresh.stamp
  DEPENDS cpu0-clang
  COMMENT "Bringing the C library up to date" USES_TERMINAL VERBATIM)
add_custom_target(runtime-refresh DEPENDS refresh.stamp)
add_dependencies(runtime-refresh runtime-default)
