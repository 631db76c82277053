cpu0_library(Cpu0LlcDriver Disassemble.cpp IRInput.cpp Llc.cpp
  HEADERS Cpu0CodeGenHeaders
  LIBRARIES Cpu0DagCapture Cpu0Tool LLVM codegen irreader mcdisassembler mirparser)
cpu0_executable(cpu0-llc Main.cpp LIBRARIES Cpu0LlcDriver Cpu0CodeGen)
