//===-- ExplanationPage.cpp - What --explain=html draws -------------------===//
//
// One page with no script and nothing to fetch: a drawing in three columns,
// input sections, output sections and segments, and then tables.
//
//===----------------------------------------------------------------------===//

#include "linker/Explanation.h"
#include "llvm/ADT/MapVector.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/JSON.h"

using namespace llvm;

namespace cpu0::linker {
namespace {

constexpr char Style[] = R"(
:root { color-scheme: light dark; }
body { font: 15px system-ui, sans-serif; margin: 2em; }
svg { width: 100%; max-width: 1100px; font: 12px ui-monospace, monospace; }
svg text { fill: CanvasText; dominant-baseline: central; }
svg .head { font: bold 14px system-ui, sans-serif; }
svg .note { text-anchor: end; opacity: 0.75; }
rect, path { fill: var(--colour, gray); }
rect { fill-opacity: 0.25; stroke: var(--colour, gray); }
path { fill-opacity: 0.25; }
g:hover > rect, g:hover > path { fill-opacity: 0.6; }
table { border-collapse: collapse; font: 13px ui-monospace, monospace; }
td, th { border-bottom: 1px solid #8884; padding: 0.3em 1em 0.3em 0;
         text-align: left; vertical-align: top; white-space: pre-wrap; }
td:nth-child(4) { white-space: pre; }
)";

constexpr int Row = 22, Gap = 8, Top = 30, CharacterWidth = 7;
struct Column {
  int Left, Width;
};
constexpr Column Inputs{1, 330}, Outputs{470, 330}, Segments{860, 238};

/// Past this many, input sections are drawn as one box for each file or
/// archive.
constexpr size_t MaxBoxes = 80;

std::string escape(StringRef Text) {
  std::string Escaped;
  raw_string_ostream OS(Escaped);
  printHTMLEscaped(json::isUTF8(Text) ? Text.str() : json::fixUTF8(Text), OS);
  return Escaped;
}

class Drawing {
public:
  explicit Drawing(const Explanation &E) : E(E) {}

  void print(raw_ostream &Page) {
    size_t Count = 0;
    for (const Explanation::Segment &Segment : E.Segments)
      for (const Explanation::Output &Output : Segment.Sections)
        Count += Output.Inputs.size();
    IsCrowded = Count > MaxBoxes;

    heading(Inputs, "Input sections, by file");
    heading(Outputs, "Output sections, by address");
    heading(Segments, "Segments");
    for (const Explanation::Segment &Segment : E.Segments)
      drawSegment(Segment);
    int Bottom = std::max(Y, drawInputs());
    Page << formatv("<svg viewBox='0 0 1100 {0}' role='img' aria-label='Input "
                    "sections flowing into segments'>\n{1}</svg>\n",
                    Bottom, Shapes);
  }

private:
  /// An input's box, and the row of its output section that it flows to.
  struct Flow {
    std::string Label;
    uint32_t Size;
    int To;
  };

  void heading(Column C, StringRef Text) {
    OS << formatv("<text class='head' x='{0}' y='10'>{1}</text>\n", C.Left,
                  Text);
  }

  /// A long label keeps its end, which tells files apart; a tooltip has it all.
  void label(Column C, int At, StringRef Text, StringRef Note = "") {
    size_t Room = (C.Width - 24) / CharacterWidth - Note.size();
    std::string Shown = Text.size() > Room
                            ? "..." + Text.take_back(Room - 4).str()
                            : Text.str();
    OS << formatv("<text x='{0}' y='{1}'>{2}<title>{3}</title></text>"
                  "<text class='note' x='{4}' y='{1}'>{5}</text>\n",
                  C.Left + 6, At + Row / 2, escape(Shown), escape(Text),
                  C.Left + C.Width - 6, escape(Note));
  }

  void box(Column C, int At, int Height) {
    OS << formatv("<rect x='{0}' y='{1}' width='{2}' height='{3}' rx='3'/>\n",
                  C.Left, At, C.Width, Height - 2);
  }

  void ribbon(Column From, int Start, Column To, int End, int Height) {
    int Left = From.Left + From.Width;
    OS << formatv("<path d='M{0} {3}C{1} {3} {1} {4} {2} {4}v{5}"
                  "C{1} {7} {1} {6} {0} {6}z'/>\n",
                  Left, (Left + To.Left) / 2, To.Left, Start, End, Height - 2,
                  Start + Height - 2, End + Height - 2);
  }

  static std::string bytes(uint32_t Size) { return utostr(Size) + " B"; }

