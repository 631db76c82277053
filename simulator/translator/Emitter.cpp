//===-- Emitter.cpp - Semantics.h's words as host code --------------------===//

#include "simulator/translator/Emitter.h"

namespace cpu0::sim::host {

using x86::CondCode;
using x86::Inst::Id;

static Operand registerOperand(unsigned R) { return {true, R}; }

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
  if (!(S.Reads & setOf(reg::SW)))
    return true;
  if (S.Jump)
    return S.Jump->Condition.first().is(reg::SW) &&
           S.Jump->Condition.steps()[0].Op == Operator::FlagsAmong;
  // $sw is put together in the destination, as for `andi $2, $sw, 1`.
  return S.Assigns && hasHostRegister(S.Assigns->Register) &&
         S.Reads == setOf(reg::SW) && !(S.Writes & setOf(reg::SW)) &&
         llvm::none_of(S.Assigns->Value.steps(),
                       [](Formula::Step X) { return X.With.IsRegister; });
}

asmjit::Operand Emitter::place(Operand X) {
  if (!X.IsRegister)
    return asmjit::Imm(int32_t(X.Value));
  if (hasHostRegister(X.Value))
    return hostRegister(X.Value);
  return at(context().Registers[X.Value]);
}

asmjit::Operand Emitter::source(Operand X) {
  return X.IsRegister ? place(X) : at(context().Zero);
}

/// Leaves the host's flags alone.
void Emitter::move(const asmjit::Operand &To, Operand From) {
  if (To != place(From))
    Asm.emit(Id::kIdMov, To, place(From));
}

void Emitter::noteWrite(unsigned R) {
  if (Last && Last->Result == R)
    Last.reset();
  else if (Last && (Last->X.is(R) || Last->Y.is(R)))
    Last->OperandsLive = false;
}

void Emitter::compareOperands(Operand X, Operand Y) {
  clobberFlags();
  if (Y.isZero() && source(X).isReg())
    Asm.emit(Id::kIdTest, source(X), source(X));
  else
    Asm.emit(Id::kIdCmp, source(X), place(Y));
}

void Emitter::compare(Operator Less, const Formula &X, const Formula &Y) {
  compareOperands(X.first(), Y.first());
  Asm.set(lessCode(Less), at(context().N));
  Asm.sete(at(context().Z));
  Last = {reg::SW, Less, X.first(), Y.first()};
}

CondCode Emitter::testStatusFlags(uint32_t Outcomes) {
  // Each test is for one outcome of a comparison, or for the other two.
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
  if (Only == outcome::Greater || (Only == outcome::Less && Opposite)) {
    x86::Mem NAndZ = at(context().N);
    NAndZ.setSize(2);
    Asm.cmp(NAndZ, Only == outcome::Less);
  } else {
    Asm.cmp(at(Only == outcome::Less ? context().N : context().Z), 1);
  }
  return Adjust(CondCode::kE);
}

