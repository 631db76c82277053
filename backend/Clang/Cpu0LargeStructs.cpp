//===-- Cpu0LargeStructs.cpp - Passes large structs whole -----------------===//
//
// Clang's o32 rules take a struct argument apart: the caller loads each word
// and the callee stores it again. For a struct of a few kilobytes that is
// thousands of instructions. A `byval` argument puts the same bytes in the same
// places with a loop, so code in either form can call code in the other.
//
//===----------------------------------------------------------------------===//

#include "Clang/Cpu0LargeStructs.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/Module.h"
#include "llvm/Transforms/Utils/Local.h"

using namespace llvm;

namespace {

/// Up to this many words, separate values optimise better than a copy.
constexpr unsigned MostWords = 16;

/// Arguments that are the consecutive words of one struct.
struct Run {
  unsigned First, Count;
  Instruction *Access; // The load or store of the first word.
};

/// The new argument list, in terms of the old.
struct Signature {
  SmallVector<Run> Pieces; // An ordinary argument is a run of one.
  FunctionType *Type = nullptr;
  AttributeList Attributes;

  Signature(FunctionType *Old, AttributeList OldAttributes,
            ArrayRef<Instruction *> Accesses, ArrayRef<llvm::Type *> Types);
};

} // namespace

static bool isNextWord(Instruction *Start, Instruction *Access,
                       unsigned Index) {
  return Access && getLoadStorePointerOperand(Access)->getPointerOffsetFrom(
                       getLoadStorePointerOperand(Start),
                       Start->getDataLayout()) == 4 * Index;
}

/// \p Accesses has, for each argument that is a word of a struct, its load or
/// store. The type stays null if there is no long run.
Signature::Signature(FunctionType *Old, AttributeList OldAttributes,
                     ArrayRef<Instruction *> Accesses,
                     ArrayRef<llvm::Type *> Types) {
  LLVMContext &Context = Old->getContext();
  SmallVector<llvm::Type *> Parameters;
  SmallVector<AttributeSet> ParameterAttributes;
  for (unsigned I = 0; I < Accesses.size(); I += Pieces.back().Count) {
    unsigned Count = 1;
    while (Accesses[I] && I + Count < Accesses.size() &&
           isNextWord(Accesses[I], Accesses[I + Count], Count))
      ++Count;
    bool IsLarge = Count > MostWords;
    Pieces.push_back({I, IsLarge ? Count : 1, IsLarge ? Accesses[I] : nullptr});

    if (I < Old->getNumParams())
      Parameters.push_back(IsLarge ? PointerType::getUnqual(Context)
                                   : Types[I]);
    if (!IsLarge) {
      ParameterAttributes.push_back(OldAttributes.getParamAttrs(I));
      continue;
    }
    // Clang has already added any padding that the struct needs before it.
    AttrBuilder ByValue(Context);
    ByValue.addByValAttr(ArrayType::get(Types[I], Count));
    ByValue.addAlignmentAttr(
        std::min(getLoadStoreAlignment(Accesses[I]), Align(4)));
    ParameterAttributes.push_back(AttributeSet::get(Context, ByValue));
  }
  if (Pieces.size() == Accesses.size())
    return;
  Type = FunctionType::get(Old->getReturnType(), Parameters, Old->isVarArg());
  Attributes =
      AttributeList::get(Context, OldAttributes.getFnAttrs(),
                         OldAttributes.getRetAttrs(), ParameterAttributes);
}

static bool isWordOfStruct(const Value &V, AttributeList Attributes,
                           unsigned Index) {
  return V.getType()->isIntegerTy(32) && V.hasOneUse() &&
         Attributes.hasParamAttr(Index, Attribute::InReg);
}

