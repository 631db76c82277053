//===-- Expression.cpp - C expressions, for print and its like ------------===//
//
// Recursive descent, evaluating as it goes. After the first error the values
// are dummies, and that error is the result.
//
//===----------------------------------------------------------------------===//

#include "simulator/debugger/Scope.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/SaveAndRestore.h"

using namespace llvm;

namespace cpu0::sim {
namespace {

struct Binary {
  StringLiteral Spelling;
  unsigned Precedence;
  uint64_t (*Apply)(int64_t, int64_t);
};

#define CPU0_BINARY(Spelling, Precedence, Result)                              \
  Binary {                                                                     \
    Spelling, Precedence,                                                      \
        [](int64_t X, int64_t Y) -> uint64_t { return Result; }                \
  }
/// Longer spellings first.
constexpr Binary Binaries[] = {
    CPU0_BINARY("||", 1, X || Y),
    CPU0_BINARY("&&", 2, X &&Y),
    CPU0_BINARY("==", 6, X == Y),
    CPU0_BINARY("!=", 6, X != Y),
    CPU0_BINARY("<=", 7, X <= Y),
    CPU0_BINARY(">=", 7, X >= Y),
    CPU0_BINARY("<<", 8, uint64_t(X) << (Y & 63)),
    CPU0_BINARY(">>", 8, X >> (Y & 63)),
    CPU0_BINARY("|", 3, X | Y),
    CPU0_BINARY("^", 4, X ^ Y),
    CPU0_BINARY("&", 5, X &Y),
    CPU0_BINARY("<", 7, X < Y),
    CPU0_BINARY(">", 7, X > Y),
    CPU0_BINARY("+", 9, uint64_t(X) + Y),
    CPU0_BINARY("-", 9, uint64_t(X) - Y),
    CPU0_BINARY("*", 10, uint64_t(X) * Y),
    CPU0_BINARY("/", 10, Y == -1 ? -uint64_t(X) : X / Y),
    CPU0_BINARY("%", 10, Y == -1 ? 0 : X % Y),
};
#undef CPU0_BINARY

class Evaluator {
public:
  Evaluator(const Scope &Names, StringRef Text)
      : Names(Names), RAM(Names.M.RAM), Rest(Text) {}

  Expected<Value> run() {
    Value Result = binary(0);
    if (!Rest.trim().empty())
      syntaxError();
    if (!Problem.empty())
      return createStringError(Problem);
    return Result;
  }

private:
  static constexpr unsigned MaxNesting = 200;

  Value fail(const Twine &Message) {
    if (Problem.empty())
      Problem = Message.str();
    Rest = "";
    return {};
  }
  /// The right side of `p && p->x` may be unreadable when it does not count.
  Value failToRead(const Twine &Message) {
    return Skipping ? Value() : fail(Message);
  }
  Value syntaxError() {
    return fail("A syntax error in expression, near `" + Rest.trim() + "'.");
  }

  bool take(StringRef Token) {
    Rest = Rest.ltrim();
    return Rest.consume_front(Token);
  }
  StringRef takeWord() {
    Rest = Rest.ltrim();
    StringRef Word =
        Rest.take_while([](char C) { return isAlnum(C) || C == '_'; });
    Rest = Rest.drop_front(Word.size());
    return Word;
  }

  int64_t number(const Value &V) {
    if (V.Of.kind() == Type::Floating)
      fail("Arithmetic here takes integers and pointers only.");
    Expected<int64_t> Result = V.toNumber(RAM);
    if (Result)
      return *Result;
    failToRead(toString(Result.takeError()));
    return 0;
  }
  static bool points(const Value &V) {
    return V.Of.kind() == Type::Pointer || V.Of.kind() == Type::Array;
  }
  Value index(const Value &V, int64_t Index) {
    Type Element = V.Of.element();
    if (V.Of.kind() == Type::Array)
      return V.part(Element, Index * Element.size());
    return {Element, uint32_t(number(V) + Index * Element.size())};
  }
  Value addressOf(const Value &V) {
    if (!V.Address)
      return fail("That value is not in memory.");
    return Value::number(RAM, *V.Address, V.Of.pointerTo());
  }
  Value member(const Value &V) {
    StringRef Name = takeWord();
    if (auto Found = findMember(points(V) ? index(V, 0) : V, Name, RAM))
      return *Found;
    return fail("There is no member named " + Name + ".");
  }

