# `cpack` makes a tarball, and on Debian a .deb, in BUILD/packages.

set(CPACK_PACKAGE_NAME cpu0)
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY
  "Compiler toolchain for learning how an LLVM backend works")
set(CPACK_PACKAGE_DESCRIPTION "\
An LLVM backend for a small RISC CPU that grows chapter by chapter, with Clang,
a linker, a simulator, a picture of each step of lowering, a book and exercises.")
set(CPACK_PACKAGE_CONTACT "The Cpu0 project" CACHE STRING
  "The maintainer that the .deb names")
set(CPACK_PACKAGE_DIRECTORY "${PROJECT_BINARY_DIR}/packages")
set(CPACK_PACKAGE_FILE_NAME
  cpu0-${PROJECT_VERSION}-linux-${CMAKE_SYSTEM_PROCESSOR})
set(CPACK_STRIP_FILES ON)
set(CPACK_VERBATIM_VARIABLES ON)
set(CPACK_INSTALL_COMMANDS
  "\"${CMAKE_COMMAND}\" --build \"${PROJECT_BINARY_DIR}\" --target dist")

set(CPACK_GENERATOR TGZ)
if(CPU0_USES_DEBIAN)
  list(APPEND CPACK_GENERATOR DEB)
endif()

# CPack can find the C library's version itself, but takes minutes to.
execute_process(COMMAND getconf GNU_LIBC_VERSION OUTPUT_VARIABLE libc)
string(REGEX MATCH "[0-9.]+" libc "${libc}")
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS packages/run.txt)
file(STRINGS packages/run.txt needed REGEX "^[a-z]")
string(JOIN ", " CPACK_DEBIAN_PACKAGE_DEPENDS "libc6 (>= ${libc})" ${needed})

set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION devel)
set(CPACK_DEBIAN_COMPRESSION_TYPE zstd)
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "bash-completion, xdg-utils")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "verilator, g++, make")
include(CPack)
