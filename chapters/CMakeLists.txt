# Cpu0Chapters reads the manifests and builds a learner's backend.
# Cpu0ChapterCommand is `cpu0 chapter`, which cuts the source into chapters.

set(hooks "${CMAKE_ARCHIVE_OUTPUT_DIRECTORY}/LearnerHooks.cmake")
configure_file(LearnerHooks.cmake.in "${hooks}" @ONLY)

cpu0_library(Cpu0Chapters Chapters.cpp Cut.cpp LearnerBackend.cpp
  LIBRARIES Cpu0Tool)
target_compile_definitions(Cpu0Chapters PRIVATE
  CPU0_SOURCE_DIR="${PROJECT_SOURCE_DIR}" CPU0_CMAKE="${CMAKE_COMMAND}"
  CPU0_LEARNER_HOOKS="${hooks}")

set(archives Format ToolingInclusions ToolingCore Rewrite Lex Basic)
list(TRANSFORM archives REPLACE "(.+)" "${LLVM_LIB_DIR}/libclang\\1.a")
cpu0_library(Cpu0ChapterCommand ChapterCommand.cpp Export.cpp
  LIBRARIES Cpu0Chapters ${archives} LLVM frontendopenmp targetparser)
target_compile_definitions(Cpu0ChapterCommand PRIVATE
  CPU0_LLVM_CONFIG="${LLVM_CONFIG}" CPU0_LEARNER_HOOKS="${hooks}")
