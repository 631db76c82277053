//===-- Region.cpp - Translating the code near an address -----------------===//
//
// A block is laid down in the guest's order, so a branch that falls through
// there falls through here. A guest call is a host call, so that the host
// predicts the return; beside the host's return address lies the guest's, and a
// return to anywhere else is treated as an indirect jump.
//
// If a delay slot has to give up, the interpreter starts again at the branch.
// So a branch changes nothing before its slot that it would then read.
//
//===----------------------------------------------------------------------===//

#include "simulator/translator/Region.h"
#include "simulator/translator/Emitter.h"
#include <map>

using namespace llvm;
using asmjit::Label;

namespace cpu0::sim::host {

static constexpr unsigned MaxRegionLength = 4096, MaxBlockLength = 256;

namespace {

/// An instruction, with its delay slot if it has one.
struct Unit {
  uint32_t Address;
  Summary Main, Slot;

  bool hasSlot() const { return Main.Jump && Main.Jump->HasSlot; }
  uint32_t end() const { return Address + (hasSlot() ? 8 : 4); }
  std::optional<uint32_t> directTarget() const {
    if (Main.Jump && Main.Jump->Target.isConstant())
      return Main.Jump->Target.first().Value;
    return std::nullopt;
  }
  bool endsBlockFrom(uint32_t Start) const {
    return Main.Jump || end() - Start >= 4 * MaxBlockLength;
  }
  bool fallsThrough() const {
    return !Main.Jump || Main.Jump->isConditional() || Main.isCall();
  }
};

class RegionWriter {
public:
  RegionWriter(x86::Assembler &Asm, Machine &M, const RegionOptions &Options,
               uintptr_t WayOut)
      : Asm(Asm), M(M), Options(Options), WayOut(WayOut),
        Words(Asm, M.RAM, GiveUp) {}

  Region write(uint32_t Root) {
    findBlocks(Root);
    for (auto It = Starts.begin(); It != Starts.end();) {
      auto [Start, Head] = *It++;
      Following = It == Starts.end() ? UINT32_MAX : It->first;
      writeBlock(Start, Head);
    }
    writeColdCode();
    return std::move(Result);
  }

private:
  std::optional<Summary> summarizeAt(uint32_t Address);
  std::optional<Unit> unitAt(uint32_t Address);
  void findBlocks(uint32_t Root);

  void writeBlock(uint32_t Start, Label Head);
  void charge(uint32_t Start, uint32_t End);
  void writeInstruction(uint32_t Address);
  void writeBody(const Unit &U);
  void writeBranch(const Unit &U);
  void writeReturn(const Unit &U);
  void writeIndirect(const Unit &U);
  void transfer(asmjit::InstId Host, uint32_t Target);
  void goTo(uint32_t Target);
  void writeColdCode();
  Label exitLabel();

  uint32_t here() const { return Asm.code()->baseAddress() + Asm.offset(); }

  x86::Assembler &Asm;
  Machine &M;
  const RegionOptions &Options;
  uintptr_t WayOut;
  std::function<Label()> GiveUp = [this] { return exitLabel(); };
  Emitter Words;

