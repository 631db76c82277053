# A build tree and an install have one layout, which tools/common/Paths.h reads:
#
#   bin/       the commands
#   lib/       their libraries, for learners' projects, and a link to LLVM
#   backend/   the headers that TableGen wrote; linker/ has one more
#   runtime/   the C and C++ libraries for Cpu0, with their headers and sources
#   source/    the parts of our source that commands read
#   book/      the book
#   toolchain.cmake, for projects that cross-compile
#
# Compiling, linking and simulating need only bin/ and runtime/.

set(CPU0_SOURCE_PARTS .clang-format backend chapters classroom cmake dagview
  lbdex linker runtime simulator tools)

# A link for each part, so that a command that reads any other fails here too.
file(MAKE_DIRECTORY "${PROJECT_BINARY_DIR}/source" "${PROJECT_BINARY_DIR}/lib")
foreach(part IN LISTS CPU0_SOURCE_PARTS)
  file(CREATE_LINK "${PROJECT_SOURCE_DIR}/${part}"
    "${PROJECT_BINARY_DIR}/source/${part}" SYMBOLIC)
endforeach()

configure_file(cmake/toolchain.cmake "${PROJECT_BINARY_DIR}" COPYONLY)
file(CREATE_LINK "${LLVM_PREFIX}" "${PROJECT_BINARY_DIR}/lib/llvm" SYMBOLIC)
