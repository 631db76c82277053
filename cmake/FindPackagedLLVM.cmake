# Finds LLVM 22 through llvm-config. Include it before project(): it makes
# LLVM's own Clang the default compiler, which builds this code twice as fast
# as GCC does.
#
# LLVM's CMake package is no use here. Its targets link the shared library,
# which triples the start-up time of a tool and cannot be watched by the DAG
# capture, and they name libraries that the packages leave out.

set(CPU0_LLVM_MAJOR 22)
set(how_to_install "On Debian: apt-get install llvm-${CPU0_LLVM_MAJOR}-dev. \
Elsewhere, install LLVM ${CPU0_LLVM_MAJOR} with its static libraries and give \
CMake -DLLVM_CONFIG=/path/to/llvm-config.")

# An active conda environment with Clang's libraries comes before the system.
if(EXISTS "$ENV{CONDA_PREFIX}/lib/libclangCodeGen.a")
  find_program(LLVM_CONFIG llvm-config PATHS "$ENV{CONDA_PREFIX}/bin"
    NO_DEFAULT_PATH)
endif()
find_program(LLVM_CONFIG NAMES llvm-config-${CPU0_LLVM_MAJOR} llvm-config
  DOC "The llvm-config of the LLVM to build against")

# Sets VARIABLE to the list that llvm-config prints for the other arguments.
function(cpu0_llvm_config variable)
  execute_process(COMMAND "${LLVM_CONFIG}" ${ARGN} RESULT_VARIABLE status
    OUTPUT_VARIABLE output OUTPUT_STRIP_TRAILING_WHITESPACE)
  if(NOT status EQUAL 0)
    message(FATAL_ERROR
      "LLVM ${CPU0_LLVM_MAJOR} is missing or incomplete. ${how_to_install}")
  endif()
  separate_arguments(output UNIX_COMMAND "${output}")
  set(${variable} "${output}" PARENT_SCOPE)
endfunction()

cpu0_llvm_config(LLVM_VERSION --version)
if(NOT LLVM_VERSION MATCHES "^${CPU0_LLVM_MAJOR}\\.")
  set(wrong "${LLVM_CONFIG}")
  unset(LLVM_CONFIG CACHE) # Look again next time.
  message(FATAL_ERROR "${wrong} is LLVM ${LLVM_VERSION}, but this project "
    "needs LLVM ${CPU0_LLVM_MAJOR}. ${how_to_install}")
endif()
cpu0_llvm_config(LLVM_PREFIX --prefix)
cpu0_llvm_config(LLVM_BIN_DIR --bindir)
cpu0_llvm_config(LLVM_LIB_DIR --libdir)
cpu0_llvm_config(LLVM_INCLUDE_DIR --includedir)

# conda's Clang has its own C library, which the system's packages do not suit.
if(EXISTS "${LLVM_PREFIX}/conda-meta")
  set(CMAKE_FIND_ROOT_PATH "${LLVM_PREFIX}")
  foreach(kind INCLUDE LIBRARY PACKAGE)
    set(CMAKE_FIND_ROOT_PATH_MODE_${kind} ONLY)
  endforeach()
  set(CMAKE_FIND_ROOT_PATH_MODE_PROGRAM NEVER)
endif()

if(NOT CMAKE_CXX_COMPILER AND NOT DEFINED ENV{CXX}
   AND EXISTS "${LLVM_BIN_DIR}/clang++")
  set(CMAKE_CXX_COMPILER "${LLVM_BIN_DIR}/clang++")
endif()
