//===-- Unwinder.cpp - The chain of calls that led here -------------------===//

#include "simulator/Unwinder.h"
#include "simulator/Summary.h"
#include <deque>

using namespace llvm;

namespace cpu0::sim {

static constexpr unsigned NumRegisters = 16;

namespace {

/// What register Base held on entry, plus Offset. $zero makes a constant.
struct Term {
  unsigned Base;
  uint32_t Offset = 0;
};

} // namespace

struct Unwinder::Knowledge {
  std::optional<Term> Registers[NumRegisters];
  /// Where each register's first value was stored, from the first $sp.
  std::optional<int32_t> SavedAt[NumRegisters];

  Knowledge() {
    for (unsigned R = 0; R < NumRegisters; ++R)
      Registers[R] = {R};
  }

  /// How far a register is from the first $sp.
  std::optional<int32_t> stackOffset(unsigned R) const {
    if (Registers[R] && Registers[R]->Base == reg::SP)
      return Registers[R]->Offset;
    return std::nullopt;
  }

  std::optional<Term> valueOf(Operand X) const {
    if (!X.IsRegister)
      return Term{reg::Zero, X.Value};
    return X.Value < NumRegisters ? Registers[X.Value] : std::nullopt;
  }

  std::optional<Term> valueOf(const Formula &F) const {
    std::optional<Term> X = valueOf(F.first());
    for (auto [Op, With] : F.steps()) {
      std::optional<Term> Y = valueOf(With);
      if (!X || !Y)
        return std::nullopt;
      if (Op == Operator::Add && Y->Base)
        std::swap(X, Y);
      if (Y->Base ||
          (X->Base && Op != Operator::Add && Op != Operator::Subtract))
        return std::nullopt;
      X->Offset = apply(Op, X->Offset, Y->Offset);
    }
    return X;
  }

  void forget(RegisterSet Lost) {
    for (unsigned R = 1; R < NumRegisters; ++R)
      if (Lost & setOf(R))
        Registers[R].reset();
  }

  void noteAccess(const Summary &S) {
    std::optional<Term> Address = valueOf(S.Memory->Address);
    std::optional<Term> Stored = valueOf(S.Memory->Stored);
    forget(S.Writes);
    if (!Address || Address->Base != reg::SP || S.Memory->Bytes != 4)
      return;
    int32_t Offset = Address->Offset;
    if (S.Memory->IsStore && Stored && !Stored->Offset &&
        !SavedAt[Stored->Base])
      SavedAt[Stored->Base] = Offset;
    for (unsigned R = 1; R < NumRegisters; ++R)
      if ((S.Writes & setOf(R)) && SavedAt[R] == Offset) {
        Registers[R] = {R};
        SavedAt[R].reset();
      }
  }

  void note(const Summary &S) {
    if (S.Memory)
      return noteAccess(S);
    std::optional<Term> Value;
    if (S.Assigns)
      Value = valueOf(S.Assigns->Value);
    forget(S.Writes);
    if (!Value || S.Assigns->Register - 1 >= NumRegisters - 1)
      return;
    // Once $fp is set, $sp may go down by an amount that depends on the path.
    bool Allocates = S.Assigns->Register == reg::SP && stackOffset(reg::FP) &&
                     int32_t(Value->Offset) < *stackOffset(reg::FP);
    if (!Allocates)
      Registers[S.Assigns->Register] = Value;
  }
};

namespace {

/// Follows a function from its start until it comes to a frame's instruction.
/// Any path will do, since a frame looks the same by all of them.
class Walk {
public:
  using Knowledge = Unwinder::Knowledge;

  Walk(Machine &M, const Symbol &Function, const Frame &Goal)
      : M(M), Start(Function.Address), Goal(Goal),
        Seen(std::min(Function.Size, M.codeEnd()) / 4) {}

  std::optional<Knowledge> run() {
    // Nothing jumps straight to a switch's cases or to a landing pad.
    for (uint32_t Index = 0; Index < Seen.size(); ++Index) {
      if (!Seen[Index] && M.canExecute(Start + 4 * Index))
        Paths.emplace_back(Start + 4 * Index, InBody);
      while (!Paths.empty()) {
        auto [Address, K] = Paths.front();
        Paths.pop_front();
        if (follow(Address, K))
          return K;
      }
    }
    return std::nullopt;
  }

private:
  bool visit(uint32_t Address) {
    uint32_t Index = (Address - Start) / 4;
    if (Index >= Seen.size() || Seen[Index])
      return false;
    Seen[Index] = true;
    return M.canExecute(Address);
  }

  bool isGoal(uint32_t Address) const {
    return Address == Goal.Pc && Goal.Pc == Goal.Resume;
  }

