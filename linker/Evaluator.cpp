//===-- Evaluator.cpp - The values of a script's expressions --------------===//

#include "linker/Evaluator.h"
#include "llvm/ADT/StringSwitch.h"

using namespace llvm;

namespace cpu0::linker {

void Evaluator::assign(const Statement &S) {
  Where = S.Where;
  ScriptValue Value = evaluate(*S.Value);
  S.Target->Value = Value.Number;
  S.Target->IsAddress = Value.IsAddress;
  Assigned.insert(S.Target);
}

/// Until the script assigns to a symbol, an object's definition still holds.
const Symbol *Evaluator::findDefinition(StringRef Name) const {
  const Symbol *Sym = Ctx.findSymbol(Name);
  auto Old = Ctx.Overridden.find(Sym);
  if (Old != Ctx.Overridden.end() && !Assigned.contains(Sym))
    return &Old->second;
  return Sym && Sym->isDefined() ? Sym : nullptr;
}

ScriptValue Evaluator::lookUp(const Expression &E) {
  StringRef Op = E.Operator;
  if (Op == "DEFINED") {
    const Symbol *Sym = findDefinition(E.Name);
    return {Sym && (!Sym->IsScripted || Assigned.contains(Sym))};
  }
  if (Op == "symbol") {
    if (const Symbol *Sym = findDefinition(E.Name))
      return {Sym->address(), Sym->movesWithModule()};
    problem("undefined symbol " + quote(E.Name));
  } else if (Op == "CONSTANT") {
    if (E.Name == "MAXPAGESIZE" || E.Name == "COMMONPAGESIZE")
      return {Ctx.Arch->PageSize};
    problem("unknown constant '" + E.Name + "'");
  } else if (Op == "ORIGIN" || Op == "LENGTH") {
    if (const Region *R = Ctx.Layout.RegionsByName.lookup(E.Name))
      return {Op == "ORIGIN" ? R->Origin : R->Length, Op == "ORIGIN"};
    problem("MEMORY has defined no region '" + E.Name + "'");
  } else if (const OutputSection *S =
                 Ctx.Layout.SectionsByName.lookup(E.Name)) {
    return StringSwitch<ScriptValue>(Op)
        .Case("ADDR", {S->Address, true})
        .Case("LOADADDR", {S->LoadAddress, true})
        .Case("SIZEOF", {S->Size})
        .Default({S->Alignment});
  } else {
    problem("there is no output section '" + E.Name + "'");
  }
  return {};
}

ScriptValue Evaluator::unary(StringRef Operator, ScriptValue Operand) {
  uint64_t N = Operand.Number;
  return StringSwitch<ScriptValue>(Operator)
      .Case("negate", {-N})
      .Case("~", {~N})
      .Case("!", {!N})
      .Case("LOG2CEIL", {N ? Log2_64_Ceil(N) : 0})
      .Default({N, true}); // ABSOLUTE
}

uint64_t Evaluator::binary(StringRef Operator, uint64_t L, uint64_t R) {
  if (!R && (Operator == "/" || Operator == "%"))
    problem("division by zero");
  uint64_t Divisor = std::max<uint64_t>(R, 1);
  return StringSwitch<uint64_t>(Operator)
      .Case("+", L + R)
      .Case("-", L - R)
      .Case("*", L * R)
      .Case("/", L / Divisor)
      .Case("%", L % Divisor)
      .Case("<<", R < 64 ? L << R : 0)
      .Case(">>", R < 64 ? L >> R : 0)
      .Case("&", L & R)
      .Case("|", L | R)
      .Case("^", L ^ R)
      .Case("&&", L && R)
      .Case("||", L || R)
      .Case("==", L == R)
      .Case("!=", L != R)
      .Case("<", L < R)
      .Case(">", L > R)
      .Case("<=", L <= R)
      .Case(">=", L >= R)
      .Case("MAX", std::max(L, R))
      .Case("MIN", std::min(L, R))
      .Default(alignTo(L, Divisor)); // ALIGN
}

ScriptValue Evaluator::evaluate(const Expression &E) {
  StringRef Op = E.Operator;
  if (Op == "number")
    return {E.Number};
  if (Op == ".")
    return {Dot, true};
  if (E.Operands.empty())
    return lookUp(E);

  ScriptValue Left = evaluate(*E.Operands[0]);
  if (E.Operands.size() == 1)
    return unary(Op, Left);
  if (Op == "?")
    return evaluate(*E.Operands[Left.Number ? 1 : 2]);
  ScriptValue Right = evaluate(*E.Operands[1]);
  bool IsAddress =
      Op == "-" ? Left.IsAddress && !Right.IsAddress
                : (Left.IsAddress || Right.IsAddress) &&
                      is_contained({"+", "&", "|", "ALIGN", "MAX", "MIN"}, Op);
  return {binary(Op, Left.Number, Right.Number), IsAddress};
}

} // namespace cpu0::linker
