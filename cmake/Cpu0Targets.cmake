# How every library and tool is compiled and linked.

set(CMAKE_CXX_STANDARD 17)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/bin")
set(CMAKE_ARCHIVE_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/lib")

# The time goes into LLVM's code, which is already optimised, so -O1 is enough.
if(NOT CMAKE_BUILD_TYPE)
  add_compile_options(-O1)
endif()
add_compile_options(-fno-exceptions -fno-pie -Wall -Wextra
  -Wno-unused-parameter -Wno-missing-field-initializers)
option(CPU0_WERROR "Treat the compiler's warnings as errors" OFF)
if(CPU0_WERROR)
  add_compile_options(-Werror)
endif()
# LLVM's classes have another layout with assertions on, and the packaged
# libraries have them off.
add_compile_definitions(NDEBUG)
include_directories("${PROJECT_SOURCE_DIR}")
include_directories(SYSTEM "${LLVM_INCLUDE_DIR}")

# A tool with nothing to relocate and few libraries to load starts in a
# millisecond or two.
add_link_options(-fuse-ld=lld -no-pie -static-libstdc++ -static-libgcc
  LINKER:--gc-sections LINKER:--as-needed)

# A package's headers bear the date on which it was made, so Ninja can miss an
# update, and Clang then refuses the precompiled headers. dpkg's list of the
# package's files has the date of the update.
if(CMAKE_CXX_COMPILER_ID STREQUAL Clang)
  foreach(package linux-libc-dev libc6-dev libstdc++-*-dev
          llvm-${CPU0_LLVM_MAJOR}-dev)
    set(stem "/var/lib/dpkg/info/${package}")
    file(GLOB lists "${stem}.list" "${stem}:*.list")
    foreach(list IN LISTS lists)
      add_compile_options("SHELL:-Xclang \"-fdepfile-entry=${list}\"")
    endforeach()
  endforeach()
endif()

# Declares headers that are compiled once, for all the targets that name NAME
# after HEADERS. LLVM's headers take far longer to compile than our code does.
function(cpu0_precompiled_headers name)
  set(empty "${CMAKE_CURRENT_BINARY_DIR}/${name}.cpp")
  file(CONFIGURE OUTPUT "${empty}" CONTENT "")
  add_library(${name} OBJECT "${empty}")
  list(TRANSFORM ARGN REPLACE "(.+)" "<\\1>")
  target_precompile_headers(${name} PRIVATE ${ARGN})
endfunction()

# cpu0_library and cpu0_executable take:
#   NAME [OBJECT] SOURCE...
#   HEADERS NAME       precompiled headers (default: Cpu0SupportHeaders)
#   LIBRARIES NAME...  targets and system libraries to link
#   LLVM NAME...       components, as `llvm-config --components` lists them
function(cpu0_library name)
  cmake_parse_arguments(ARG OBJECT "" "" ${ARGN})
  if(ARG_OBJECT)
    add_library(${name} OBJECT)
  else()
    add_library(${name} STATIC)
  endif()
  cpu0_describe_target(${name} ${ARG_UNPARSED_ARGUMENTS})
endfunction()

function(cpu0_executable name)
  add_executable(${name})
  cpu0_describe_target(${name} ${ARGN})
endfunction()

function(cpu0_describe_target name)
  cmake_parse_arguments(ARG "" HEADERS "LIBRARIES;LLVM" ${ARGN})
  if(NOT ARG_HEADERS)
    set(ARG_HEADERS Cpu0SupportHeaders)
  endif()
  target_sources(${name} PRIVATE ${ARG_UNPARSED_ARGUMENTS})
  target_precompile_headers(${name} REUSE_FROM ${ARG_HEADERS})
  cpu0_llvm_config(archives --link-static --libnames support ${ARG_LLVM})
  # Packaged LLVM names Polly's archives but does not ship them.
  list(FILTER archives EXCLUDE REGEX Polly)
  list(TRANSFORM archives PREPEND "${LLVM_LIB_DIR}/")
  target_link_libraries(${name} PUBLIC ${ARG_LIBRARIES} ${archives}
    libz.a libzstd.a)
endfunction()
