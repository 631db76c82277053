add_custom_command(OUTPUT Options.inc DEPENDS Options.td
  COMMAND "${LLVM_BIN_DIR}/llvm-tblgen" -gen-opt-parser-defs
    -I "${LLVM_INCLUDE_DIR}" "${CMAKE_CURRENT_SOURCE_DIR}/Options.td"
    -o Options.inc)

cpu0_precompiled_headers(Cpu0LinkerHeaders linker/Context.h
  llvm/ADT/MapVector.h llvm/MC/MCInst.h llvm/Object/ELF.h
  llvm/Support/FormatVariadic.h llvm/Support/Path.h)

cpu0_library(Cpu0Linker
  ArchCpu0.cpp
  ArchSparc.cpp
  Architecture.cpp
  Bitcode.cpp
  Context.cpp
  DefaultScript.cpp
  Diagnostics.cpp
  Disassembly.cpp
  DwarfForms.cpp
  Dynamic.cpp
  DynamicLoader.cpp
  EhFrame.cpp
  ElfFile.cpp
  Evaluator.cpp
  ExplainLink.cpp
  ExplainLoad.cpp
  Explanation.cpp
  ExplanationPage.cpp
  GarbageCollection.cpp
  Inputs.cpp
  Layout.cpp
  Libraries.cpp
  Linker.cpp
  LinkerSymbols.cpp
  Map.cpp
  Merge.cpp
  ObjectFile.cpp
  ObjectLoader.cpp
  Options.cpp
  Options.inc
  Patch.cpp
  Placement.cpp
  Relocatable.cpp
  Relocation.cpp
  Resolver.cpp
  Scan.cpp
  ScriptParser.cpp
  ScriptReader.cpp
  Segments.cpp
  SourceLines.cpp
  SymbolTable.cpp
  Tables.cpp
  Textbook.cpp
  Thunks.cpp
  Writer.cpp
  HEADERS Cpu0LinkerHeaders
  LLVM debuginfodwarf mcdisassembler object option sparcdesc sparcdisassembler
    sparcinfo)
target_include_directories(Cpu0Linker PRIVATE "${CMAKE_CURRENT_BINARY_DIR}")
target_compile_definitions(Cpu0Linker PRIVATE CPU0_VERSION="${PROJECT_VERSION}")
# Unlike the backend, the linker spends its time in its own code.
foreach(target Cpu0Linker Cpu0LinkerHeaders)
  target_compile_options(${target} PRIVATE $<$<CONFIG:>:-O2>)
endforeach()
# Clang warns of a function that libstdc++ 12's own stable_sort calls.
target_compile_options(Cpu0Linker PUBLIC -Wno-deprecated-declarations)

# DWARFFormValue::extractValue, for DwarfForms.cpp.
string(CONCAT extract _ZN4llvm14DWARFFormValue12extractValueERKNS_18DWARFData
  ExtractorEPmNS_5dwarf10FormParamsEPKNS_12DWARFContextEPKNS_9DWARFUnitE)
file(CONFIGURE OUTPUT DwarfForms.inc CONTENT "#define CPU0_EXTRACT_VALUE \"${extract}\"\n")
target_link_options(Cpu0Linker INTERFACE "LINKER:--wrap=${extract}")

# Apart, as it brings all of LLVM with it.
cpu0_library(Cpu0Lto Lto.cpp HEADERS Cpu0CodeGenHeaders
  LIBRARIES Cpu0Linker LLVM lto)
