# Clang's own CMake package would link the shared LLVM.
set(archives CodeGen Frontend Driver Options Parse Serialization Sema APINotes
  Edit Support Analysis AnalysisLifetimeSafety ASTMatchers AST Lex Basic)
list(TRANSFORM archives REPLACE "(.+)" "${LLVM_LIB_DIR}/libclang\\1.a")
if(NOT EXISTS "${LLVM_LIB_DIR}/libclangCodeGen.a")
  message(FATAL_ERROR "Clang's static libraries are not in ${LLVM_LIB_DIR}. "
    "On Debian: apt-get install libclang-${CPU0_LLVM_MAJOR}-dev.")
endif()

# An object library: its definitions must come before those in Clang's archives.
cpu0_library(Cpu0Clang OBJECT Cpu0LargeStructs.cpp Cpu0TargetInfo.cpp
  HEADERS Cpu0CodeGenHeaders LIBRARIES Cpu0CodeGen ${archives}
  LLVM coverage frontenddriver frontendhlsl frontendopenmp frontendoffloading
    hipstdpar irprinter irreader lto option passes plugins windowsdriver)
