//===-- ScriptParser.cpp - The commands of a linker script ----------------===//

#include "linker/ScriptReader.h"
#include "llvm/ADT/StringSwitch.h"
#include "llvm/Support/FileSystem.h"

using namespace llvm;

namespace cpu0::linker {
namespace {

constexpr unsigned MaxIncludes = 100;

class ScriptParser : ScriptReader {
public:
  ScriptParser(Context &Ctx, MemoryBufferRef Text, unsigned &Includes)
      : ScriptReader(Ctx, Text), Ctx(Ctx), Layout(Ctx.Layout),
        Includes(Includes) {}

  void parseCommands() {
    while (!atEnd())
      command();
  }

  void parseDefinition() {
    assignment(Layout.Body);
    if (!atEnd())
      expected("the end");
  }

private:
  using Block = std::vector<Statement *>;

  void command() {
    if (commonStatement(Layout.Body, [](ScriptParser &P) { P.command(); }))
      return;
    if (acceptKeyword("SECTIONS")) {
      Layout.HasSections = true;
      for (expect("{"); until("}");)
        sectionsCommand();
    } else if (acceptKeyword("MEMORY")) {
      for (expect("{"); until("}");)
        region();
    } else if (acceptKeyword("REGION_ALIAS")) {
      std::vector<StringRef> Names = arguments();
      if (Names.size() != 2)
        return error("REGION_ALIAS takes a new name and a region");
      if (Region *Known = findRegion(Names[1]))
        Layout.RegionsByName[Names[0]] = Known;
    } else if (!optionCommand()) {
      unsupported();
    }
  }

  /// The commands that say what an option could.
  bool optionCommand() {
    Options &Opts = Ctx.Opts;
    if (acceptKeyword("INPUT") || acceptKeyword("GROUP")) {
      for (StringRef Name : arguments()) {
        bool IsLibrary = Name.consume_front("-l");
        Opts.Inputs.push_back(
            {IsLibrary ? Name.str() : Ctx.findFile(Name), IsLibrary});
      }
    } else if (acceptKeyword("EXTERN")) {
      for (StringRef Name : arguments())
        Opts.Undefined.push_back(Name.str());
    } else if (acceptKeyword("SEARCH_DIR")) {
      for (StringRef Name : arguments())
        Opts.SearchPaths.push_back(Name.str());
    } else if (acceptKeyword("OUTPUT_FORMAT")) {
      Opts.Binary |= is_contained(arguments(), "binary");
    } else if (acceptKeyword("OUTPUT_ARCH")) {
      arguments(); // The objects say which it is.
    } else {
      return false;
    }
    return true;
  }

  void unsupported() {
    StringRef Word = peekName();
    if (Word.empty())
      return expected("a command");
    error("'" + Word.take_front(40) +
          "' is not a command that this linker supports here" +
          (Word == Word.upper() ? "" : "; commands are in upper case"));
  }

  /// Whether the next word is one of GNU ld's that we lack, and would
  /// otherwise take for the name of a section or file.
  bool seesUnsupported() {
    return is_contained({"OVERLAY", "FILL", "INSERT", "INPUT_SECTION_FLAGS",
                         "CREATE_OBJECT_SYMBOLS", "SUBALIGN", "ONLY_IF_RO",
                         "ONLY_IF_RW", "ALIGN_WITH_INPUT", "ASCIZ", "REVERSE"},
                        peekName());
  }

  std::vector<StringRef> arguments() {
    std::vector<StringRef> Names;
    for (expect("("); until(")"); accept(","))
      Names.push_back(pattern());
    return Names;
  }

  /// What may stand anywhere. \p Item parses one item of an included file.
  bool commonStatement(Block &Into, function_ref<void(ScriptParser &)> Item) {
    StringRef Keyword = peekName();
    if (accept(";"))
      return true;
    if (seesAssignment()) {
      assignment(Into);
      if (!accept(","))
        expect(";");
    } else if (is_contained({"PROVIDE", "PROVIDE_HIDDEN", "HIDDEN"}, Keyword)) {
      name();
      expect("(");
      Statement &S = assignment(Into);
      S.IsProvide = Keyword != "HIDDEN";
      S.IsHidden = Keyword != "PROVIDE";
      expect(")");
    } else if (acceptKeyword("ASSERT")) {
      assertion(Into);
    } else if (acceptKeyword("ENTRY")) {
      for (StringRef Name : arguments())
        if (Ctx.Opts.Entry.empty())
          Ctx.Opts.Entry = Name;
    } else if (acceptKeyword("INCLUDE")) {
      include(Item);
    } else {
      return false;
    }
    return true;
  }