static void rewriteCall(CallBase &Call) {
  SmallVector<Instruction *> Loads;
  SmallVector<Type *> Types;
  for (auto [Index, Argument] : enumerate(Call.args())) {
    auto *Load = dyn_cast<LoadInst>(Argument);
    Loads.push_back(Load && Load->isSimple() &&
                            isWordOfStruct(*Load, Call.getAttributes(), Index)
                        ? Load
                        : nullptr);
    Types.push_back(Argument->getType());
  }
  Signature New(Call.getFunctionType(), Call.getAttributes(), Loads, Types);
  if (!New.Type)
    return;

  SmallVector<Value *> Arguments;
  for (const Run &Piece : New.Pieces)
    Arguments.push_back(Piece.Access ? getLoadStorePointerOperand(Piece.Access)
                                     : Call.getArgOperand(Piece.First));
  IRBuilder<> Builder(&Call);
  FunctionCallee Callee(New.Type, Call.getCalledOperand());
  CallBase *Replacement;
  if (auto *Invoke = dyn_cast<InvokeInst>(&Call))
    Replacement = Builder.CreateInvoke(Callee, Invoke->getNormalDest(),
                                       Invoke->getUnwindDest(), Arguments);
  else
    Replacement = Builder.CreateCall(Callee, Arguments);
  Replacement->setAttributes(New.Attributes);
  Replacement->setCallingConv(Call.getCallingConv());
  Call.replaceAllUsesWith(Replacement);
  Call.eraseFromParent();
  for (Instruction *Load : Loads)
    if (Load)
      RecursivelyDeleteTriviallyDeadInstructions(Load);
}

static void rewriteDefinition(Function &F) {
  SmallVector<Instruction *> Stores;
  for (Argument &Parameter : F.args())
    Stores.push_back(
        isWordOfStruct(Parameter, F.getAttributes(), Parameter.getArgNo())
            ? dyn_cast<StoreInst>(Parameter.user_back())
            : nullptr);
  Signature New(F.getFunctionType(), F.getAttributes(), Stores,
                F.getFunctionType()->params());
  if (!New.Type)
    return;

  Function *Replacement = Function::Create(New.Type, F.getLinkage());
  F.getParent()->getFunctionList().insert(F.getIterator(), Replacement);
  Replacement->copyAttributesFrom(&F);
  Replacement->setAttributes(New.Attributes);
  Replacement->setComdat(F.getComdat());
  Replacement->copyMetadata(&F, 0);
  Replacement->takeName(&F);
  Replacement->splice(Replacement->end(), &F);

  for (auto [Piece, Parameter] : zip_equal(New.Pieces, Replacement->args())) {
    if (!Piece.Access) {
      Parameter.takeName(F.getArg(Piece.First));
      F.getArg(Piece.First)->replaceAllUsesWith(&Parameter);
      continue;
    }
    IRBuilder<>(Piece.Access)
        .CreateMemCpy(getLoadStorePointerOperand(Piece.Access),
                      getLoadStoreAlignment(Piece.Access), &Parameter,
                      Parameter.getParamAlign(), 4 * Piece.Count);
    for (Instruction *Store :
         ArrayRef(Stores).slice(Piece.First, Piece.Count)) {
      Value *Address = getLoadStorePointerOperand(Store);
      Store->eraseFromParent();
      RecursivelyDeleteTriviallyDeadInstructions(Address);
    }
  }
  F.replaceAllUsesWith(Replacement);
  F.eraseFromParent();
}

void llvm::passLargeStructsWhole(Module &M) {
  for (Function &F : make_early_inc_range(M)) {
    // A guaranteed tail call must keep its caller's signature.
    if (any_of(F,
               [](BasicBlock &BB) { return BB.getTerminatingMustTailCall(); }))
      continue;
    for (Instruction &I : make_early_inc_range(instructions(F)))
      if (auto *Call = dyn_cast<CallBase>(&I);
          Call && Call->arg_size() > MostWords && !Call->isInlineAsm())
        rewriteCall(*Call);
    if (F.arg_size() > MostWords && !F.isDeclaration())
      rewriteDefinition(F);
  }
}
