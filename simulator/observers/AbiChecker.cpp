//===-- AbiChecker.cpp - The calling convention, enforced -----------------===//

#include "simulator/observers/AbiChecker.h"
#include "llvm/Support/FormatVariadic.h"

using namespace llvm;

namespace cpu0::sim {

/// A program that calls and never returns must not fill the host's memory.
static constexpr size_t MaxDepth = 1 << 21;

std::string AbiChecker::functionAt(uint32_t Address) {
  const Symbol *S = Names.containing(Address);
  return S ? S->readableName() : formatv("the code at {0:x8}", Address).str();
}

void AbiChecker::checkReads(const Step &S) {
  RegisterSet Bad = S.Effects->Reads & Now.Lost;
  // The rest of $sw controls the machine, and is never lost.
  if (!S.Effects->Jump || !S.Effects->Jump->isConditional())
    Bad &= ~setOf(reg::SW);
  if (!Bad)
    return;
  Found = {formatv("{0} reads {1}, which does not survive its call to {2}",
                   functionAt(S.Before.Pc), reg::Names[countr_zero(Bad)],
                   functionAt(Now.Ended.Callee)),
           S.Before.Pc, Now.Ended.Site, "the call"};
}

void AbiChecker::enter(uint32_t Site, uint32_t Callee) {
  dropAbandoned(/*EvenLevel=*/false);
  if (Now.Calls.size() == MaxDepth)
    Now.Calls.clear();
  const Symbol *Function = Names.containing(Callee);
  Call C{Site, Callee, Site + (M.State.Registers[reg::LR] == Site + 4 ? 4 : 8),
         !Function || Function->IsExternal, M.State.Instructions};
  std::copy_n(M.State.Registers, reg::LR, C.Registers);
  Now.Calls.push_back(C);
  Now.Lost = 0;
  if (C.External && sp() % 8)
    Found = {formatv("{0} calls {1} with $sp = {2:x8}, which is not a multiple "
                     "of 8",
                     functionAt(Site), functionAt(Callee), sp()),
             Site, Now.LastWrites[reg::SP].Address, "the last write to $sp"};
}

void AbiChecker::checkKept(const Call &C, uint32_t From) {
  for (unsigned R : {unsigned(reg::SP), 9u, 10u, unsigned(reg::FP)}) {
    uint32_t Was = C.Registers[R], Is = M.State.Registers[R];
    if (Was == Is)
      continue;
    std::string Problem =
        R == reg::SP
            ? formatv("an unbalanced stack: $sp is {0} bytes too {1}",
                      std::abs(int64_t(Is) - Was), Is < Was ? "low" : "high")
                  .str()
            : formatv("the saved register {0} not restored: it was {1:x8}, and "
                      "is {2:x8}",
                      reg::Names[R], Was, Is)
                  .str();
    Found = {functionAt(C.Callee) + " returns with " + Problem, From,
             Now.LastWrites[R].Address,
             std::string("the last write to ") + reg::Names[R]};
    return;
  }
}

void AbiChecker::noteLost(const Call &C) {
  Now.Ended = C;
  Now.Lost = setOf(reg::LR);
  if (!C.External)
    return;
  Now.Lost = ~SavedRegisters & ~setOf(reg::EPC) & ~setOf(reg::Linked);
  // A result fills $2 to $5 in order, and its later words may be arguments that
  // the callee left where they were.
  auto Wrote = [&](unsigned R) { return Now.LastWrites[R].Time > C.Time; };
  Now.Lost &= ~(setOf(2) | setOf(3));
  if (Wrote(2) && Wrote(3))
    Now.Lost &= ~(setOf(4) | setOf(5));
}

/// Forgets the calls that longjmp or an exception has jumped out of.
void AbiChecker::dropAbandoned(bool EvenLevel) {
  while (!Now.Calls.empty() &&
         Now.Calls.back().Registers[reg::SP] < uint64_t(sp()) + EvenLevel)
    Now.Calls.pop_back();
}

void AbiChecker::leave(uint32_t From, uint32_t To) {
  if (Now.Calls.empty() || Now.Calls.back().Return != To) {
    Now.Lost = 0;
    return dropAbandoned(/*EvenLevel=*/true);
  }
  Call C = Now.Calls.back();
  Now.Calls.pop_back();
  if (C.External)
    checkKept(C, From);
  noteLost(C);
}

/// A jump out of a function is a tail call, or the way to a landing pad.
void AbiChecker::wander(uint32_t From, uint32_t To) {
  const Symbol *Target = Names.containing(To);
  if (!Target || !Target->IsSized || From - Target->Address < Target->Size)
    return;
  Now.Lost &= setOf(reg::LR);
  if (To != Target->Address)
    dropAbandoned(/*EvenLevel=*/true);
}

bool AbiChecker::observe(const Step &S) {
  const Summary &E = *S.Effects;
  checkReads(S);
  Now.Lost &= ~E.Writes;
  for (RegisterSet Left = E.Writes; Left; Left &= Left - 1)
    Now.LastWrites[countr_zero(Left)] = {S.Before.Pc, M.State.Instructions};

  if (E.Jump)
    Pending = {S.Before.Pc, E.isCall(), E.isReturn()};
  if (Pending && !M.State.InSlot && !Found) {
    Jump J = *std::exchange(Pending, std::nullopt);
    if (J.IsCall) {
      enter(J.Address, S.Next);
    } else if (J.IsReturn) {
      leave(J.Address, S.Next);
    } else if (S.Next != S.Before.Pc + 4) {
      wander(J.Address, S.Next);
    }
  }

  if (S.I.Op == Opcode::IRET) {
    auto Resumed = Interrupted.extract({S.Next, sp()});
    Now = Resumed ? std::move(Resumed.mapped()) : Thread();
  }
  if (S.Interrupted)
    Interrupted[{S.Next, sp()}] = std::exchange(Now, Thread());
  return !Found;
}

} // namespace cpu0::sim
