//===-- Emitter.cpp - Semantics.h's words as host code --------------------===//

#include "simulator/translator/Emitter.h"

namespace cpu0::sim::host {

using asmjit::Imm;
using x86::CondCode;
using x86::Inst::Id;

static Operand registerOperand(unsigned R) { return {true, R}; }

static bool inHostRegister(Operand X) {
  return X.IsRegister && hasHostRegister(X.Value);
}

static bool isComparison(Operator Op) {
  return Op == Operator::Less || Op == Operator::LessSigned;
}

static CondCode lessCode(Operator Less) {
  return Less == Operator::Less ? CondCode::kB : CondCode::kL;
}

bool Emitter::canEmit(const Summary &S) {
  if (S.Assigns && llvm::any_of(S.Assigns->Value.steps(), [](Formula::Step X) {
        return X.Op == Operator::Gcd;
      }))
    return false;
  // This would take a second scratch register.
  if (S.Memory && S.Memory->Stored.is(reg::LR) &&
      S.Memory->Address.first().is(reg::LR))
    return false;
  if (!(S.Reads & setOf(reg::SW)))
    return true;
  if (S.Jump)
    return S.Jump->Condition.first().is(reg::SW) &&
           S.Jump->Condition.steps()[0].Op == Operator::FlagsAmong;
  // $sw is put together in the scratch register, as in `andi $2, $sw, 1`.
  return S.Assigns && S.Reads == setOf(reg::SW) &&
         !(S.Writes & setOf(reg::SW)) && !S.Memory &&
         llvm::none_of(S.Assigns->Value.steps(),
                       [](Formula::Step X) { return X.With.IsRegister; });
}

/// A host register, a word of the context, or an immediate. The formulas of
/// $zero, which has none of these, are constants, so it stands for Scratch.
asmjit::Operand Emitter::place(Operand X) const {
  if (!X.IsRegister)
    return Imm(int32_t(X.Value));
  if (X.Value == reg::Zero || hasHostRegister(X.Value))
    return hostRegister(X.Value);
  return at(context().Registers[X.Value]);
}
static constexpr Operand InScratch = {true, reg::Zero};

/// Leaves the host's flags alone.
void Emitter::move(const asmjit::Operand &To, Operand From) {
  asmjit::Operand Source = place(From);
  if (To.isMem() && Source.isMem())
    Source = inRegister(From);
  if (To != Source)
    Asm.emit(Id::kIdMov, To, Source);
}

x86::Gp Emitter::inRegister(Operand X) {
  if (inHostRegister(X))
    return hostRegister(X.Value);
  move(Scratch, X);
  return Scratch;
}

void Emitter::noteWrite(unsigned R) {
  if (Last && Last->Result == R)
    Last.reset();
  else if (Last && (Last->X.is(R) || Last->Y.is(R)))
    Last->OperandsLive = false;
}

void Emitter::compareOperands(Operand X, Operand Y) {
  clobberFlags();
  x86::Gp Left = inRegister(X);
  if (Y.isZero())
    Asm.test(Left, Left);
  else
    Asm.emit(Id::kIdCmp, Left, place(Y));
}

void Emitter::compare(Operator Less, const Formula &X, const Formula &Y) {
  compareOperands(X.first(), Y.first());
  Asm.set(lessCode(Less), at(context().N));
  Asm.sete(at(context().Z));
  Last = {reg::SW, Less, X.first(), Y.first()};
}

CondCode Emitter::testStatusFlags(uint32_t Outcomes) {
  // Each test is one of these three, or its opposite.
  uint32_t Plain = Outcomes & ~outcome::Both;
  bool Opposite = llvm::popcount(Plain) == 2;
  uint32_t Only = Opposite ? Plain ^ 7 : Plain;
  auto Adjust = [&](CondCode C) { return Opposite ? x86::negateCond(C) : C; };

  if (Last && Last->Result == reg::SW &&
      (Last->InHostFlags || Last->OperandsLive)) {
    if (!Last->InHostFlags)
      compareOperands(Last->X, Last->Y);
    CondCode Less = lessCode(Last->Less);
    return Adjust(Only == outcome::Equal  ? CondCode::kE
                  : Only == outcome::Less ? Less
                                          : x86::reverseCond(Less));
  }

  clobberFlags();
  Asm.mov(x86::al, at(Only == outcome::Equal ? context().Z : context().N));
  if (Only == outcome::Less && Opposite) { // N is clear, or Z is set too.
    Asm.cmp(x86::al, at(context().Z));
    return CondCode::kBE;
  }
  Asm.or_(x86::al, at(Only == outcome::Less ? context().N : context().Z));
  return Adjust(Only == outcome::Greater ? CondCode::kE : CondCode::kNE);
}

CondCode Emitter::test(const Formula &Condition) {
  Operand X = Condition.first();
  if (Condition.isConstant()) {
    compareOperands(X, {});
    return CondCode::kNE;
  }
  auto [Op, Y] = Condition.steps()[0];
  if (Op == Operator::FlagsAmong)
    return testStatusFlags(Y.Value);
  if (Op == Operator::AddOverflows || Op == Operator::SubtractOverflows) {
    clobberFlags();
    move(Scratch, X);
    Asm.emit(Op == Operator::AddOverflows ? Id::kIdAdd : Id::kIdSub, Scratch,
             place(Y));
    return CondCode::kO;
  }

  if (!X.IsRegister)
    std::swap(X, Y);
  CondCode Unequal = CondCode::kNE;
  if (Last && Last->InHostFlags && X.is(Last->Result) && Y.isZero())
    Unequal = lessCode(Last->Less);
  else
    compareOperands(X, Y);
  return Op == Operator::Unequal ? Unequal : x86::negateCond(Unequal);
}

bool Emitter::rarely(const Formula &Condition) {
  CondCode Holds = test(Condition);
  Asm.j(Holds, GiveUp());
  return false;
}

void Emitter::clearOverflow() {
  clobberFlags();
  Asm.and_(at(context().Registers[reg::SW]), ~status::Overflow);
}

/// The host takes a shift's amount modulo 32, and Cpu0 does not.
void Emitter::shift(x86::Gp Into, Operand X, Formula::Step Step) {
  auto [Op, Amount] = Step;
  bool Rotates = Op == Operator::RotateLeft || Op == Operator::RotateRight;
  bool Left = Op == Operator::ShiftLeft || Op == Operator::RotateLeft;
  bool Signed = Op == Operator::ShiftRightSigned;
  if (!Amount.IsRegister && Rotates) {
    Asm.rorx(Into, inRegister(X), (Left ? -Amount.Value : Amount.Value) % 32);
    return;
  }
  clobberFlags();
  if (!Amount.IsRegister) {
    move(Into, Amount.Value < 32 || Signed ? X : Operand());
    Asm.emit(Left     ? Id::kIdShl
             : Signed ? Id::kIdSar
                      : Id::kIdShr,
             Into, std::min(Amount.Value, 31u));
  } else if (!X.IsRegister) { // Only $zero is a constant here.
    move(Into, X);
  } else if (Rotates) {
    move(Scratch, X);
    Asm.push(x86::rcx);
    move(x86::ecx, Amount);
    Asm.emit(Left ? Id::kIdRol : Id::kIdRor, Scratch, x86::cl);
    Asm.pop(x86::rcx);
    move(Into, InScratch);
  } else if (Signed) {
    move(Scratch, Amount);
    Asm.cmp(Scratch, 31);
    Asm.cmova(Scratch, at(context().ThirtyOne));
    Asm.emit(Id::kIdSarx, Into, place(X), Scratch);
  } else {
    x86::Gp Count = inRegister(Amount);
    Asm.cmp(Count, 31);
    Asm.emit(Left ? Id::kIdShlx : Id::kIdShrx, Into, place(X), Count);
    Asm.cmova(Into, at(context().Zero));
  }
}

void Emitter::compute(x86::Gp Into, Operand X, Formula::Step Step) {
  Operand Y = Step.With;
  Id Host;
  switch (Step.Op) {
  case Operator::Add:
    // lea needs no move first, and leaves the flags alone.
    if (!Y.IsRegister) {
      Asm.lea(Into, x86::ptr(inRegister(X).r64(), Y.Value));
      return;
    }
    if (inHostRegister(X) || inHostRegister(Y)) {
      Asm.lea(Into, x86::ptr(inRegister(X).r64(), inRegister(Y).r64()));
      return;
    }
    Host = Id::kIdAdd;
    break;
  case Operator::Subtract:
    Host = Id::kIdSub;
    break;
  case Operator::Multiply:
    Host = Id::kIdImul;
    break;
  case Operator::And:
    Host = Id::kIdAnd;
    break;
  case Operator::Or:
    Host = Id::kIdOr;
    break;
  case Operator::Xor:
    Host = Id::kIdXor;
    break;
  case Operator::LeadingZeros:
    clobberFlags();
    Asm.lzcnt(Into, inRegister(X));
    return;
  case Operator::Less:
  case Operator::LessSigned:
    compareOperands(X, Y);
    Asm.set(lessCode(Step.Op), x86::al);
    Asm.movzx(Into, x86::al);
    return;
  default:
    return shift(Into, X, Step);
  }

  clobberFlags();
  if (place(Y) == Into && Step.Op != Operator::Subtract)
    std::swap(X, Y);
  x86::Gp Sum = place(Y) == Into && place(X) != Into ? Scratch : Into;
  move(Sum, X);
  Asm.emit(Host, Sum, place(Y));
  if (Sum != Into)
    Asm.mov(Into, Sum);
}

void Emitter::set(unsigned R, const Formula &F) {
  Operand X = F.first();
  if (X.is(reg::SW)) {
    clobberFlags();
    Asm.movzx(Scratch, at(context().Z));
    Asm.add(Scratch, Scratch);
    Asm.or_(x86::al, at(context().N));
    Asm.or_(Scratch, at(context().Registers[reg::SW]));
    X = InScratch;
  }
  Operand Result = hasHostRegister(R) ? registerOperand(R) : InScratch;
  for (Formula::Step Step : F.steps()) {
    compute(hostRegister(Result.Value), X, Step);
    X = Result;
  }
  move(place(registerOperand(R)), X);

  noteWrite(R);
  if (!F.steps().empty() && isComparison(F.steps().back().Op))
    Last = {R, F.steps().back().Op, {}, {}, /*OperandsLive=*/false};
}

void Emitter::setIf(const Formula &Condition, unsigned R, const Formula &X) {
  CondCode Holds = test(Condition);
  x86::Gp Result = inRegister(registerOperand(R));
  Asm.emit(x86::Inst::cmovccFromCond(Holds), Result,
           X.isConstant() ? at(context().Zero) : place(X.first()));
  if (Result == Scratch)
    move(place(registerOperand(R)), InScratch);
  noteWrite(R);
}

/// No check is needed: what the guest may not touch, the host may not either.
x86::Mem Emitter::address(const Formula &Address, Width W) {
  if (Address.isConstant())
    return x86::ptr(Memory::PinnedBase + int32_t(Address.first().Value),
                    W.Bytes);
  x86::Gp Base = inRegister(Address.first());
  if (ExpectPort) { // Far quicker than the signal.
    clobberFlags();
    Asm.test(Base, Base);
    Asm.js(GiveUp());
  }
  int32_t Offset = Address.steps().empty() ? 0 : Address.steps()[0].With.Value;
  return x86::ptr(Base.r64(), Memory::PinnedBase + Offset, W.Bytes);
}

void Emitter::load(unsigned R, const Formula &Address, Width W) {
  x86::Mem From = address(Address, W);
  x86::Gp Into = hasHostRegister(R) ? hostRegister(R) : Scratch;
  Id Extend = W.Signed ? Id::kIdMovsx : Id::kIdMovzx;
  if (W.Bytes == 1 || RAM.order() == llvm::endianness::little) {
    Asm.emit(W.Bytes == 4 ? Id::kIdMov : Extend, Into, From);
  } else if (W.Bytes == 4) {
    Asm.movbe(Into, From);
  } else {
    clobberFlags();
    Asm.movzx(Into, From);
    Asm.bswap(Into);
    Asm.emit(W.Signed ? Id::kIdSar : Id::kIdShr, Into, 16);
  }
  if (Into == Scratch)
    move(place(registerOperand(R)), InScratch);
  noteWrite(R);
}

void Emitter::store(const Formula &Address, const Formula &X, Width W) {
  x86::Mem To = address(Address, W);
  if (RAM.hasWritableCode()) {
    clobberFlags();
    Asm.cmp(To.cloneAdjusted(int64_t(Memory::PinnedCodeMarks) -
                             int64_t(Memory::PinnedBase)),
            0);
    Asm.jne(GiveUp());
  }
  if (X.isConstant()) { // $zero
    Asm.mov(To, 0);
    return;
  }
  x86::Gp Whole = inRegister(X.first());
  x86::Gp Part = W.Bytes == 4 ? Whole : Whole.r16();
  if (W.Bytes == 1)
    Asm.mov(To, Whole.r8());
  else if (RAM.order() == llvm::endianness::little)
    Asm.mov(To, Part);
  else
    Asm.movbe(To, Part);
}

/// Does one of the host's instructions on edx:eax, whose result is HI:LO.
void Emitter::widen(asmjit::InstId Host, Operand X, Operand Y) {
  clobberFlags();
  x86::Mem High = at(context().Registers[reg::HI]);
  x86::Mem Low = at(context().Registers[reg::LO]);
  asmjit::Operand Second = place(Y);
  if (Second.isImm() || Second == x86::edx) {
    move(Low, Y);
    Second = Low;
  }
  move(Scratch, X);
  Asm.push(x86::rdx);
  if (Host == Id::kIdIdiv)
    Asm.cdq();
  else if (Host == Id::kIdDiv)
    Asm.xor_(x86::edx, x86::edx);
  Asm.emit(Host, x86::edx, x86::eax, Second);
  Asm.mov(High, x86::edx);
  Asm.mov(Low, x86::eax);
  Asm.pop(x86::rdx);
}

void Emitter::multiply(const Formula &X, const Formula &Y, bool Signed) {
  widen(Signed ? Id::kIdImul : Id::kIdMul, X.first(), Y.first());
}

void Emitter::divide(const Formula &X, const Formula &Y, bool Signed) {
  if (Signed) // The host traps on INT_MIN / -1.
    rarely(apply(Operator::Equal, Y, -1));
  widen(Signed ? Id::kIdIdiv : Id::kIdDiv, X.first(), Y.first());
}

} // namespace cpu0::sim::host
