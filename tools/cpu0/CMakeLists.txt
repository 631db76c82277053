cpu0_executable(cpu0 Locate.cpp Main.cpp Run.cpp
  LIBRARIES Cpu0ChapterCommand Cpu0DagView Cpu0Tool LLVM binaryformat)
