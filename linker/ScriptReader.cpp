//===-- ScriptReader.cpp - The words and expressions of a script ----------===//

#include "linker/ScriptReader.h"
#include "llvm/Support/ConvertUTF.h"
#include "llvm/Support/SaveAndRestore.h"

using namespace llvm;

namespace cpu0::linker {

constexpr StringLiteral NameMarks = "_.$";
constexpr StringLiteral PatternMarks = "_.$/\\*?[]!^-+~@";
constexpr unsigned MaxDepth = 1000;

ScriptReader::ScriptReader(Context &Ctx, MemoryBufferRef Text)
    : Ctx(Ctx), File(Text.getBufferIdentifier()), Rest(Text.getBuffer()) {
  ArrayRef<char> Bytes(Rest.data(), Rest.size());
  if (std::string Utf8;
      hasUTF16ByteOrderMark(Bytes) && convertUTF16ToUTF8String(Bytes, Utf8))
    Rest = Ctx.save(Utf8);
  Rest.consume_front("\xef\xbb\xbf");
  Counted = Rest.data();
}

void ScriptReader::skipSpace() {
  while (true) {
    Rest = Rest.ltrim();
    if (Rest.starts_with("#")) {
      Rest = Rest.substr(Rest.find('\n'));
    } else if (!Rest.starts_with("/*")) {
      return;
    } else if (size_t End = Rest.find("*/", 2); End != StringRef::npos) {
      Rest = Rest.substr(End + 2);
    } else {
      Rest = Rest.take_front(1);
      return error("this comment never ends");
    }
  }
}

bool ScriptReader::atEnd() {
  skipSpace();
  return Rest.empty();
}

StringRef ScriptReader::where() {
  if (!atEnd() && Rest.data() > Counted) {
    Line += std::count(Counted, Rest.data(), '\n');
    Counted = Rest.data();
  }
  return Ctx.save(File + ":" + Twine(Line));
}

void ScriptReader::error(const Twine &Message) {
  if (!std::exchange(Failed, true))
    Ctx.error(where() + ": " + Message);
  Rest = Rest.take_back(0);
}

void ScriptReader::expected(const Twine &What) {
  if (atEnd())
    return error("expected " + What + ", but the script ends");
  StringRef Word = peekWord(PatternMarks).take_front(40);
  std::string Shown;
  raw_string_ostream(Shown).write_escaped(Word.empty() ? Rest.take_front(1)
                                                       : Word);
  error("expected " + What + ", not '" + Shown + "'");
}

bool ScriptReader::sees(StringRef Mark) {
  skipSpace();
  return Rest.starts_with(Mark);
}

bool ScriptReader::accept(StringRef Mark) {
  skipSpace();
  return Rest.consume_front(Mark);
}

void ScriptReader::expect(StringRef Mark) {
  if (!accept(Mark))
    expected("'" + Mark + "'");
}

bool ScriptReader::until(StringRef Mark) {
  if (!atEnd())
    return !accept(Mark);
  expect(Mark);
  return false;
}

StringRef ScriptReader::peekWord(StringRef Punctuation) {
  skipSpace();
  return Rest.take_while([&](char C) {
    return isAlnum(C) || !isASCII(C) || Punctuation.contains(C);
  });
}

StringRef ScriptReader::word(StringRef Punctuation, StringRef What) {
  bool IsQuoted = accept("\"");
  StringRef Word = IsQuoted ? Rest.split('"').first : peekWord(Punctuation);
  Rest = Rest.substr(Word.size());
  if (IsQuoted)
    expect("\"");
  else if (Word.empty())
    expected(What);
  return Word;
}

StringRef ScriptReader::name() { return word(NameMarks, "a name"); }

StringRef ScriptReader::pattern() {
  return word(PatternMarks, "the name of a file or section");
}

StringRef ScriptReader::peekName() { return peekWord(NameMarks); }

bool ScriptReader::acceptKeyword(StringRef Keyword) {
  return peekName() == Keyword && accept(Keyword);
}

StringRef ScriptReader::assignmentOperator() {
  for (StringRef Operator :
       {"=", "+=", "-=", "*=", "/=", "&=", "|=", "^=", "<<=", ">>="})
    if (accept(Operator))
      return Operator;
  return "";
}

bool ScriptReader::seesAssignment() {
  if (peekName().empty() && !sees("\""))
    return false;
  StringRef Start = mark();
  name();
  bool Found = !assignmentOperator().empty();
  rewind(Start);
  return Found;
}

//===----------------------------------------------------------------------===//
// Expressions, with C's operators and precedence
//===----------------------------------------------------------------------===//

bool ScriptReader::tooDeep(unsigned Depth) {
  if (Depth > MaxDepth)
    error("an expression is nested more than " + Twine(MaxDepth) + " deep");
  return Failed;
}

const Expression *ScriptReader::leaf(StringRef Operator, StringRef Name,
                                     uint64_t Number) {
  return &Ctx.Layout.Expressions.emplace_back(
      Expression{Operator, {}, Name, Number});
}

const Expression *ScriptReader::variable(StringRef Name) {
  return leaf(Name == "." ? "." : "symbol", Name);
}

const Expression *ScriptReader::apply(StringRef Operator,
                                      ArrayRef<const Expression *> Operands) {
  Expression &E = Ctx.Layout.Expressions.emplace_back(Expression{Operator});
  for (const Expression *Operand : Operands) {
    E.Operands.push_back(Operand);
    E.Height = std::max(E.Height, Operand->Height + 1);
  }
  tooDeep(E.Height);
  return &E;
}

const Expression *ScriptReader::expression() {
  SaveAndRestore Deeper(Nesting, Nesting + 1);
  const Expression *Condition = binary(1);
  if (!accept("?"))
    return Condition;
  const Expression *IfTrue = expression();
  expect(":");
  return apply("?", {Condition, IfTrue, expression()});
}

const Expression *ScriptReader::parenthesized() {
  expect("(");
  const Expression *E = expression();
  expect(")");
  return E;
}

const Expression *ScriptReader::binary(unsigned MinimumPrecedence) {
  // The longer marks come first, as the shorter ones begin them.
  static constexpr std::pair<StringLiteral, unsigned> Operators[] = {
      {"||", 1}, {"&&", 2}, {"==", 6}, {"!=", 6}, {"<=", 7}, {">=", 7},
      {"<<", 8}, {">>", 8}, {"|", 3},  {"^", 4},  {"&", 5},  {"<", 7},
      {">", 7},  {"+", 9},  {"-", 9},  {"*", 10}, {"/", 10}, {"%", 10}};
  const Expression *Left = operand();
  while (!sees("/DISCARD/")) {
    const auto *Next =
        find_if(Operators, [&](const auto &Op) { return sees(Op.first); });
    if (Next == std::end(Operators) || Next->second < MinimumPrecedence)
      break;
    accept(Next->first);
    Left = apply(Next->first, {Left, binary(Next->second + 1)});
  }
  return Left;
}

const Expression *ScriptReader::operand() {
  SaveAndRestore Deeper(Nesting, Nesting + 1);
  if (tooDeep(Nesting / 2))
    return leaf("number");
  if (sees("("))
    return parenthesized();
  if (accept("-"))
    return apply("negate", operand());
  if (accept("+"))
    return operand();
  for (StringRef Operator : {"!", "~"})
    if (accept(Operator))
      return apply(Operator, operand());

  StringRef Word = word(NameMarks, "an expression");
  if (!Word.empty() && isDigit(Word[0]))
    return number(Word);
  // `.bss ADDRESS (NOLOAD) :` is no call.
  StringRef AfterWord = mark();
  bool IsCall = accept("(") && peekName() != "NOLOAD";
  rewind(AfterWord);
  return IsCall ? call(Word) : variable(Word);
}

const Expression *ScriptReader::number(StringRef Word) {
  StringRef Digits = Word;
  unsigned Shift = Digits.consume_back_insensitive("k")   ? 10
                   : Digits.consume_back_insensitive("m") ? 20
                                                          : 0;
  uint64_t Value = 0;
  if (Digits.getAsInteger(0, Value))
    error("'" + Word + "' is not a number");
  return leaf("number", "", Value << Shift);
}

const Expression *ScriptReader::call(StringRef Function) {
  expect("(");
  if (is_contained({"ADDR", "LOADADDR", "SIZEOF", "ALIGNOF", "ORIGIN", "LENGTH",
                    "DEFINED", "CONSTANT"},
                   Function)) {
    const Expression *E = leaf(Function, pattern());
    expect(")");
    return E;
  }
  if (!is_contained({"ALIGN", "MAX", "MIN", "ABSOLUTE", "LOG2CEIL"}, Function))
    error("the function " + Function + " is not supported");
  SmallVector<const Expression *, 2> Arguments = {expression()};
  if (Function == "MAX" || Function == "MIN" ||
      (Function == "ALIGN" && sees(","))) {
    expect(",");
    Arguments.push_back(expression());
  } else if (Function == "ALIGN") {
    Arguments.insert(Arguments.begin(), variable("."));
  }
  expect(")");
  return apply(Function, Arguments);
}

} // namespace cpu0::linker
