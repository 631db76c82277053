# The Cpu0 target. Each generator of TableGen reads Cpu0.td and writes one file.

cpu0_tablegen(Cpu0.td
  register-info Cpu0GenRegisterInfo.inc
  instr-info Cpu0GenInstrInfo.inc
  subtarget Cpu0GenSubtargetInfo.inc
  asm-writer Cpu0GenAsmWriter.inc # Chapter 3.2
  dag-isel Cpu0GenDAGISel.inc # Chapter 3.3
  sd-node-info Cpu0GenSDNodeInfo.inc # Chapter 3.4
  callingconv Cpu0GenCallingConv.inc # Chapter 3.4
  emitter Cpu0GenMCCodeEmitter.inc # Chapter 5.1
  disassembler Cpu0GenDisassemblerTables.inc # Chapter 10.1
  asm-matcher Cpu0GenAsmMatcher.inc # Chapter 11.1
)

file(GLOB mc_sources CONFIGURE_DEPENDS
  TargetInfo/*.cpp
  MCTargetDesc/*.cpp
  Disassembler/*.cpp # Chapter 10.1
  AsmParser/*.cpp # Chapter 11.1
)
cpu0_library(Cpu0MC ${mc_sources} LLVM mc mcdisassembler mcparser)
target_include_directories(Cpu0MC PUBLIC .)
target_include_directories(Cpu0MC SYSTEM PUBLIC "${CMAKE_CURRENT_BINARY_DIR}")
add_dependencies(Cpu0MC Cpu0Tables)

# Chapter 3.1
file(GLOB sources CONFIGURE_DEPENDS
  *.cpp
  Staging/*.cpp # Staging
)
cpu0_library(Cpu0CodeGen ${sources} HEADERS Cpu0CodeGenHeaders
  LIBRARIES Cpu0MC LLVM asmprinter codegen scalaropts selectiondag)

add_subdirectory(Clang) # Staging