  void addFlows(const Explanation::Output &Output) {
    for (const Explanation::Input &Input : Output.Inputs) {
      std::vector<Flow> &Flows = ByFile[IsCrowded ? Input.Origin : Input.File];
      if (IsCrowded && !Flows.empty() && Flows.back().To == Y)
        Flows.back().Size += Input.Size;
      else
        Flows.push_back({IsCrowded ? Output.Name : Input.Name, Input.Size, Y});
    }
  }

  void drawOutput(const Explanation::Output &Output) {
    std::vector<const Explanation::Entry *> Entries;
    for (const Explanation::Entry &Entry : E.Entries)
      if (Entry.Table == Output.Name && Entries.size() < 8)
        Entries.push_back(&Entry);
    int Height = Row * (1 + Entries.size());
    addFlows(Output);
    OS << "<g>";
    box(Outputs, Y, Height);
    ribbon(Outputs, Y, Segments, Y, Height);
    label(Outputs, Y, Output.Name,
          hex(Output.Address) + ", " + bytes(Output.Size));
    for (const Explanation::Entry *Entry : Entries)
      label({Outputs.Left + 12, Outputs.Width - 12}, Y += Row, Entry->Brief,
            hex(Entry->Address));
    OS << "</g>\n";
    Y += Row;
  }

  void drawSegment(const Explanation::Segment &Segment) {
    int Start = Y;
    for (const Explanation::Output &Output : Segment.Sections)
      drawOutput(Output);
    Y = std::max(Y, Start + 2 * Row);
    box(Segments, Start, Y - Start);
    label(Segments, Start, Segment.Title);
    label(Segments, Start + Row - 4, hex(Segment.Address), bytes(Segment.Size));
    Y += 2 * Gap;
  }

  /// Returns the bottom of the column.
  int drawInputs() {
    int At = Top, Hue = 210;
    for (auto &[File, Flows] : ByFile) {
      label(Inputs, At, File);
      At += Row;
      for (const Flow &F : Flows) {
        OS << formatv("<g style='--colour: hsl({0} 65% 50%)'>", Hue);
        box(Inputs, At, Row);
        ribbon(Inputs, At, Outputs, F.To, Row);
        label(Inputs, At, F.Label, bytes(F.Size));
        OS << "</g>\n";
        At += Row;
      }
      At += Gap;
      Hue = (Hue + 137) % 360;
    }
    return At;
  }

  const Explanation &E;
  std::string Shapes;
  raw_string_ostream OS{Shapes};
  MapVector<StringRef, std::vector<Flow>> ByFile;
  bool IsCrowded = false;
  int Y = Top;
};

using Cells = std::vector<std::string>;

void printTable(raw_ostream &OS, StringRef Title, const Cells &Heads,
                const std::vector<Cells> &Rows) {
  if (Rows.empty())
    return;
  auto PrintRow = [&](StringRef Tag, const Cells &Texts) {
    OS << "<tr>";
    for (const std::string &Text : Texts)
      OS << '<' << Tag << '>' << escape(Text) << "</" << Tag << '>';
    OS << "</tr>\n";
  };
  OS << "<h2>" << Title << "</h2>\n<table>\n";
  PrintRow("th", Heads);
  for (const Cells &Texts : Rows)
    PrintRow("td", Texts);
  OS << "</table>\n";
}

std::vector<Cells> rowsOf(ArrayRef<Explanation::Reason> Reasons) {
  std::vector<Cells> Rows;
  for (const Explanation::Reason &R : Reasons)
    Rows.push_back({R.File, R.Why});
  return Rows;
}

} // namespace

void printHtml(const Explanation &E, raw_ostream &OS) {
  OS << formatv("<!DOCTYPE html>\n<html lang='en'>\n<meta charset='utf-8'>\n"
                "<title>{0}</title>\n<style>{1}</style>\n<h1>{0}</h1>\n",
                escape(E.Title), Style);
  Drawing(E).print(OS);

  std::vector<Cells> Entries, Patches;
  for (const Explanation::Entry &Entry : E.Entries)
    Entries.push_back({hex(Entry.Address), Entry.Table, Entry.Meaning});
  for (const Explanation::Patch &P : E.Patches)
    Patches.push_back({hex(P.Address) + "\n" + P.Place,
                       P.Kind + "\n" + P.Symbol,
                       StringRef(P.Route + "\n" + P.Formula).trim().str(),
                       P.Before + "\n" + P.After});
  printTable(OS, E.ReasonsTitle, {"File", "Reason"}, rowsOf(E.Reasons));
  printTable(OS, "The GOT and the PLT", {"Address", "Table", "Entry"}, Entries);
  printTable(OS, "Relocations",
             {"Place", "Type and symbol", "Value", "Before and after"},
             Patches);
  printTable(OS, "Sections that were left out", {"Section", "Reason"},
             rowsOf(E.Dropped));
  OS << "</html>\n";
}

} // namespace cpu0::linker
