//===-- ScriptReader.h - The words and expressions of a script --*- C++ -*-===//
//
// What a word is depends on where it stands: `*` and `-` are part of a file's
// pattern, but operators in an expression. So there is no separate lexer.
//
//===----------------------------------------------------------------------===//

#ifndef CPU0_LINKER_SCRIPTREADER_H
#define CPU0_LINKER_SCRIPTREADER_H

#include "linker/Context.h"

namespace cpu0::linker {

/// Only the first error is reported. After it the text seems to have ended, so
/// the callers need no checks but atEnd().
class ScriptReader {
public:
  ScriptReader(Context &Ctx, llvm::MemoryBufferRef Text);

  bool atEnd();
  /// "board.ld:12", for the next word.
  llvm::StringRef where();
  void error(const llvm::Twine &Message);
  /// Reports that \p What should have come next.
  void expected(const llvm::Twine &What);

  bool sees(llvm::StringRef Mark);
  bool accept(llvm::StringRef Mark);
  void expect(llvm::StringRef Mark);
  /// For a loop: takes the mark, and reports an end that comes before it.
  bool until(llvm::StringRef Mark);

  /// A symbol or keyword, or a quoted string.
  llvm::StringRef name();
  /// A name that may hold wildcards and slashes.
  llvm::StringRef pattern();
  llvm::StringRef peekName();
  bool acceptKeyword(llvm::StringRef Keyword);
  /// Takes "=" or "+=" and the like; returns it, or nothing.
  llvm::StringRef assignmentOperator();
  bool seesAssignment();

  const Expression *expression();
  const Expression *parenthesized();
  const Expression *variable(llvm::StringRef Name);
  const Expression *apply(llvm::StringRef Operator,
                          llvm::ArrayRef<const Expression *> Operands);

  /// A place to come back to, after looking ahead.
  llvm::StringRef mark() const { return Rest; }
  void rewind(llvm::StringRef Mark) {
    if (!Failed)
      Rest = Mark;
  }

private:
  void skipSpace();
  llvm::StringRef peekWord(llvm::StringRef Punctuation);
  llvm::StringRef word(llvm::StringRef Punctuation, llvm::StringRef What);
  const Expression *binary(unsigned MinimumPrecedence);
  const Expression *operand();
  const Expression *number(llvm::StringRef Word);
  const Expression *call(llvm::StringRef Function);
  const Expression *leaf(llvm::StringRef Operator, llvm::StringRef Name = "",
                         uint64_t Number = 0);
  bool tooDeep(unsigned Depth);

  Context &Ctx;
  llvm::StringRef File, Rest;
  const char *Counted; ///< Lines are counted up to here.
  unsigned Line = 1, Nesting = 0;
  bool Failed = false;
};

} // namespace cpu0::linker

#endif