  void include(function_ref<void(ScriptParser &)> Item) {
    std::string Path = Ctx.findFile(pattern());
    if (++Includes > MaxIncludes)
      return error("more than " + Twine(MaxIncludes) +
                   " INCLUDEs; does a script include itself?");
    if (!sys::fs::is_regular_file(Path))
      return error("cannot find the script '" + Path + "'");
    if (std::optional<MemoryBufferRef> Text = Ctx.open(Path))
      for (ScriptParser Inner(Ctx, *Text, Includes); !Inner.atEnd();)
        Item(Inner);
  }

  Statement &add(Block &Into, Statement::StatementKind Kind) {
    return *Into.emplace_back(&Layout.add(Kind, where()));
  }

  Statement &assignment(Block &Into) {
    Statement &S = add(Into, Statement::Assignment);
    S.Name = name();
    StringRef Operator = assignmentOperator();
    if (Operator.empty())
      expected("'='");
    S.Value = expression();
    if (Operator.size() > 1)
      S.Value = apply(Operator.drop_back(), {variable(S.Name), S.Value});
    return S;
  }

  void assertion(Block &Into) {
    Statement &S = add(Into, Statement::Assertion);
    expect("(");
    S.Value = expression();
    expect(",");
    S.Name = name();
    expect(")");
  }

  /// `ram (rw) : ORIGIN = 0x20000, LENGTH = 64K`
  void region() {
    if (acceptKeyword("INCLUDE"))
      return include([](ScriptParser &P) { P.region(); });
    Region &R = Layout.Regions.emplace_back();
    R.Where = where();
    R.Name = pattern();
    if (!Layout.RegionsByName.try_emplace(R.Name, &R).second)
      error("region '" + R.Name + "' is defined twice");
    if (sees("("))
      R.Attributes = Ctx.save(StringRef(join(arguments(), "")).lower());
    expect(":");
    R.OriginValue = regionValue({"ORIGIN", "org", "o"});
    R.LengthValue = regionValue({"LENGTH", "len", "l"});
  }

  const Expression *regionValue(ArrayRef<StringRef> Spellings) {
    if (none_of(Spellings, [&](StringRef S) { return acceptKeyword(S); }))
      expected(Spellings[0]);
    expect("=");
    const Expression *Value = expression();
    accept(",");
    return Value;
  }

  Region *findRegion(StringRef Name) {
    Region *Found = Layout.RegionsByName.lookup(Name);
    if (!Found)
      error("MEMORY has defined no region '" + Name + "'");
    return Found;
  }

  void sectionsCommand() {
    if (commonStatement(Layout.Body,
                        [](ScriptParser &P) { P.sectionsCommand(); }))
      return;
    if (seesUnsupported())
      return unsupported();
    StringRef Where = where();
    Statement &S = Layout.addSection(pattern(), Where);
    Layout.Body.push_back(&S);
    sectionHead(*S.Section);
    for (expect("{"); until("}");)
      sectionItem(*S.Section);
    sectionTail(*S.Section);
  }

  /// `(NOLOAD)`. Any other parenthesis there opens the address.
  bool sectionType(OutputSection &Section) {
    StringRef Start = mark();
    if (accept("(") && is_contained({"NOLOAD", "READONLY", "COPY", "INFO",
                                     "DSECT", "OVERLAY", "TYPE"},
                                    peekName())) {
      Section.IsNoLoad = acceptKeyword("NOLOAD");
      if (!Section.IsNoLoad && !acceptKeyword("READONLY"))
        unsupported();
      expect(")");
      return true;
    }
    rewind(Start);
    return false;
  }

  void sectionHead(OutputSection &Section) {
    if (sees("{"))
      return expect(":");
    if (!sectionType(Section) && !sees(":")) {
      Section.AddressValue = expression();
      sectionType(Section);
    }
    expect(":");
    while (true)
      if (acceptKeyword("AT"))
        Section.LoadValue = parenthesized();
      else if (acceptKeyword("ALIGN"))
        Section.AlignValue = parenthesized();
      else
        break;
    if (seesUnsupported())
      unsupported();
  }

