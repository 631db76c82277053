# Makes TableGen's instruction selector tell which pattern it matched, for the
# DAG explorer and for the report on a failure to select. The result needs no
# header or library, and selects the same instructions.
#
#   llvm-tblgen -gen-dag-isel -instrument-coverage ... -o RAW
#   cpu0_instrument_patterns(RAW FooGenDAGISel.inc)
#
# -instrument-coverage puts an OPC_Coverage before each result. That is no use
# as it stands: TableGen counts 3 bytes for it but emits 5, and LLVM prints a
# message at each one. So it becomes a 3-byte check of a predicate that notes
# its own number and holds. capture/Patterns.h is the other end.

if(NOT CMAKE_SCRIPT_MODE_FILE)
  function(cpu0_instrument_patterns raw instrumented)
    add_custom_command(OUTPUT "${instrumented}"
      COMMAND "${CMAKE_COMMAND}" "-DINPUT=${raw}" "-DOUTPUT=${instrumented}"
        -P "${CMAKE_CURRENT_FUNCTION_LIST_FILE}"
      DEPENDS "${raw}" "${CMAKE_CURRENT_FUNCTION_LIST_FILE}"
      COMMENT "Instrumenting the selector's patterns" VERBATIM)
  endfunction()
  return()
endif()

file(READ "${INPUT}" text)

# Replaces OLD in the text, where it must be.
function(rewrite old new)
  string(FIND "${text}" "${old}" position)
  if(position EQUAL -1)
    message(FATAL_ERROR "${INPUT} lacks '${old}': is it the output of LLVM "
      "22's llvm-tblgen -gen-dag-isel -instrument-coverage?")
  endif()
  string(REPLACE "${old}" "${new}" text "${text}")
  set(text "${text}" PARENT_SCOPE)
endfunction()

# Keep the table's lines, whose comments name what each byte checks.
string(FIND "${text}" "MatcherTable[] = {" start)
string(FIND "${text}" "}; // Total Array size" end)
math(EXPR length "${end} - ${start}")
string(SUBSTRING "${text}" ${start} ${length} listing)
string(REGEX REPLACE "\n +[^\n]*" "" listing "${listing}")

string(REGEX REPLACE "OPC_Coverage, COVERAGE_IDX_VAL\\(([0-9]+)\\)"
  "OPC_CheckPatternPredicateTwoByte, TARGET_VAL((0x8000 + \\1))"
  text "${text}")
string(REGEX REPLACE "    if \\(Succeeded\\)\n +dbgs[^\n]*\n" "" text "${text}")
rewrite("}; // Total Array size" ", 0xff }; // Instrumented. Total Array size")
rewrite("  SelectCodeCommon(N," "  LastProbe = 0;\n  SelectCodeCommon(N,")

set(probe "LastProbe = PredNo; return true;")
set(members "mutable unsigned LastProbe = 0;\nstd::string LastProbeText;\n")
if(text MATCHES "bool CheckPatternPredicate\\(")
  string(REGEX REPLACE
    "(CheckPatternPredicate\\(unsigned PredNo\\) const\n#if[^{]*{)"
    "\\1\n  if (PredNo >= 0x8000) { ${probe} }" text "${text}")
else()
  string(APPEND members
    "bool CheckPatternPredicate(unsigned PredNo) const override { ${probe} }\n")
endif()
rewrite("#ifdef GET_DAGISEL_DECL\nvoid SelectCode("
  "#if defined(GET_DAGISEL_DECL) || DAGISEL_INLINE\n${members}#endif
#ifdef GET_DAGISEL_DECL\nvoid SelectCode(")

# The selector carries its .td files, since it may be installed without them.
string(REGEX MATCHALL "\n\"[^\"\n]+\\.td:" files "${text}")
list(REMOVE_DUPLICATES files)
list(TRANSFORM files REPLACE "^\n\"(.*):$" "\\1")
set(sources "")
foreach(file IN LISTS files)
  file(READ "${file}" source)
  string(APPEND sources
    "  if (File == \"${file}\") return R\"source(${source})source\";\n")
endforeach()

rewrite("static const char *PATTERN_MATCH_TABLE"
  "if (Index == 0x10000) return LastProbeText = std::to_string(LastProbe);
if (Index == 0x10001) return R\"listing(${listing})listing\";
if (Index >= 0x20000) {
  StringRef File = getIncludePathForIndex(Index - 0x20000).rsplit(':').first;
${sources}  return \"\";
}
static const char *PATTERN_MATCH_TABLE")

# The toolchain's own files are named from the top of its source.
cmake_path(GET CMAKE_CURRENT_LIST_DIR PARENT_PATH top)
string(REPLACE "\"${top}/backend/" "\"backend/" text "${text}")

file(WRITE "${OUTPUT}" "${text}")
