//===-- Evaluator.h - The values of a script's expressions ------*- C++ -*-===//

#ifndef CPU0_LINKER_EVALUATOR_H
#define CPU0_LINKER_EVALUATOR_H

#include "linker/Context.h"

namespace cpu0::linker {

struct ScriptValue {
  uint64_t Number = 0;
  /// An address moves with a position-independent module, and a size does not.
  bool IsAddress = false;
};

/// One pass over the script. An expression may name what comes later: it then
/// gets the last pass's value, so its errors count only in the final pass.
class Evaluator {
public:
  explicit Evaluator(Context &Ctx) : Ctx(Ctx) {}

  ScriptValue evaluate(const Expression &E);
  /// Runs an assignment to a symbol.
  void assign(const Statement &S);

  void problem(const llvm::Twine &Message) {
    Problems.push_back((Where + ": " + Message).str());
  }
  template <typename T> void update(T &Field, uint64_t Value) {
    Changed |= Field != T(Value);
    Field = Value;
  }

  uint64_t Dot = 0; ///< The location counter, ".".
  llvm::StringRef Where;
  std::vector<std::string> Problems;
  bool Changed = false; ///< Whether this pass differs from the last.

private:
  const Symbol *findDefinition(llvm::StringRef Name) const;
  ScriptValue lookUp(const Expression &E);
  ScriptValue unary(llvm::StringRef Operator, ScriptValue Operand);
  uint64_t binary(llvm::StringRef Operator, uint64_t Left, uint64_t Right);

  Context &Ctx;
  llvm::DenseSet<const Symbol *> Assigned;
};

} // namespace cpu0::linker

#endif