  std::map<uint32_t, Label> Starts;
  /// The unit being written, the end of its block, and the next block's start.
  uint32_t Restart = 0, BlockEnd = 0, Following = 0;
  std::vector<std::pair<Label, Exit>> ColdExits;
  std::vector<std::pair<Label, Unit>> ColdReturns;
  Region Result;
};

} // namespace

std::optional<Summary> RegionWriter::summarizeAt(uint32_t Address) {
  if (!M.canExecute(Address) || Options.Rewritten.contains(Address))
    return std::nullopt;
  if (Options.Eager)
    M.fetch(Address);
  // What has not been fetched has not run, and is not worth translating.
  Summary S = summarize(M.ordinaryCode()[Address / 4], Address);
  if (!S.Ordinary || !Emitter::canEmit(S))
    return std::nullopt;
  return S;
}

std::optional<Unit> RegionWriter::unitAt(uint32_t Address) {
  std::optional<Summary> Main = summarizeAt(Address);
  if (!Main)
    return std::nullopt;
  Unit U{Address, *Main};
  if (U.directTarget() && !M.canExecute(*U.directTarget()))
    return std::nullopt;
  if (!U.hasSlot())
    return U;
  std::optional<Summary> Slot = summarizeAt(Address + 4);
  if (!Slot || Slot->Jump)
    return std::nullopt;
  // `jalr $lr` must link before such a slot, and then cannot start again.
  if (Main->Reads & Main->Writes & (Slot->Reads | Slot->Writes))
    return std::nullopt;
  U.Slot = *Slot;
  return U;
}

void RegionWriter::findBlocks(uint32_t Root) {
  DenseSet<uint32_t> Seen;
  SmallVector<uint32_t> Work = {Root};
  while (!Work.empty() && Seen.size() < MaxRegionLength) {
    uint32_t Start = Work.pop_back_val();
    std::optional<Unit> U = unitAt(Start);
    if (!U || entryOf(Start) || Starts.count(Start))
      continue;
    Starts[Start] = Asm.newLabel();
    for (; U && Seen.insert(U->Address).second; U = unitAt(U->end())) {
      if (U->directTarget() && !U->Main.isCall())
        Work.push_back(*U->directTarget());
      if (U->endsBlockFrom(Start)) {
        if (U->fallsThrough())
          Work.push_back(U->end());
        break;
      }
    }
  }
}

Label RegionWriter::exitLabel() {
  if (ColdExits.empty() || ColdExits.back().second.Pc != Restart ||
      ColdExits.back().second.ChargedTo != BlockEnd)
    ColdExits.push_back({Asm.newLabel(), {0, Restart, BlockEnd}});
  return ColdExits.back().first;
}

void RegionWriter::charge(uint32_t Start, uint32_t End) {
  if (Options.CountKinds) {
    unsigned Counts[NumCountedCategories + 1] = {};
    for (uint32_t Address = Start; Address != End; Address += 4)
      ++Counts[unsigned(categoryOf(M.ordinaryCode()[Address / 4].Op))];
    for (auto [Total, Count] : zip(context().Counts, Counts))
      if (Count)
        Asm.add(at(Total), Count);
  }
  Asm.sub(Fuel, (End - Start) / 4);
  Asm.jl(exitLabel());
}

void RegionWriter::writeBlock(uint32_t Start, Label Head) {
  SmallVector<Unit, 16> Units;
  BlockEnd = Start;
  while (std::optional<Unit> U = unitAt(BlockEnd)) {
    Units.push_back(*U);
    BlockEnd = U->end();
    if (U->endsBlockFrom(Start) || BlockEnd == Following ||
        (M.canExecute(BlockEnd) && entryOf(BlockEnd)))
      break;
  }

  Asm.bind(Head);
  Result.Blocks.push_back({Start, BlockEnd, here()});
  Restart = Start;
  charge(Start, BlockEnd);
  Words.forgetFlags();
  for (const Unit &U : Units) {
    Restart = U.Address;
    if (!U.Main.Jump)
      writeInstruction(U.Address);
    else if (U.directTarget())
      writeBranch(U);
    else if (U.Main.isReturn())
      writeReturn(U);
    else
      writeIndirect(U);
  }
  if (Units.back().fallsThrough())
    goTo(BlockEnd);
}

void RegionWriter::writeInstruction(uint32_t Address) {
  const Instruction &I = M.ordinaryCode()[Address / 4];
  Category Kind = categoryOf(I.Op);
  if (Kind == Category::Load || Kind == Category::Store) {
    Result.Exits.push_back({here(), Restart, BlockEnd});
    Words.ExpectPort = Options.PortUsers.contains(Address);
  }
  execute(Words, I.Op, I, Address);
}

/// Writes a jump's link and its delay slot.
void RegionWriter::writeBody(const Unit &U) {
  bool LinkFirst = U.Main.Writes & (U.Slot.Reads | U.Slot.Writes);
  if (LinkFirst)
    writeInstruction(U.Address);
  if (U.hasSlot())
    writeInstruction(U.Address + 4);
  if (!LinkFirst)
    writeInstruction(U.Address);
}

void RegionWriter::writeBranch(const Unit &U) {
  uint32_t Target = *U.directTarget();
  const Formula &Condition = U.Main.Jump->Condition;
  if (U.Main.isCall()) {
    writeBody(U);
    Asm.push(U.end());
    transfer(x86::Inst::kIdCall, Target);
  } else if (!U.Main.Jump->isConditional()) {
    writeBody(U);
    goTo(Target);
  } else if (!(U.Slot.Writes & U.Main.Reads)) {
    writeBody(U);
    transfer(x86::Inst::jccFromCond(Words.test(Condition)), Target);
  } else { // The slot changes what is tested, so each way gets a copy.
    Label NotTaken = Asm.newLabel();
    Asm.j(x86::negateCond(Words.test(Condition)), NotTaken);
    writeBody(U);
    transfer(x86::Inst::kIdJmp, Target);
    Asm.bind(NotTaken);
    writeBody(U);
  }
}

void RegionWriter::writeReturn(const Unit &U) {
  ColdReturns.push_back({Asm.newLabel(), U});
  Asm.cmp(hostRegister(reg::LR).r64(), x86::qword_ptr(x86::rsp, 8));
  Asm.jne(ColdReturns.back().first);
  Words.forgetFlags();
  writeBody(U);
  Asm.ret(8);
}

void RegionWriter::writeIndirect(const Unit &U) {
  Operand Target = U.Main.Jump->Target.first();
  {
    // The rotation turns a misaligned address into a huge index.
    Borrowed Index(Asm, U.Main.Reads);
    Asm.emit(x86::Inst::kIdRorx, Index, Emitter::source(Target), 2);
    Asm.cmp(Index, M.codeEnd() / 4);
    Asm.cmovae(Index, at(context().CodeWords));
    Asm.mov(Index, x86::ptr(Entries, Index.r64(), 2, 4));
    Asm.mov(at(context().Destination), Index.r64());
    Asm.test(Index, Index);
  }
  Asm.jz(exitLabel());
  Words.forgetFlags();
  writeBody(U);
  if (U.Main.isCall())
    Asm.push(U.end());
  Asm.emit(U.Main.isCall() ? x86::Inst::kIdCall : x86::Inst::kIdJmp,
           at(context().Destination));
}

void RegionWriter::transfer(asmjit::InstId Host, uint32_t Target) {
  if (auto Found = Starts.find(Target); Found != Starts.end()) {
    Asm.emit(Host, Found->second);
  } else if (M.canExecute(Target) && entryOf(Target)) {
    Asm.emit(Host, asmjit::Imm(entryOf(Target)));
  } else {
    ColdExits.push_back({Asm.newLabel(), {0, Target, Target, true}});
    Asm.long_().emit(Host, ColdExits.back().first);
    Result.Links.push_back({Target, here()});
  }
}

void RegionWriter::goTo(uint32_t Target) {
  if (Target != Following)
    transfer(x86::Inst::kIdJmp, Target);
}

void RegionWriter::writeColdCode() {
  for (const auto &[Head, U] : ColdReturns) {
    Asm.bind(Head);
    Restart = U.Address;
    BlockEnd = U.end();
    writeIndirect(U);
  }
  for (auto [Head, E] : ColdExits) {
    Asm.bind(Head);
    E.HostAddress = here();
    Result.Exits.push_back(E);
    Asm.call(asmjit::Imm(WayOut));
  }
}

Region translateRegion(x86::Assembler &Asm, Machine &M, uint32_t Root,
                       const RegionOptions &Options, uintptr_t WayOut) {
  return RegionWriter(Asm, M, Options, WayOut).write(Root);
}

} // namespace cpu0::sim::host
