//===-- Options.cpp - The linker's command line ---------------------------===//

#include "linker/Options.h"
#include "llvm/Option/ArgList.h"
#include "llvm/Option/OptTable.h"
#include "llvm/Support/CommandLine.h"

using namespace llvm;
using namespace llvm::opt;

namespace cpu0::linker {
namespace {

enum OptionId {
  OPT_INVALID,
#define OPTION(...) LLVM_MAKE_OPT_ID(__VA_ARGS__),
#include "Options.inc"
#undef OPTION
};

#define OPTTABLE_STR_TABLE_CODE
#define OPTTABLE_PREFIXES_TABLE_CODE
#include "Options.inc"
#undef OPTTABLE_STR_TABLE_CODE
#undef OPTTABLE_PREFIXES_TABLE_CODE

constexpr OptTable::Info Infos[] = {
#define OPTION(...) LLVM_CONSTRUCT_OPT_INFO(__VA_ARGS__),
#include "Options.inc"
#undef OPTION
};

struct Table : GenericOptTable {
  Table() : GenericOptTable(OptionStrTable, OptionPrefixesTable, Infos) {}
};

Error unknownOption(const Table &Known, StringRef Given) {
  std::string Nearest;
  bool IsNear = Known.findNearest(Given, Nearest) <= 3;
  return createStringError("unknown option '" + Given + "'" +
                           (IsNear ? "; did you mean '" + Nearest + "'?" : ""));
}

void readInputs(const ArgList &Args, Options &Opts) {
  Input Next;
  for (const Arg *A : Args)
    switch (unsigned Id = A->getOption().getID()) {
    case OPT_INPUT:
    case OPT_l:
      Next.Name = A->getValue();
      Next.IsLibrary = Id == OPT_l;
      Opts.Inputs.push_back(Next);
      break;
    case OPT_Bstatic:
    case OPT_Bdynamic:
      Next.StaticOnly = Id == OPT_Bstatic;
      break;
    case OPT_whole_archive:
    case OPT_no_whole_archive:
      Next.WholeArchive = Id == OPT_whole_archive;
      break;
    case OPT_as_needed:
    case OPT_no_as_needed:
      Next.AsNeeded = Id == OPT_as_needed;
      break;
    }
}

void readPlainOptions(const ArgList &Args, Options &Opts) {
  Opts.SearchPaths = Args.getAllArgValues(OPT_L);
  Opts.Scripts = Args.getAllArgValues(OPT_script);
  Opts.Definitions = Args.getAllArgValues(OPT_defsym);
  Opts.Undefined = Args.getAllArgValues(OPT_undefined);
  Opts.Wrapped = Args.getAllArgValues(OPT_wrap);
  Opts.RunPaths = Args.getAllArgValues(OPT_rpath);
  Opts.LinkPaths = Args.getAllArgValues(OPT_rpath_link);
  Opts.Output = Args.getLastArgValue(OPT_output, "a.out");
  Opts.Entry = Args.getLastArgValue(OPT_entry);
  Opts.SoName = Args.getLastArgValue(OPT_soname);
  Opts.Map =
      Args.getLastArgValue(OPT_Map, Args.hasArg(OPT_print_map) ? "-" : "");
  Opts.Help = Args.hasArg(OPT_help);
  Opts.Version = Args.hasArg(OPT_version);
  Opts.PrintScript = Args.hasArg(OPT_print_script);
  Opts.Shared = Args.hasArg(OPT_shared);
  Opts.Pie = !Opts.Shared && Args.hasFlag(OPT_pie, OPT_no_pie, false);
  Opts.Relocatable = Args.hasArg(OPT_relocatable);
  Opts.GcSections = Args.hasFlag(OPT_gc_sections, OPT_no_gc_sections, false);
  Opts.PrintGcSections = Args.hasArg(OPT_print_gc_sections);
  Opts.PrintMemoryUsage = Args.hasArg(OPT_print_memory_usage);
  Opts.StripSymbols = Args.hasArg(OPT_strip_all);
  Opts.StripDebug = Args.hasArg(OPT_strip_all, OPT_strip_debug);
  Opts.EhFrameHeader = Args.hasArg(OPT_eh_frame_hdr);
  Opts.AllowDuplicates = Args.hasArg(OPT_allow_multiple_definition);
  Opts.FatalWarnings = Args.hasArg(OPT_fatal_warnings);
  Opts.ExportAll = Args.hasArg(OPT_export_dynamic);
  Opts.Symbolic = Args.hasArg(OPT_Bsymbolic);
  Opts.NoUndefined = Args.hasArg(OPT_no_undefined);
  Opts.AllowLibraryUndefined = Args.hasArg(OPT_allow_shlib_undefined);
  if (Args.hasArg(OPT_EB, OPT_EL))
    Opts.Endian = Args.hasFlag(OPT_EB, OPT_EL, true) ? endianness::big
                                                     : endianness::little;
}

/// Returns false for a keyword that is unknown.
bool readKeyword(StringRef Keyword, Options &Opts) {
  if (Keyword == "now" || Keyword == "lazy")
    Opts.BindNow = Keyword == "now";
  else if (Keyword == "text" || Keyword == "notext")
    Opts.PatchCode = Keyword == "notext";
  else if (Keyword == "defs")
    Opts.NoUndefined = true;
  else if (Keyword == "muldefs")
    Opts.AllowDuplicates = true;
  else
    return is_contained({"noexecstack", "relro", "norelro"}, Keyword);
  return true;
}

bool readAddress(StringRef Section, StringRef Text, Options &Opts) {
  Text.consume_front_insensitive("0x");
  return !Text.getAsInteger(16, Opts.SectionStarts[Section]);
}

/// Reads an option whose value can be wrong. Returns what it takes, if it is.
StringRef readCheckedOption(const Arg &A, Options &Opts) {
  StringRef Value = A.getNumValues() ? A.getValue() : "";
  StringRef Address = "a hexadecimal address of 32 bits";
  switch (A.getOption().getID()) {
  case OPT_Ttext:
    return readAddress(".text", Value, Opts) ? "" : Address;
  case OPT_Tdata:
    return readAddress(".data", Value, Opts) ? "" : Address;
  case OPT_Tbss:
    return readAddress(".bss", Value, Opts) ? "" : Address;
  case OPT_section_start:
    return readAddress(Value.split('=').first, Value.split('=').second, Opts)
               ? ""
               : "a section, '=' and a hexadecimal address";
  case OPT_oformat:
    Opts.Binary = Value == "binary";
    return Opts.Binary || Value.starts_with("elf") ? "" : "'elf' or 'binary'";
  case OPT_explain:
  case OPT_explain_as:
    Opts.Explain.add(Value);
    return "";
  case OPT_lto_O:
    return !Value.getAsInteger(10, Opts.LtoLevel) && Opts.LtoLevel <= 3
               ? ""
               : "a level from 0 to 3";
  case OPT_z:
    return readKeyword(Value, Opts)
               ? ""
               : "now, lazy, text, notext, defs or muldefs";
  }
  return "";
}

} // namespace

Expected<Options> Options::parse(ArrayRef<std::string> Arguments) {
  SmallVector<const char *> Words;
  for (const std::string &Argument : Arguments)
    Words.push_back(Argument.c_str());
  BumpPtrAllocator Arena;
  if (Error E = cl::ExpansionContext(Arena, cl::TokenizeGNUCommandLine)
                    .expandResponseFiles(Words))
    return E;

  Table Known;
  unsigned Missing, MissingCount;
  InputArgList Args = Known.ParseArgs(Words, Missing, MissingCount);
  if (MissingCount)
    return createStringError(Twine(Words[Missing]) + " needs a value");
  if (const Arg *Unknown = Args.getLastArg(OPT_UNKNOWN))
    return unknownOption(Known, Unknown->getAsString(Args));

  Options Opts;
  readInputs(Args, Opts);
  readPlainOptions(Args, Opts);
  for (const Arg *A : Args)
    if (StringRef Wanted = readCheckedOption(*A, Opts); !Wanted.empty())
      return createStringError(A->getSpelling().rtrim('=') + " takes " +
                               Wanted + ", not '" + A->getValue() + "'");
  if (Opts.Relocatable + Opts.isPositionIndependent() + Opts.Binary > 1)
    return createStringError(
        "choose one of -r, -shared, -pie and --oformat=binary");
  return Opts;
}

void Options::printHelp(raw_ostream &OS) {
  Table().printHelp(OS, "cpu0-ld [options] FILE... [@RESPONSE-FILE]",
                    "Links objects and libraries for Cpu0 or 32-bit SPARC.\n\n"
                    "Example: cpu0-ld --explain -e main main.o other.o -o "
                    "program");
}

} // namespace cpu0::linker
