# Cpu0DagCapture records code generation inside any llc that links it, and
# Cpu0DagView is `cpu0 dag`, which draws the record.

cpu0_library(Cpu0DagNames Names.cpp)

file(GLOB capture_sources CONFIGURE_DEPENDS capture/*.cpp)
cpu0_library(Cpu0DagCapture ${capture_sources}
  HEADERS Cpu0CodeGenHeaders
  LIBRARIES Cpu0DagNames
  LLVM asmprinter selectiondag)

# Wrap each mangled name that Hooks.cpp quotes. The options go in a file beside
# the library, for projects outside this build to use too.
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS capture/Hooks.cpp)
file(READ capture/Hooks.cpp hooks)
string(REGEX REPLACE "\"\n *\"" "" hooks "${hooks}")
string(REGEX MATCHALL "\"_ZN[A-Za-z0-9_]+" wraps "${hooks}")
list(TRANSFORM wraps REPLACE "\"" "-Wl,--wrap=")
list(JOIN wraps "\n" wraps)
set(wrap_file "${CMAKE_ARCHIVE_OUTPUT_DIRECTORY}/Cpu0DagCapture.wraps")
file(CONFIGURE OUTPUT "${wrap_file}" CONTENT "${wraps}\n")
target_link_options(Cpu0DagCapture INTERFACE "@${wrap_file}")

# A module comes after those whose classes and constants it needs as it loads.
set(modules dom records stages relatives state viewport listings graph
  allocation details search stage render controls main)
list(TRANSFORM modules REPLACE ".+" "${CMAKE_CURRENT_SOURCE_DIR}/page/\\0.js")
add_custom_command(OUTPUT PageTemplate.inc
  COMMAND "${CMAKE_COMMAND}" "-DMODULES=${modules}" -DOUTPUT=PageTemplate.inc
    -P "${CMAKE_CURRENT_SOURCE_DIR}/EmbedPage.cmake"
  DEPENDS EmbedPage.cmake page/index.html page/frame.css page/views.css
    ${modules}
  COMMENT "Embedding the DAG explorer's page" VERBATIM)

cpu0_library(Cpu0DagView Compile.cpp DagCommand.cpp Layout.cpp Options.cpp
  OutputFolder.cpp Page.cpp PageTemplate.inc PatternChapter.cpp Recording.cpp
  Shape.cpp TextFormat.cpp
  LIBRARIES Cpu0Chapters Cpu0DagNames Cpu0Tool)
target_include_directories(Cpu0DagView PRIVATE "${CMAKE_CURRENT_BINARY_DIR}")
