cpu0_library(Cpu0Simulator
  Decoder.cpp HexImage.cpp Host.cpp Interpreter.cpp Loader.cpp Machine.cpp
  Memory.cpp Report.cpp Run.cpp Summary.cpp Symbols.cpp Unwinder.cpp
  LIBRARIES Cpu0MC
  LLVM debuginfodwarf demangle object)
