cpu0_library(Cpu0Simulator
  Decoder.cpp HexImage.cpp Host.cpp Interpreter.cpp LinkingLoader.cpp
  Loader.cpp Machine.cpp Memory.cpp Report.cpp Run.cpp Summary.cpp Symbols.cpp
  Unwinder.cpp
  observers/AbiChecker.cpp observers/Observer.cpp observers/PipelineDiagram.cpp
  observers/PipelineModel.cpp observers/Profiler.cpp observers/Tracer.cpp
  verilog/VerilogRun.cpp
  LIBRARIES Cpu0Linker Cpu0MC Cpu0Tool
  LLVM debuginfodwarf demangle object)
# Unlike the rest of the toolchain, the time goes into our own code here.
set_source_files_properties(Interpreter.cpp Machine.cpp PROPERTIES
  COMPILE_OPTIONS -O2 SKIP_PRECOMPILE_HEADERS ON)

# LLVM's line editor is libedit. Loading it and its own three libraries would
# slow the start of every run, so they are linked statically where they can be.
find_library(CPU0_LIBEDIT NAMES libedit.a edit REQUIRED)
set(line_editor "${CPU0_LIBEDIT}")
if(CPU0_LIBEDIT MATCHES "\\.a$")
  list(APPEND line_editor libtinfo.a libbsd.a libmd.a)
endif()
cpu0_library(Cpu0Debugger
  debugger/ControlCommands.cpp debugger/Debugger.cpp debugger/Expression.cpp
  debugger/History.cpp debugger/LineTable.cpp debugger/Scope.cpp
  debugger/Session.cpp debugger/Value.cpp debugger/ViewCommands.cpp
  LIBRARIES Cpu0Simulator Cpu0Tool ${line_editor}
  LLVM lineeditor)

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
