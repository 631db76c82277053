cpu0_executable(cpu0-opt Main.cpp HEADERS Cpu0CodeGenHeaders
  LIBRARIES Cpu0LlcDriver Cpu0CodeGen Cpu0PassesObjects LLVM bitwriter passes)
