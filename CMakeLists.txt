cmake_minimum_required(VERSION 3.25)

include(cmake/FindPackagedLLVM.cmake)
project(Cpu0 VERSION 0.1.0 LANGUAGES CXX)
include(cmake/Cpu0Targets.cmake)
include(cmake/TableGen.cmake)

cpu0_precompiled_headers(Cpu0SupportHeaders
  llvm/ADT/DenseMap.h llvm/ADT/STLExtras.h llvm/ADT/SmallString.h
  llvm/ADT/StringExtras.h llvm/ADT/StringMap.h llvm/MC/MCContext.h
  llvm/MC/MCInst.h llvm/MC/MCStreamer.h llvm/MC/MCSubtargetInfo.h
  llvm/MC/TargetRegistry.h llvm/Object/ELFObjectFile.h
  llvm/Support/CommandLine.h llvm/Support/Error.h llvm/Support/FileSystem.h
  llvm/Support/FormatVariadic.h llvm/Support/JSON.h
  llvm/Support/MemoryBuffer.h llvm/Support/Path.h llvm/Support/raw_ostream.h)

add_subdirectory(backend)
add_subdirectory(runtime)
add_subdirectory(simulator)

add_subdirectory(tools)

enable_testing()
add_subdirectory(tests)
