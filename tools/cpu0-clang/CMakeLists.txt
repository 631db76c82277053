cpu0_executable(cpu0-clang Compile.cpp Learner.cpp Link.cpp Main.cpp
  Options.cpp
  HEADERS Cpu0CodeGenHeaders
  LIBRARIES Cpu0Clang Cpu0Assembler Cpu0Chapters
    Cpu0DagCapture Cpu0Lto Cpu0Runtime)
file(MAKE_DIRECTORY "${CMAKE_RUNTIME_OUTPUT_DIRECTORY}")
foreach(name cpu0-clang++ cpu0-ld.lto)
  file(CREATE_LINK cpu0-clang "${CMAKE_RUNTIME_OUTPUT_DIRECTORY}/${name}"
    SYMBOLIC)
endforeach()
