# Cpu0Chapters reads the manifests and builds a learner's backend.
# Cpu0ChapterCommand is `cpu0 chapter`, which cuts the source into chapters.

configure_file(LearnerHooks.cmake "${CMAKE_ARCHIVE_OUTPUT_DIRECTORY}" COPYONLY)

cpu0_library(Cpu0Chapters Chapters.cpp Cut.cpp LearnerBackend.cpp
  ProjectBuild.cpp
  LIBRARIES Cpu0Tool)

set(archives Format ToolingInclusions ToolingCore Rewrite Lex Basic)
list(TRANSFORM archives REPLACE "(.+)" "${LLVM_LIB_DIR}/libclang\\1.a")
cpu0_library(Cpu0ChapterCommand ChapterCommand.cpp Export.cpp
  LIBRARIES Cpu0Chapters ${archives} LLVM frontendopenmp targetparser)
