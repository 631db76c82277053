//===-- Cpu0SplitRecursion.cpp - Tests for the base case before calling ---===//
//
// Most calls in a recursion are its leaves, which test something and return.
//
//   f(x) { if (leaf(x)) return a; ... f(y) ... }
//
// becomes
//
//   f(x)      { return leaf(x) ? a : f.body(x); }
//   f.body(x) { ... (leaf(y) ? a : f.body(y)) ... }
//
// A leaf now costs no call. And f.body is private, so the calls that remain
// pass their arguments in registers.
//
//===----------------------------------------------------------------------===//

#include "Cpu0.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/Module.h"
#include "llvm/Pass.h"
#include "llvm/Transforms/Utils/BasicBlockUtils.h"
#include "llvm/Transforms/Utils/Cloning.h"
#include "llvm/Transforms/Utils/Local.h"

using namespace llvm;

namespace {

struct Cpu0SplitRecursion : ModulePass {
  static inline char ID;
  Cpu0SplitRecursion() : ModulePass(ID) {}
  bool runOnModule(Module &M) override;
};

} // namespace

/// The test is copied to every recursive call, so it must be about as small as
/// the call.
constexpr unsigned LargestTest = 6;

static SmallVector<CallInst *> findCalls(Function &Callee, Function &Caller) {
  SmallVector<CallInst *> Calls;
  for (BasicBlock &BB : Caller)
    for (Instruction &I : BB)
      if (auto *Call = dyn_cast<CallInst>(&I);
          Call && Call->getCalledFunction() == &Callee)
        Calls.push_back(Call);
  return Calls;
}

/// Whether a call of \p F could as well be a call of a copy.
static bool canCopy(Function &F) {
  auto IsUnusual = [](BasicBlock &BB) {
    return BB.hasAddressTaken() || BB.getTerminatingMustTailCall();
  };
  return F.hasExactDefinition() && F.isDSOLocal() && !F.isVarArg() &&
         !F.hasComdat() && !F.hasOptSize() &&
         !F.hasFnAttribute(Attribute::NoInline) &&
         !F.getAttributes().hasAttrSomewhere(Attribute::ByVal) &&
         none_of(F, IsUnusual);
}

/// The body repeats what it needs of the test, so that must change nothing.
static bool isTrivial(BasicBlock &BB) {
  unsigned Size = 0;
  return none_of(BB, [&](Instruction &I) {
    return I.mayHaveSideEffects() || isa<CallBase>(I) ||
           (!isa<AllocaInst, PHINode>(I) && ++Size > LargestTest);
  });
}

/// If \p F starts with a test that can lead straight to a return, gives the
/// number of the other successor.
static std::optional<unsigned> findWayToBody(Function &F) {
  auto *Test = dyn_cast<BranchInst>(F.front().getTerminator());
  if (!Test || !Test->isConditional() ||
      Test->getSuccessor(0) == Test->getSuccessor(1))
    return std::nullopt;
  for (unsigned Way : {0, 1}) {
    BasicBlock &Leaf = *Test->getSuccessor(1 - Way);
    if (isa<ReturnInst>(Leaf.getTerminator()) && isTrivial(F.front()) &&
        isTrivial(Leaf))
      return Way;
  }
  return std::nullopt;
}

static void split(Function &F, unsigned WayToBody) {
  ValueToValueMapTy Copies;
  Function *Body = CloneFunction(&F, Copies);
  Body->setName(F.getName() + ".body");
  Body->setLinkage(GlobalValue::InternalLinkage);
  Body->setCallingConv(CallingConv::Fast);
  auto *Passed = cast<BranchInst>(Body->front().getTerminator());
  Value *Condition = Passed->getCondition();
  Passed->setCondition(ConstantInt::getBool(F.getContext(), WayToBody == 0));
  RecursivelyDeleteTriviallyDeadInstructions(Condition);
  removeUnreachableBlocks(*Body);

  auto *Test = cast<BranchInst>(F.front().getTerminator());
  IRBuilder<> Builder(BasicBlock::Create(F.getContext(), "body", &F));
  if (DISubprogram *Scope = F.getSubprogram())
    Builder.SetCurrentDebugLocation(
        DILocation::get(F.getContext(), Scope->getScopeLine(), 0, Scope));
  CallInst *Call = Builder.CreateCall(
      Body, to_vector_of<Value *>(make_pointer_range(F.args())));
  Call->setCallingConv(CallingConv::Fast);
  Call->setAttributes(F.getAttributes().removeFnAttributes(F.getContext()));
  Call->setTailCall();
  Builder.CreateRet(Call->getType()->isVoidTy() ? nullptr : Call);
  Test->getSuccessor(WayToBody)->removePredecessor(&F.front());
  Test->setSuccessor(WayToBody, Call->getParent());
  removeUnreachableBlocks(F);
  for (Instruction &I : make_early_inc_range(reverse(F.front())))
    if (isInstructionTriviallyDead(&I))
      I.eraseFromParent();

  for (CallInst *Recursion : findCalls(F, *Body)) {
    InlineFunctionInfo Unused;
    InlineFunction(*Recursion, Unused);
  }
}

bool Cpu0SplitRecursion::runOnModule(Module &M) {
  SmallVector<std::pair<Function *, unsigned>> Chosen;
  for (Function &F : M)
    if (!F.doesNotRecurse() && canCopy(F))
      if (std::optional<unsigned> Way = findWayToBody(F);
          Way && !findCalls(F, F).empty())
        Chosen.emplace_back(&F, *Way);
  for (auto [F, Way] : Chosen)
    split(*F, Way);
  return !Chosen.empty();
}

INITIALIZE_PASS(Cpu0SplitRecursion, "cpu0-split-recursion",
                "Cpu0 recursion splitting", false, false)

ModulePass *llvm::createCpu0SplitRecursion() {
  return new Cpu0SplitRecursion();
}
