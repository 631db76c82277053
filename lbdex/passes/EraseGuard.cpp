//===-- EraseGuard.cpp - Explains the erasing of a used value -------------===//

#include "lbdex/passes/EraseGuard.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/Module.h"
#include "llvm/IR/ModuleSlotTracker.h"
#include "llvm/Support/Signals.h"
#include "llvm/Support/WithColor.h"

using namespace llvm;
using namespace cpu0;

EraseGuard::EraseGuard(Module &M) {
  ModuleSlotTracker Names(&M);
  for (Function &F : M)
    for (Instruction &I : instructions(F)) {
      raw_string_ostream Text(Texts[&I]);
      I.print(Text, Names);
      Watchers.emplace_back(I, *this);
    }
}

std::string EraseGuard::describe(const Value *V) const {
  if (auto Found = Texts.find(V); Found != Texts.end())
    return Found->second;
  return std::string("  a new ") + cast<Instruction>(V)->getOpcodeName();
}

void EraseGuard::Watcher::deleted() {
  const Value *Erased = getValPtr();
  if (Erased->use_empty()) {
    Guard.Texts.erase(Erased); // A new instruction may get its address.
    return CallbackVH::deleted();
  }
  WithColor::error() << "the pass erased\n"
                     << Guard.describe(Erased) << "\nwhich is still used by\n";
  for (const User *U : Erased->users())
    errs() << Guard.describe(U) << '\n';
  errs() << "Give its users another value first, with replaceAllUsesWith, or "
            "erase it\nonly when use_empty() holds.\n";
  sys::RunInterruptHandlers();
  std::_Exit(1);
}
