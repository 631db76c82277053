//===-- Options.td - The linker's command line -------------*- tablegen -*-===//

include "llvm/Option/OptParser.td"

class Switch<string name, string help = ""> : Flag<["--", "-"], name>,
                                             HelpText<help>;
class Letter<string name, string value, string help>
    : JoinedOrSeparate<["-"], name>, MetaVarName<value>, HelpText<help>;
class Short<string name, Option long> : Flag<["-"], name>, Alias<long>;
class ShortValue<string name, Option long> : JoinedOrSeparate<["-"], name>,
                                             Alias<long>;

// Both "--name=value" and "--name value".
multiclass Valued<string name, string value, string help = "",
                  list<string> prefixes = ["--", "-"]> {
  def NAME : Joined<prefixes, name # "=">, MetaVarName<value>, HelpText<help>;
  def : Separate<prefixes, name>, Alias<!cast<Option>(NAME)>;
}

def help : Switch<"help", "Print this help">;
def version : Switch<"version", "Print the version">;
def : Short<"v", version>;

// Inputs.
def l : Letter<"l", "<name>", "Link lib<name>.so or lib<name>.a">;
def L : Letter<"L", "<folder>", "Look for libraries and scripts here">;
def : Joined<["--"], "library=">, Alias<l>;
def : Joined<["--"], "library-path=">, Alias<L>;
def Bstatic : Switch<"Bstatic", "Let -l find only archives from here on">;
def : Switch<"static">, Alias<Bstatic>;
def Bdynamic : Switch<"Bdynamic", "Undo -Bstatic">;
def whole_archive : Switch<"whole-archive",
  "Link every member of the archives from here on">;
def no_whole_archive : Switch<"no-whole-archive", "Undo --whole-archive">;
def as_needed : Switch<"as-needed",
  "Depend on the shared libraries from here on only if they are used">;
def no_as_needed : Switch<"no-as-needed", "Undo --as-needed">;
def start_group : Switch<"start-group",
  "Accepted: all archives are always searched as one group">;
def : Short<"(", start_group>;
def end_group : Switch<"end-group">;
def : Short<")", end_group>;
def EB : Flag<["-"], "EB">, HelpText<"Refuse little-endian inputs">;
def EL : Flag<["-"], "EL">, HelpText<"Refuse big-endian inputs">;

// Symbols.
defm entry : Valued<"entry", "<symbol>", "Start here (also -e; default: _start)">;
def : ShortValue<"e", entry>;
defm undefined : Valued<"undefined", "<symbol>",
  "Link and keep this symbol although nothing refers to it (also -u)">;
def : ShortValue<"u", undefined>;
defm defsym : Valued<"defsym", "<symbol>=<expression>", "Define a symbol">;
defm wrap : Valued<"wrap", "<symbol>",
  "Send references to __wrap_<symbol>, and __real_<symbol> to the symbol">;
def allow_multiple_definition : Switch<"allow-multiple-definition",
  "Take the first of two definitions">;

// Layout.
defm script : Valued<"script", "<file>", "Lay out by this linker script (also -T)">;
def : ShortValue<"T", script>;
def print_script : Switch<"print-script", "Print the default linker script">;
defm Ttext : Valued<"Ttext", "<address>", "Put .text at this hexadecimal address", ["-"]>;
defm Tdata : Valued<"Tdata", "<address>", "Put .data at this hexadecimal address", ["-"]>;
defm Tbss : Valued<"Tbss", "<address>", "Put .bss at this hexadecimal address", ["-"]>;
defm section_start : Valued<"section-start", "<section>=<address>",
  "Put a section at this hexadecimal address">;
def gc_sections : Switch<"gc-sections", "Drop the sections that nothing reaches">;
def no_gc_sections : Switch<"no-gc-sections", "Undo --gc-sections">;
def print_gc_sections : Switch<"print-gc-sections", "List the dropped sections">;
def eh_frame_hdr : Switch<"eh-frame-hdr",
  "Index .eh_frame, even if nothing refers to __eh_frame_hdr_start">;

// Output.
defm output : Valued<"output", "<file>", "Write this file (also -o; default: a.out)", ["--"]>;
def : ShortValue<"o", output>;
defm oformat : Valued<"oformat", "<format>", "Write 'elf' or raw 'binary'", ["--"]>;
def relocatable : Switch<"relocatable", "Combine objects into one object (also -r)">;
def : Short<"r", relocatable>;
def strip_all : Switch<"strip-all", "Leave out symbols and debug sections (also -s)">;
def : Short<"s", strip_all>;
def strip_debug : Switch<"strip-debug", "Leave out debug sections (also -S)">;
def : Short<"S", strip_debug>;
def fatal_warnings : Switch<"fatal-warnings", "Treat warnings as errors">;

// Dynamic linking.
def shared : Switch<"shared", "Make a shared library">;
def pie : Switch<"pie", "Make an executable that runs at any address">;
def no_pie : Switch<"no-pie", "Undo -pie">;
defm soname : Valued<"soname", "<name>", "The name by which programs ask for this library (also -h)">;
def : ShortValue<"h", soname>;
defm rpath : Valued<"rpath", "<folder>", "Have the loader look for libraries here">;
defm rpath_link : Valued<"rpath-link", "<folder>", "Look here for the libraries that libraries need">;
def export_dynamic : Switch<"export-dynamic", "Offer all of an executable's symbols to libraries (also -E)">;
def : Short<"E", export_dynamic>;
def Bsymbolic : Switch<"Bsymbolic", "Let nothing interpose on this library's own symbols">;
def no_undefined : Switch<"no-undefined", "Refuse undefined symbols in a shared library too">;
def allow_shlib_undefined : Switch<"allow-shlib-undefined",
  "Let libraries refer to symbols that nothing defines">;
def z : Letter<"z", "<keyword>",
  "now: bind at start-up; notext: let the loader patch code; defs; muldefs">;

// Link-time optimisation.
def lto_O : Joined<["--"], "lto-O">, MetaVarName<"<level>">,
  HelpText<"Optimise bitcode at this level, 0 to 3 (default: 2)">;

// Reports.
defm Map : Valued<"Map", "<file>", "Write where each section and symbol went">;
def print_map : Switch<"print-map", "Print that map (also -M)">;
def : Short<"M", print_map>;
def print_memory_usage : Switch<"print-memory-usage", "Print how full each MEMORY region is">;
def explain : Switch<"explain", "Print the reason for each member, address and patch">;
def explain_as : Joined<["--", "-"], "explain=">, MetaVarName<"<what>">,
  HelpText<"Explain only this symbol or file; 'html' draws a page. May be repeated">;

// Build systems pass these to any linker. They change nothing here.
def ignored : OptionGroup<"ignored">;
let Group = ignored in {
  def : Switch<"nostdlib">;
  def : Switch<"no-relax">;
  def : Switch<"no-warn-rwx-segments">;
  def : Joined<["--"], "build-id">;
  def : Joined<["--"], "hash-style=">;
  def : Joined<["-"], "O">;
  def : Separate<["-"], "m">;
}