  void sectionTail(OutputSection &Section) {
    if (accept(">"))
      Section.RunsIn = findRegion(name());
    if (acceptKeyword("AT")) {
      expect(">");
      Section.LoadsIn = findRegion(name());
    }
    if (sees(":"))
      error("PHDRS and ':segment' are not supported: segments follow from the "
            "sections' addresses");
    if (accept("="))
      Section.FillValue = expression();
    accept(",");
  }

  void sectionItem(OutputSection &Section) {
    if (commonStatement(Section.Body,
                        [&](ScriptParser &P) { P.sectionItem(Section); }))
      return;
    if (seesUnsupported())
      return unsupported();
    if (acceptKeyword("CONSTRUCTORS")) // It means nothing in ELF.
      return;
    unsigned Width = StringSwitch<unsigned>(peekName())
                         .Case("BYTE", 1)
                         .Case("SHORT", 2)
                         .Case("LONG", 4)
                         .Cases({"QUAD", "SQUAD"}, 8)
                         .Default(0);
    Statement &S =
        add(Section.Body, Width ? Statement::Data : Statement::Inputs);
    S.Section = &Section;
    if (Width) {
      S.Sections = {
          &Ctx.makeSection(name(), ELF::SHT_PROGBITS, ELF::SHF_ALLOC, 1)};
      S.Sections[0]->Size = Width;
      S.Value = parenthesized();
      return;
    }
    S.IsKeep = acceptKeyword("KEEP");
    if (S.IsKeep)
      expect("(");
    inputs(S);
    if (S.IsKeep)
      expect(")");
  }

  GlobPattern glob(StringRef Text) {
    Expected<GlobPattern> Pattern = GlobPattern::create(Text);
    if (Pattern)
      return std::move(*Pattern);
    error("'" + Text + "': " + toString(Pattern.takeError()));
    return cantFail(GlobPattern::create(""));
  }

  /// `a.o`, or `libc.a:puts.o` for a member.
  StringRef filePattern() {
    StringRef Name = pattern();
    if (!accept(":"))
      return Name;
    return Ctx.save(Name + ":" + (sees("(") ? "*" : pattern()));
  }

  std::vector<GlobPattern> exclusions() {
    std::vector<GlobPattern> Files;
    if (acceptKeyword("EXCLUDE_FILE"))
      for (expect("("); until(")");)
        Files.push_back(glob(filePattern()));
    return Files;
  }

  /// Takes `SORT(` or its like.
  std::optional<Statement::Order> sortKeyword() {
    auto Order = StringSwitch<std::optional<Statement::Order>>(peekName())
                     .Cases({"SORT", "SORT_BY_NAME"}, Statement::ByName)
                     .Case("SORT_BY_ALIGNMENT", Statement::ByAlignment)
                     .Case("SORT_BY_INIT_PRIORITY", Statement::ByPriority)
                     .Case("SORT_NONE", Statement::Unsorted)
                     .Default(std::nullopt);
    if (Order) {
      name();
      expect("(");
    }
    return Order;
  }

  /// `*(.text SORT(.text.*))`
  void inputs(Statement &S) {
    std::vector<GlobPattern> Excluded = exclusions();
    S.SortsFiles = sortKeyword().has_value();
    if (StringRef Files = filePattern(); Files != "*")
      S.Files = glob(Files);
    if (S.SortsFiles)
      expect(")");
    if (!accept("("))
      return S.Patterns.push_back({glob("*"), Excluded});

    for (unsigned Open = 1; Open; accept(",")) {
      if (!until(")")) {
        --Open;
      } else if (std::optional<Statement::Order> Order = sortKeyword()) {
        if (Open++ > 1)
          error("one SORT inside another is not supported");
        S.Sort = *Order;
      } else {
        std::vector<GlobPattern> AllExcluded = exclusions();
        append_range(AllExcluded, Excluded);
        S.Patterns.push_back({glob(pattern()), std::move(AllExcluded)});
      }
    }
  }

  Context &Ctx;
  Script &Layout;
  unsigned &Includes;
};

} // namespace

void parseScript(Context &Ctx, MemoryBufferRef Text) {
  unsigned Includes = 0;
  ScriptParser(Ctx, Text, Includes).parseCommands();
}

void parseDefinition(Context &Ctx, StringRef Text) {
  unsigned Includes = 0;
  ScriptParser(Ctx, {Text, "--defsym"}, Includes).parseDefinition();
}

} // namespace cpu0::linker
