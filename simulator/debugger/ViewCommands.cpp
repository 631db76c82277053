//===-- ViewCommands.cpp - Commands that show a program -------------------===//

#include "simulator/debugger/Commands.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"

using namespace llvm;

namespace cpu0::sim {

std::vector<Frame> Commands::frames(size_t Limit) {
  return Unwinder(machine(), Run.Names).backtrace(Limit);
}

Scope Commands::scope() {
  return Scope(machine(), Run.Names, frames(Selected + 1).back());
}

Expected<int64_t> Commands::number(StringRef Text, int64_t Default) {
  if (Text.empty())
    return Default;
  Expected<Value> V = scope().evaluate(Text);
  if (!V)
    return V.takeError();
  return V->toNumber(machine().RAM);
}

void Commands::printFrame(const Frame &F, StringRef Prefix) {
  SmallVector<std::string> Arguments;
  for (const Scope::Variable &V : Scope(machine(), Run.Names, F).locals())
    if (V.IsParameter)
      Arguments.push_back(V.Name.str() + "=" +
                          (V.Now.Of.isScalar()
                               ? toText(V.Now, machine().RAM, Run.Names)
                               : "..."));
  std::vector<SourceLocation> Places = Run.Names.locate(F.Pc);
  for (const SourceLocation &Place : Places) {
    bool Innermost = &Place == &Places.front();
    OS << (Innermost ? Prefix : "    inlined into ");
    if (!Place.Line)
      OS << formatv("{0:x8} in ", F.Resume);
    OS << (Place.Function.empty() ? "??" : Place.Function);
    if (Innermost)
      OS << " (" << join(Arguments, ", ") << ')';
    if (Place.Line)
      OS << " at " << Place.File << ':' << Place.Line;
    OS << '\n';
  }
}

void Commands::printInstruction(uint32_t Address) {
  const Machine &M = machine();
  std::string Name = Run.Names.nameOf(Address);
  OS << formatv(
      "{0} {1:x8}{2}:\t{3}{4}\n", Address == M.State.Pc ? "=>" : "  ", Address,
      Name.empty() ? "" : " <" + Name + ">", M.disassemble(Address),
      Address == M.State.Pc && M.State.InSlot ? "\t# delay slot" : "");
}

void Commands::printLine(uint32_t Address, bool ShowInstruction) {
  const LineTable::Range *Here = Run.Lines.at(Address);
  if (Here)
    OS << Here->Line << '\t'
       << Run.Names.sourceLine(Run.Lines.pathOf(*Here), Here->Line)
              .value_or("(its file cannot be read)")
       << '\n';
  if ((ShowInstruction || !Here) && machine().canExecute(Address))
    printInstruction(Address);
}

Error Commands::backtrace(StringRef Count) {
  constexpr int64_t Usual = 100;
  Expected<int64_t> Limit = number(Count, Usual);
  if (!Limit)
    return Limit.takeError();
  std::vector<Frame> Frames = frames(std::max<int64_t>(*Limit, 0) + 1);
  for (auto [Number, F] : enumerate(Frames)) {
    if (int64_t(Number) < *Limit)
      printFrame(F, formatv("#{0,-2} ", Number).str());
    else
      OS << "(More stack frames follow...)\n";
  }
  return Error::success();
}

Error Commands::frame(StringRef Number, int Relative) {
  Expected<int64_t> Given = number(Number, Relative ? 1 : Selected);
  if (!Given)
    return Given.takeError();
  uint32_t Wanted = Relative ? Selected + Relative * *Given : *Given;
  std::vector<Frame> Frames = frames(size_t(Wanted) + 1);
  if (Wanted >= Frames.size())
    return createStringError("There is no such frame.");
  Selected = Wanted;
  NextListed = 0;
  printFrame(Frames.back(), formatv("#{0,-2} ", Selected).str());
  printLine(Frames.back().Pc, false);
  return Error::success();
}

Error Commands::listRegisters(StringRef Wanted) {
  SmallVector<StringRef> Names;
  SplitString(Wanted, Names);
  if (Names.empty()) {
    Names.append(reg::Names, reg::Names + reg::Linked);
    Names.push_back("$pc");
  }
  Scope Here = scope();
  for (StringRef Name : Names) {
    std::optional<Value> V = Here.findRegister(Name.ltrim('$'));
    if (!V)
      return createStringError("There is no register " + Name + ".");
    if (auto Bits = expectedToOptional(V->toNumber(machine().RAM)))
      OS << formatv("{0,-6} {1:x8}  {2}\n", Name, uint32_t(*Bits),
                    toText(*V, machine().RAM, Run.Names));
    else
      OS << formatv("{0,-6} <not saved>\n", Name);
  }
  return Error::success();
}

void Commands::listVariables(bool Parameters) {
  bool Any = false;
  for (const Scope::Variable &V : scope().locals())
    if (V.IsParameter == Parameters) {
      OS << V.Name << " = " << toText(V.Now, machine().RAM, Run.Names) << '\n';
      Any = true;
    }
  if (!Any)
    OS << (Parameters ? "No arguments.\n" : "No locals.\n");
}

void Commands::listBreakpoints() {
  OS << (Run.Breakpoints.empty() ? "No breakpoints or watchpoints.\n"
                                 : "Num  Enabled  Hits  What\n");
  for (const auto &[Number, B] : Run.Breakpoints) {
    std::string What = "watch " + B.Watched;
    if (B.Watched.empty())
      What = formatv("{0:x8} {1}", B.Addresses.front(),
                     Run.Names.locate(B.Addresses.front()).front().describe());
    OS << formatv("{0,-4} {1,-8} {2,-5} {3}{4}\n", Number,
                  B.Enabled ? "yes" : "no", B.Hits, What,
                  B.Condition.empty() ? "" : " if " + B.Condition);
  }
}

Error Commands::info(StringRef Text) {
  auto [Subject, Rest] = getToken(Text);
  auto Is = [Subject = Subject](StringRef Whole) {
    return !Subject.empty() && Whole.starts_with(Subject);
  };
  if (Is("registers"))
    return listRegisters(Rest);
  if (Is("locals") || Is("args"))
    listVariables(Is("args"));
  else if (Is("breakpoints") || Is("watchpoints"))
    listBreakpoints();
  else if (Is("stack"))
    return backtrace("");
  else
    return createStringError(
        "Usage: info registers, locals, args or breakpoints");
  return Error::success();
}

Expected<std::string> Commands::show(StringRef Text) {
  char Format = 0;
  if (Text.consume_front("/")) {
    if (Text.empty() || !StringRef("xdutoc").contains(Text[0]))
      return createStringError("The formats are /x, /d, /u, /t, /o and /c.");
    Format = Text[0];
    Text = Text.drop_front();
  }
  Expected<Value> V = scope().evaluate(Text);
  if (!V)
    return V.takeError();
  if (V->Address && V->Of.isScalar())
    if (Error E = V->toNumber(machine().RAM).takeError())
      return E;
  return toText(*V, machine().RAM, Run.Names, Format);
}

Error Commands::print(StringRef Text) {
  Expected<std::string> Shown = show(Text);
  if (!Shown)
    return Shown.takeError();
  OS << '$' << ++Printed << " = " << *Shown << '\n';
  return Error::success();
}

Error Commands::display(StringRef Text) {
  Expected<std::string> Shown = show(Text);
  if (!Shown)
    return Shown.takeError();
  Displays.push_back(Text.str());
  OS << Displays.size() << ": " << Text << " = " << *Shown << '\n';
  return Error::success();
}

Error Commands::undisplay(StringRef Number) {
  size_t Index;
  if (Number.empty())
    Displays.clear();
  else if (!Number.getAsInteger(10, Index) && Index - 1 < Displays.size())
    Displays.erase(Displays.begin() + Index - 1);
  else
    return createStringError("No display number " + Number + ".");
  return Error::success();
}

namespace {

/// The /NFU of `x'.
struct MemoryView {
  unsigned Count = 1, Size = 4;
  char Format = 'x';
};

} // namespace

static Expected<MemoryView> takeMemoryView(StringRef &Text) {
  MemoryView L;
  if (!Text.consume_front("/"))
    return L;
  Text.consumeInteger(10, L.Count);
  for (; !Text.empty() && isAlpha(Text[0]); Text = Text.drop_front()) {
    if (size_t Log = StringRef("bhwg").find(Text[0]); Log != StringRef::npos)
      L.Size = 1 << Log;
    else if (StringRef("xdutocsi").contains(Text[0]))
      L.Format = Text[0];
    else
      return createStringError(
          "The formats are x d u t o c s i, and the sizes b h w g.");
  }
  L.Size = L.Format == 'c' || L.Format == 's' ? 1
           : L.Format == 'i'                  ? 4
                                              : L.Size;
  return L;
}

Error Commands::examine(StringRef Text) {
  Expected<MemoryView> L = takeMemoryView(Text);
  if (!L)
    return L.takeError();
  if (Text.trim().empty())
    return createStringError(
        "Usage: x/COUNT FORMAT SIZE ADDRESS, as in x/4xw $sp");
  Expected<int64_t> Start = number(Text);
  if (!Start)
    return Start.takeError();

  const Memory &RAM = machine().RAM;
  unsigned PerLine = L->Format == 's' ? 1 : std::min(8u, 16 / L->Size);
  uint32_t Address = *Start;
  for (unsigned I = 0; I < L->Count; ++I, Address += L->Size) {
    if (!RAM.allows(Address, L->Size, Memory::Readable) &&
        !(L->Format == 'i' && machine().canExecute(Address)))
      return createStringError(
          formatv("Cannot access memory at address {0:x}", Address));
    if (L->Format == 'i') {
      printInstruction(Address);
      continue;
    }
    if (I % PerLine == 0) {
      std::string Name = Run.Names.nameOf(Address);
      OS << formatv("{0:x8}{1}:", Address,
                    Name.empty() ? "" : " <" + Name + ">");
    }
    Value Unit{Type::integer(L->Size), Address};
    uint32_t Length = 0;
    if (L->Format == 's')
      OS << '\t' << quoteString(RAM, Address, &Length);
    else if (L->Format == 'x')
      OS << '\t'
         << format_hex(cantFail(Unit.toNumber(RAM)) &
                           maskTrailingOnes<uint64_t>(8 * L->Size),
                       2 + 2 * L->Size);
    else
      OS << '\t' << toText(Unit, RAM, Run.Names, L->Format);
    Address += Length;
    if ((I + 1) % PerLine == 0 || I + 1 == L->Count)
      OS << '\n';
  }
  return Error::success();
}

Error Commands::list(StringRef Location) {
  constexpr unsigned Length = 10;
  if (!Location.empty() || !NextListed) {
    bool Started = Run.Lines.at(frames(Selected + 1).back().Pc);
    auto Addresses =
        addressesOf(Location.empty() && !Started ? "main" : Location);
    if (!Addresses)
      return Addresses.takeError();
    const LineTable::Range *Middle = Run.Lines.at(Addresses->front());
    if (!Middle)
      return createStringError(
          "That code has no line numbers: compile it with -g.");
    ListedPath = Run.Lines.pathOf(*Middle);
    NextListed = std::max(Middle->Line, Length / 2 + 1) - Length / 2;
  }
  if (!Run.Names.sourceLine(ListedPath, NextListed))
    return createStringError(
        formatv("Cannot read line {0} of {1}.", NextListed, ListedPath));
  for (unsigned End = NextListed + Length; NextListed < End; ++NextListed)
    if (auto Text = Run.Names.sourceLine(ListedPath, NextListed))
      OS << NextListed << '\t' << *Text << '\n';
  return Error::success();
}

Error Commands::disassemble(StringRef Location) {
  auto Addresses = addressesOf(Location);
  if (!Addresses)
    return Addresses.takeError();
  const Symbol *Function = Run.Names.containing(Addresses->front());
  if (!Function)
    return createStringError("No function is there. Try x/10i $pc.");
  for (uint32_t Address = Function->Address;
       Address - Function->Address < Function->Size &&
       machine().canExecute(Address);
       Address += 4)
    printInstruction(Address);
  return Error::success();
}

} // namespace cpu0::sim