CondCode Emitter::test(const Formula &Condition) {
  Operand X = Condition.first();
  if (Condition.isConstant()) {
    compareOperands({}, X);
    return CondCode::kNE;
  }
  auto [Op, Y] = Condition.steps()[0];
  if (Op == Operator::FlagsAmong)
    return testStatusFlags(Y.Value);
  if (Op == Operator::AddOverflows) {
    clobberFlags();
    Borrowed Sum(Asm, Condition.reads());
    move(Sum, X);
    Asm.emit(Id::kIdAdd, Sum, place(Y));
    return CondCode::kO;
  }
  if (Op == Operator::SubtractOverflows) {
    compareOperands(X, Y);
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

void Emitter::shiftByConstant(x86::Gp Into, Operand X, Formula::Step Step) {
  uint32_t Amount = Step.With.Value; // The encoding keeps it below 32.
  if (Step.Op == Operator::RotateLeft || Step.Op == Operator::RotateRight) {
    Asm.emit(Id::kIdRorx, Into, source(X),
             (Step.Op == Operator::RotateLeft ? -Amount : Amount) % 32);
    return;
  }
  clobberFlags();
  move(Into, X);
  Asm.emit(Step.Op == Operator::ShiftLeft    ? Id::kIdShl
           : Step.Op == Operator::ShiftRight ? Id::kIdShr
                                             : Id::kIdSar,
           Into, Amount);
}

/// The host takes a shift's amount modulo 32, and Cpu0 does not.
void Emitter::shift(unsigned R, Operand X, Formula::Step Step) {
  auto [Op, Amount] = Step;
  x86::Gp Into = hostRegister(R), Count = hostRegister(Amount.Value);
  RegisterSet InUse = setOf(R) | X.reads() | Amount.reads();
  clobberFlags();
  if (Op == Operator::ShiftLeft || Op == Operator::ShiftRight) {
    Asm.cmp(Count, 31);
    Asm.emit(Op == Operator::ShiftLeft ? Id::kIdShlx : Id::kIdShrx, Into,
             source(X), Count);
    Asm.cmova(Into, at(context().Zero));
  } else if (Op == Operator::ShiftRightSigned) {
    Borrowed Limited(Asm, InUse);
    Asm.mov(Limited, Count);
    Asm.cmp(Count, 31);
    Asm.cmova(Limited, at(context().ThirtyOne));
    Asm.emit(Id::kIdSarx, Into, source(X), Limited);
  } else {
    Borrowed Rotated(Asm, InUse);
    move(Rotated, X);
    {
      Borrowed OnlyCountRegister(Asm, x86::ecx);
      Asm.mov(x86::ecx, Count);
      Asm.emit(Op == Operator::RotateLeft ? Id::kIdRol : Id::kIdRor, Rotated,
               x86::cl);
    }
    Asm.mov(Into, Rotated);
  }
}

/// For the host's instructions that overwrite their first operand.
void Emitter::combine(asmjit::InstId Host, x86::Gp Into, Operand X, Operand Y) {
  clobberFlags();
  if (place(Y) == Into && place(X) != Into) {
    std::swap(X, Y);
    if (Host == Id::kIdSub) {
      Asm.neg(Into);
      Host = Id::kIdAdd;
    }
  }
  move(Into, X);
  Asm.emit(Host, Into, place(Y));
}

void Emitter::setIfLess(x86::Gp Into, Operand X, Formula::Step Step) {
  // Clearing it first takes the extension off the path that is waited for.
  bool IsFree = place(X) != Into && place(Step.With) != Into;
  if (IsFree)
    Asm.xor_(Into, Into);
  compareOperands(X, Step.With);
  Asm.set(lessCode(Step.Op), Into.r8());
  if (!IsFree)
    Asm.movzx(Into, Into.r8());
}

void Emitter::compute(unsigned R, Operand X, Formula::Step Step) {
  x86::Gp Into = hostRegister(R);
  Operand Y = Step.With;
  switch (Step.Op) {
  case Operator::Add: {
    // lea needs no move first, and leaves the flags alone.
    x86::Gp Base = hostRegister(X.Value).r64();
    Asm.lea(Into, Y.IsRegister ? x86::ptr(Base, hostRegister(Y.Value).r64())
                               : x86::ptr(Base, Y.Value));
    return;
  }
  case Operator::Subtract:
    return combine(Id::kIdSub, Into, X, Y);
  case Operator::Multiply:
    return combine(Id::kIdImul, Into, X, Y);
  case Operator::And:
    return combine(Id::kIdAnd, Into, X, Y);
  case Operator::Or:
    return combine(Id::kIdOr, Into, X, Y);
  case Operator::Xor:
    return combine(Id::kIdXor, Into, X, Y);
  case Operator::LeadingZeros:
    clobberFlags();
    Asm.emit(Id::kIdLzcnt, Into, source(X));
    return;
  case Operator::Less:
  case Operator::LessSigned:
    return setIfLess(Into, X, Step);
  default:
    return Y.IsRegister ? shift(R, X, Step) : shiftByConstant(Into, X, Step);
  }
}

void Emitter::set(unsigned R, const Formula &F) {
  Operand X = F.first();
  if (X.is(reg::SW)) {
    clobberFlags();
    x86::Gp Status = hostRegister(R);
    Asm.movzx(Status, at(context().Z));
    Asm.add(Status, Status);
    Asm.or_(Status.r8(), at(context().N));
    Asm.or_(Status, at(context().Registers[reg::SW]));
    X = registerOperand(R);
  }
  // Only a general register is ever the result of an operation.
  for (Formula::Step Step : F.steps()) {
    compute(R, X, Step);
    X = registerOperand(R);
  }
  move(place(registerOperand(R)), X);

  noteWrite(R);
  if (!F.steps().empty() && isComparison(F.steps().back().Op))
    Last = {R, F.steps().back().Op, {}, {}, /*OperandsLive=*/false};
}

void Emitter::setIf(const Formula &Condition, unsigned R, const Formula &X) {
  CondCode Holds = test(Condition);
  Asm.emit(x86::Inst::cmovccFromCond(Holds), hostRegister(R),
           source(X.first()));
  noteWrite(R);
}

/// No check is needed: what the guest may not touch, the host may not either.
x86::Mem Emitter::address(const Formula &Address, Width W) {
  if (Address.isConstant())
    return x86::ptr(Memory::PinnedBase + int32_t(Address.first().Value),
                    W.Bytes);
  x86::Gp Base = hostRegister(Address.first().Value);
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
  x86::Gp Into = hostRegister(R);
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
  x86::Gp Whole = hostRegister(X.first().Value);
  x86::Gp Part = W.Bytes == 4 ? Whole : Whole.r16();
  if (W.Bytes == 1)
    Asm.mov(To, Whole.r8());
  else if (RAM.order() == llvm::endianness::little)
    Asm.mov(To, Part);
  else
    Asm.movbe(To, Part);
}

void Emitter::multiply(const Formula &X, const Formula &Y, bool Signed) {
  clobberFlags();
  x86::Mem HiLo = at(context().Registers[reg::LO]);
  HiLo.setSize(8);
  if (X.isConstant() || Y.isConstant()) { // $zero
    Asm.mov(HiLo, 0);
    return;
  }
  x86::Gp First = hostRegister(X.first().Value);
  x86::Gp Second = hostRegister(Y.first().Value);
  Borrowed Product(Asm, X.reads() | Y.reads());
  if (Signed) {
    Asm.movsxd(Product.r64(), First);
    Asm.movsxd(Second.r64(), Second);
    Asm.imul(Product.r64(), Second.r64());
    Asm.mov(Second, Second); // A guest register's upper half is always clear.
  } else {
    Asm.mov(Product, First);
    Asm.imul(Product.r64(), Second.r64());
  }
  Asm.mov(HiLo, Product.r64());
}

void Emitter::divide(const Formula &X, const Formula &Y, bool Signed) {
  if (Signed) // The host traps on INT_MIN / -1.
    rarely(apply(Operator::Equal, Y, -1));
  clobberFlags();
  Borrowed Divisor(Asm, X.reads() | Y.reads());
  Borrowed Low(Asm, x86::eax), High(Asm, x86::edx);
  move(Divisor, Y.first());
  move(Low, X.first());
  if (Signed)
    Asm.cdq();
  else
    Asm.xor_(High, High);
  Asm.emit(Signed ? Id::kIdIdiv : Id::kIdDiv, High, Low, Divisor);
  Asm.mov(at(context().Registers[reg::HI]), High);
  Asm.mov(at(context().Registers[reg::LO]), Low);
}

} // namespace cpu0::sim::host
