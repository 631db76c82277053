# Cpu0Classroom makes and checks a learner's workspace. Cpu0Grading does the same
# for a class, in a sandbox.

cpu0_library(Cpu0Classroom Edits.cpp Exercise.cpp Files.cpp Judge.cpp
  Process.cpp Sandbox.cpp Verify.cpp Versions.cpp Workspace.cpp
  LIBRARIES Cpu0ChapterCommand LLVM object)

find_package(LibArchive REQUIRED)
file(GLOB sources CONFIGURE_DEPENDS grading/*.cpp)
cpu0_library(Cpu0Grading ${sources}
  LIBRARIES Cpu0Classroom LibArchive::LibArchive)
