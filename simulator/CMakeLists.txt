cpu0_library(Cpu0Simulator
  Decoder.cpp HexImage.cpp Host.cpp Interpreter.cpp Loader.cpp Machine.cpp
  Memory.cpp Report.cpp Run.cpp Summary.cpp Symbols.cpp Unwinder.cpp
  LIBRARIES Cpu0MC
  LLVM debuginfodwarf demangle object)

# Other hosts get the interpreter alone.
find_package(asmjit CONFIG QUIET)
if(asmjit_FOUND AND CMAKE_SYSTEM_NAME STREQUAL Linux
   AND CMAKE_SYSTEM_PROCESSOR STREQUAL x86_64)
  target_sources(Cpu0Simulator PRIVATE translator/Emitter.cpp
    translator/Region.cpp translator/Translator.cpp)
  target_link_libraries(Cpu0Simulator PRIVATE asmjit::asmjit)
else()
  message(STATUS "The simulator will only interpret: "
    "its translator needs asmjit, on x86-64 Linux")
  target_sources(Cpu0Simulator PRIVATE translator/NoTranslator.cpp)
endif()
