cpu0_executable(cpu0-clang Compile.cpp Learner.cpp Link.cpp Main.cpp
  Options.cpp
  HEADERS Cpu0CodeGenHeaders
  LIBRARIES Cpu0Clang Cpu0Assembler Cpu0Chapters
    Cpu0DagCapture Cpu0Lto Cpu0Runtime)
# The C library's malloc takes a tenth of an optimised compilation.
find_library(CPU0_JEMALLOC libjemalloc.a)
if(CPU0_JEMALLOC)
  target_link_libraries(cpu0-clang PRIVATE "${CPU0_JEMALLOC}")
  target_link_options(cpu0-clang PRIVATE LINKER:--undefined=mallctl)
endif()
file(MAKE_DIRECTORY "${CMAKE_RUNTIME_OUTPUT_DIRECTORY}")
foreach(name cpu0-clang++ cpu0-ld.lto)
  file(CREATE_LINK cpu0-clang "${CMAKE_RUNTIME_OUTPUT_DIRECTORY}/${name}"
    SYMBOLIC)
endforeach()