  /// Goes on to the next jump. True if it meets the goal.
  bool follow(uint32_t Address, Knowledge &K) {
    for (; visit(Address); Address += 4) {
      if (isGoal(Address))
        return true;
      Summary S = summarize(M.fetch(Address), Address);
      K.note(S);
      if (S.Jump)
        return leave(Address, S, K);
    }
    return false;
  }

  bool leave(uint32_t Address, const Summary &S, Knowledge &K) {
    uint32_t Next = Address + 4;
    if (S.Jump->HasSlot && M.canExecute(Next)) {
      if (isGoal(Next))
        return true;
      visit(Next);
      K.note(summarize(M.fetch(Next), Next));
      Next += 4;
    }
    if (S.isCall()) {
      K.forget(~SavedRegisters);
      Paths.emplace_back(Next, K); // Last: the call may never return.
    } else if (S.Jump->Target.isConstant()) {
      Paths.emplace_front(S.Jump->Target.first().Value, K);
    }
    if (S.Jump->isConditional())
      Paths.emplace_front(Next, K);
    if (K.stackOffset(reg::SP) != 0 && !S.isReturn())
      InBody = K;
    return Address == Goal.Pc;
  }

  Machine &M;
  uint32_t Start;
  const Frame &Goal;
  std::vector<bool> Seen;
  std::deque<std::pair<uint32_t, Knowledge>> Paths;
  /// What holds where the function has its frame.
  Knowledge InBody;
};

} // namespace

Unwinder::Unwinder(Machine &M, Symbols &Names) : M(M), Names(Names) {}
Unwinder::~Unwinder() = default;

const Unwinder::Knowledge *Unwinder::knowledgeAt(const Frame &F) {
  auto [Entry, IsNew] = Known.try_emplace({F.Pc, F.Resume});
  if (IsNew)
    if (const Symbol *Function = Names.containing(F.Pc))
      if (std::optional<Knowledge> K = Walk(M, *Function, F).run())
        Entry->second = std::make_unique<Knowledge>(*K);
  return Entry->second.get();
}

std::optional<uint32_t> Unwinder::callBefore(uint32_t ReturnAddress) {
  for (uint32_t Distance : {8, 4}) {
    uint32_t Address = ReturnAddress - Distance;
    if (!M.canExecute(Address))
      continue;
    Summary S = summarize(M.fetch(Address), Address);
    if (S.isCall() && S.Jump->HasSlot == (Distance == 8))
      return Address;
  }
  return std::nullopt;
}

Frame Unwinder::innermost() const {
  Frame F{M.State.Pc, M.State.Pc};
  std::copy_n(M.State.Registers, NumRegisters, F.Registers.begin());
  return F;
}

std::optional<Frame> Unwinder::callerOf(const Frame &Callee) {
  const Knowledge *K = knowledgeAt(Callee);
  if (!K)
    return std::nullopt;
  unsigned Base = K->stackOffset(reg::SP) ? reg::SP : reg::FP;
  if (!K->stackOffset(Base) || !Callee.Registers[Base])
    return std::nullopt;
  uint32_t FirstSp = *Callee.Registers[Base] - *K->stackOffset(Base);

  auto FirstValue = [&](unsigned R) -> std::optional<uint32_t> {
    if (K->SavedAt[R] &&
        M.RAM.allows(FirstSp + *K->SavedAt[R], 4, Memory::Readable))
      return M.RAM.peekNumber(FirstSp + *K->SavedAt[R]);
    for (auto [Now, Held] : zip(K->Registers, Callee.Registers))
      if (Now && Now->Base == R && Held)
        return *Held - Now->Offset;
    return std::nullopt;
  };

  std::optional<uint32_t> Return = FirstValue(reg::LR);
  std::optional<uint32_t> Call = Return ? callBefore(*Return) : std::nullopt;
  if (!Call)
    return std::nullopt;
  Frame Caller{*Call, *Return};
  for (unsigned R = 0; R < NumRegisters; ++R)
    if (SavedRegisters & setOf(R))
      Caller.Registers[R] = R == reg::SP ? FirstSp : FirstValue(R);
  return Caller;
}

std::vector<Frame> Unwinder::backtrace(size_t Limit) {
  std::vector<Frame> Frames = {innermost()};
  while (Frames.size() < Limit) {
    const Frame &Callee = Frames.back();
    const Symbol *Function = Names.containing(Callee.Pc);
    if (!Function || Function->Name == "main")
      break;
    std::optional<Frame> Caller = callerOf(Callee);
    // A function that calls has a frame, so a damaged stack cannot go round.
    if (!Caller || (Frames.size() > 1 &&
                    Caller->Registers[reg::SP] <= Callee.Registers[reg::SP]))
      break;
    Frames.push_back(*Caller);
  }
  return Frames;
}

} // namespace cpu0::sim