  Value primary() {
    if (take("(")) {
      Value Inner = binary(0);
      return take(")") ? Inner : syntaxError();
    }
    if (Rest.size() >= 3 && Rest[0] == '\'' && Rest[2] == '\'') {
      char Letter = Rest[1];
      Rest = Rest.drop_front(3);
      return Value::number(RAM, Letter);
    }
    bool IsRegister = take("$");
    StringRef Word = takeWord();
    if (Word.empty())
      return syntaxError();
    if (IsRegister) {
      std::optional<Value> Found = Names.findRegister(Word);
      return Found ? *Found : fail("There is no register $" + Word + ".");
    }
    if (uint64_t Bits; isDigit(Word[0]))
      return Word.getAsInteger(0, Bits)
                 ? fail("Invalid number \"" + Word + "\".")
                 : Value::number(RAM, Bits);
    std::optional<Value> Found = Names.find(Word);
    return Found ? *Found
                 : fail("No symbol \"" + Word + "\" in current context.");
  }

  Value postfix() {
    Value V = primary();
    for (;;) {
      if (take(".") || take("->")) {
        V = member(V);
      } else if (take("[")) {
        V = index(V, number(binary(0)));
        if (!take("]"))
          return syntaxError();
      } else {
        return V;
      }
    }
  }

  Value unary() {
    SaveAndRestore Deeper(Nesting, Nesting + 1);
    if (Nesting > MaxNesting)
      return fail("The expression is nested too deeply.");
    if (take("*"))
      return index(unary(), 0);
    if (take("&"))
      return addressOf(unary());
    if (take("-"))
      return Value::number(RAM, -uint64_t(number(unary())));
    if (take("~"))
      return Value::number(RAM, ~number(unary()));
    if (take("!"))
      return Value::number(RAM, !number(unary()));
    return postfix();
  }

  Value combine(const Binary &Op, const Value &Left, const Value &Right) {
    bool Adds = Op.Spelling == "+", Subtracts = Op.Spelling == "-";
    // A register counts in bytes, as it has no type.
    bool Typed = points(Left) && Left.Of.die();
    if (Typed && (Adds || Subtracts) && !points(Right))
      return addressOf(index(Left, Op.Apply(0, number(Right))));
    int64_t X = number(Left), Y = number(Right);
    if (!Y && (Op.Spelling == "/" || Op.Spelling == "%"))
      return failToRead("Division by zero");
    int64_t Result = Op.Apply(X, Y);
    if (Typed && Subtracts)
      Result /= std::max<int64_t>(Left.Of.element().size(), 1);
    bool StillPoints = points(Left) && !points(Right) && (Adds || Subtracts);
    return Value::number(RAM, Result, StillPoints ? Left.Of : Type::integer(8));
  }

  Value binary(unsigned Above) {
    Value Left = unary();
    for (;;) {
      const Binary *Op = find_if(Binaries, [&](const Binary &B) {
        return Rest.ltrim().starts_with(B.Spelling);
      });
      if (Op == std::end(Binaries) || Op->Precedence <= Above)
        return Left;
      take(Op->Spelling);
      bool Decided = (Op->Spelling == "&&" && !number(Left)) ||
                     (Op->Spelling == "||" && number(Left));
      SaveAndRestore Skip(Skipping, Skipping || Decided);
      Left = combine(*Op, Left, binary(Op->Precedence));
    }
  }

  const Scope &Names;
  const Memory &RAM;
  StringRef Rest;
  std::string Problem;
  unsigned Nesting = 0;
  bool Skipping = false;
};

} // namespace

Expected<Value> Scope::evaluate(StringRef Text) const {
  return Evaluator(*this, Text).run();
}

} // namespace cpu0::sim
