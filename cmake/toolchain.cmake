# Cross-compiles a CMake project for Cpu0, and runs its tests on the simulator:
#
#   cmake -B build --toolchain "$(cpu0 where toolchain-file)"
#
# That is the copy of this file at the top of the toolchain's folder.

set(CMAKE_SYSTEM_NAME Generic)
set(CMAKE_SYSTEM_PROCESSOR cpu0)

set(CMAKE_C_COMPILER "${CMAKE_CURRENT_LIST_DIR}/bin/cpu0-clang")
set(CMAKE_CXX_COMPILER "${CMAKE_CURRENT_LIST_DIR}/bin/cpu0-clang++")
set(CMAKE_ASM_COMPILER "${CMAKE_C_COMPILER}")
set(CMAKE_AR "${CMAKE_CURRENT_LIST_DIR}/lib/llvm/bin/llvm-ar" CACHE FILEPATH "")
set(CMAKE_RANLIB "${CMAKE_CURRENT_LIST_DIR}/lib/llvm/bin/llvm-ranlib"
  CACHE FILEPATH "")
set(CMAKE_CXX_SCAN_FOR_MODULES OFF) # There is no clang-scan-deps for Cpu0.

set(CMAKE_CROSSCOMPILING_EMULATOR
  "${CMAKE_CURRENT_LIST_DIR}/source/cmake/emulate.sh"
  "${CMAKE_CURRENT_LIST_DIR}/bin/cpu0-sim")

# The host's programs are of use, but not its libraries.
list(APPEND CMAKE_FIND_ROOT_PATH "${CMAKE_CURRENT_LIST_DIR}/runtime")
set(CMAKE_FIND_ROOT_PATH_MODE_PROGRAM NEVER)
set(CMAKE_FIND_ROOT_PATH_MODE_LIBRARY ONLY)
set(CMAKE_FIND_ROOT_PATH_MODE_INCLUDE ONLY)
set(CMAKE_FIND_ROOT_PATH_MODE_PACKAGE ONLY)
