//===-- Cpu0CheckChapter.cpp - Says which chapter a program needs ---------===//

#include "Staging/Cpu0CheckChapter.h"
#include "Cpu0.h"
#include "Cpu0Subtarget.h"
#include "llvm/Analysis/CFG.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/IntrinsicInst.h"
#include "llvm/Pass.h"
#include "llvm/Target/TargetMachine.h"

using namespace llvm;
using namespace llvm::Cpu0;

namespace {

/// Of all that a function lacks, reports what comes latest: that one message
/// then names a chapter at which the function compiles.
class Needs {
  const Cpu0Subtarget &STI;
  const SubtargetFeatureKV *Latest = nullptr;
  StringRef What;
  DebugLoc Where;

public:
  explicit Needs(const Cpu0Subtarget &STI) : STI(STI) {}

  void add(unsigned Chapter, StringRef Thing, const DebugLoc &DL) {
    if (STI.hasFeature(Chapter))
      return;
    const SubtargetFeatureKV *Feature = find_if(
        STI.getAllProcessorFeatures(),
        [&](const SubtargetFeatureKV &F) { return F.Value == Chapter; });
    int Order =
        Latest ? StringRef(Feature->Key).compare_numeric(Latest->Key) : 1;
    if (Order > 0 || (Order == 0 && !Where && DL))
      std::tie(Latest, What, Where) = std::tie(Feature, Thing, DL);
  }

  void report(const Function &F) const {
    if (Latest)
      reportUnsupported(F, Where,
                        What + " needs chapter " +
                            StringRef(Latest->Key).drop_front(2) + " (" +
                            Latest->Desc + ")");
  }
};

class CheckChapter : public FunctionPass {
  const Cpu0Subtarget &STI;

  void checkCall(const CallBase &Call, Needs &Missing) const;
  void checkInstruction(const Instruction &I, Needs &Missing) const;

public:
  static inline char ID;
  explicit CheckChapter(const Cpu0Subtarget &STI)
      : FunctionPass(ID), STI(STI) {}

  StringRef getPassName() const override { return "Cpu0 chapter check"; }
  void getAnalysisUsage(AnalysisUsage &AU) const override {
    AU.setPreservesAll();
  }
  bool doInitialization(Module &M) override;
  bool runOnFunction(Function &F) override;
};

} // namespace

void CheckChapter::checkCall(const CallBase &Call, Needs &Missing) const {
  const DebugLoc &DL = Call.getDebugLoc();
  switch (Call.getIntrinsicID()) {
  case Intrinsic::not_intrinsic:
    break;
  case Intrinsic::vastart:
  case Intrinsic::vacopy:
  case Intrinsic::vaend:
    return Missing.add(FeatureChapter9_3, "a variable argument list", DL);
  case Intrinsic::stacksave:
  case Intrinsic::stackrestore:
    return Missing.add(FeatureChapter9_3, "an array of variable size", DL);
  case Intrinsic::frameaddress:
  case Intrinsic::returnaddress:
  case Intrinsic::eh_dwarf_cfa:
  case Intrinsic::eh_return_i32:
  case Intrinsic::trap:
  case Intrinsic::debugtrap:
  case Intrinsic::ubsantrap:
    return Missing.add(FeatureChapter9_3, "this built-in function", DL);
  case Intrinsic::read_register:
  case Intrinsic::write_register:
    return Missing.add(FeatureChapter11_2, "a register variable", DL);
  default: // It may become a call or a few instructions: the DAG will tell.
    return;
  }

  if (Call.isInlineAsm())
    return Missing.add(FeatureChapter11_2, "inline assembly", DL);
  if (Call.getCalledOperand()->getName().starts_with("llvm.cpu0."))
    return Missing.add(FeatureChapter9_3, "this built-in function", DL);
  Missing.add(FeatureChapter9_2, "a call", DL);
}

void CheckChapter::checkInstruction(const Instruction &I,
                                    Needs &Missing) const {
  const DebugLoc &DL = I.getDebugLoc();
  if (isa<InvokeInst, LandingPadInst, ResumeInst>(I))
    Missing.add(FeatureChapter12_1, "an exception", DL);
  if (I.isAtomic())
    Missing.add(FeatureChapter12_1, "an atomic operation", DL);
  if (const auto *Call = dyn_cast<CallBase>(&I))
    checkCall(*Call, Missing);
  if (isa<VAArgInst>(I))
    Missing.add(FeatureChapter9_3, "a variable argument list", DL);
  if (const auto *Local = dyn_cast<AllocaInst>(&I)) {
    if (!Local->isStaticAlloca())
      Missing.add(FeatureChapter9_3, "an array of variable size", DL);
  }
  if (isa<SwitchInst>(I))
    Missing.add(FeatureChapter8_1, "a switch", DL);
  if (isa<BranchInst, IndirectBrInst>(I))
    Missing.add(FeatureChapter8_1, "a branch", DL);
  if (isa<ReturnInst>(I))
    Missing.add(FeatureChapter3_4, "a return", DL);

  for (const Value *V : concat<const Value *const>(
           ArrayRef<const Value *>(&I),
           SmallVector<const Value *>(I.operand_values()))) {
    Type *Ty = V->getType();
    if (Ty->isVectorTy())
      Missing.add(FeatureChapter7_1, "a vector", DL);
    else if (Ty->isIntegerTy() && Ty->getIntegerBitWidth() > 32 &&
             !isa<Constant>(V))
      Missing.add(FeatureChapter7_1, "a long long", DL);
    if (!Ty->isPointerTy())
      continue;
    if (const auto *Global =
            dyn_cast<GlobalValue>(V->stripInBoundsConstantOffsets())) {
      if (Global->isThreadLocal())
        Missing.add(FeatureChapter12_1, "a thread-local variable", DL);
      if (!isa<Function>(Global))
        Missing.add(FeatureChapter6_1, "a global variable", DL);
    }
  }
}

bool CheckChapter::doInitialization(Module &M) {
  if (!STI.hasChapter11_1() && !M.getModuleInlineAsm().empty())
    reportFatalUsageError(
        Twine(M.getSourceFileName()) +
        ": assembly outside a function needs chapter 11.1 (the assembler)");
  return false;
}

bool CheckChapter::runOnFunction(Function &F) {
  if (STI.hasChapter12_1()) // The rest are optimisations.
    return false;

  Needs Missing(STI);
  Missing.add(FeatureChapter3_3, "a function", DebugLoc());
  if (!F.arg_empty())
    Missing.add(FeatureChapter9_1, "a parameter", DebugLoc());
  if (F.isVarArg())
    Missing.add(FeatureChapter9_3, "a variable argument list", DebugLoc());

  SmallVector<std::pair<const BasicBlock *, const BasicBlock *>> BackEdges;
  FindFunctionBackedges(F, BackEdges);
  for (auto [From, To] : BackEdges)
    Missing.add(FeatureChapter8_1, "a loop",
                From->getTerminator()->getDebugLoc());

  for (const Instruction &I : instructions(F))
    checkInstruction(I, Missing);
  Missing.report(F);
  return false;
}

FunctionPass *llvm::createCpu0CheckChapter(const Cpu0Subtarget &STI) {
  return new CheckChapter(STI);
}

/// Whether selectAddress folds \p N into every one of its users.
static bool isOnlyAnOffset(const SDNode &N, const SelectionDAG &DAG) {
  SDValue Value(const_cast<SDNode *>(&N), 0);
  return DAG.isBaseWithConstantOffset(Value) &&
         N.getConstantOperandAPInt(1).isSignedIntN(16) &&
         (isa<FrameIndexSDNode>(N.getOperand(0)) ||
          all_of(N.uses(), [&](const SDUse &Use) {
            const auto *Access = dyn_cast<LSBaseSDNode>(Use.getUser());
            return Access && &Access->getBasePtr() == &Use.get();
          }));
}

static void checkNode(const SDNode &N, const SelectionDAG &DAG,
                      Needs &Missing) {
  // A leaf has no line of its own.
  const DebugLoc &DL = N.getDebugLoc() || N.use_empty()
                           ? N.getDebugLoc()
                           : N.user_begin()->getDebugLoc();
  if (isOnlyAnOffset(N, DAG))
    return;

  switch (N.getOpcode()) {
  case ISD::FrameIndex:
    if (DAG.getMachineFunction().getFrameInfo().getObjectAlign(
            cast<FrameIndexSDNode>(N).getIndex()) > 8)
      Missing.add(FeatureChapter9_3,
                  "a local that is aligned to more than 8 bytes", DL);
    return Missing.add(FeatureChapter3_5, "a local variable in memory", DL);
  case ISD::Constant:
    if (!isInt<16>(cast<ConstantSDNode>(N).getSExtValue()))
      Missing.add(FeatureChapter3_5, "a constant beyond 16 bits", DL);
    return;
  case ISD::ROTL:
  case ISD::ROTR:
    if (!isa<ConstantSDNode>(N.getOperand(1)))
      Missing.add(FeatureChapter4_2, "a rotation by a variable", DL);
    [[fallthrough]];
  case ISD::ADD:
  case ISD::SUB:
  case ISD::MUL:
  case ISD::MULHS:
  case ISD::MULHU:
  case ISD::SMUL_LOHI:
  case ISD::UMUL_LOHI:
  case ISD::SDIV:
  case ISD::UDIV:
  case ISD::SREM:
  case ISD::UREM:
  case ISD::SDIVREM:
  case ISD::UDIVREM:
  case ISD::SHL:
  case ISD::SRL:
  case ISD::SRA:
  case ISD::SIGN_EXTEND_INREG:
    return Missing.add(FeatureChapter4_1, "arithmetic", DL);
  case ISD::AND:
  case ISD::OR:
  case ISD::XOR:
  case ISD::CTLZ:
  case ISD::CTTZ:
  case ISD::CTPOP:
  case ISD::BSWAP:
    return Missing.add(FeatureChapter4_2, "an operation on bits", DL);
  case ISD::SETCC:
  case ISD::SELECT:
  case ISD::SELECT_CC:
    return Missing.add(FeatureChapter4_2, "a comparison", DL);
  case ISD::GlobalAddress:
  case ISD::ExternalSymbol:
  case ISD::ConstantPool:
  case ISD::BlockAddress:
    return Missing.add(FeatureChapter6_1, "the address of a global", DL);
  case ISD::LOAD:
  case ISD::STORE:
    if (cast<MemSDNode>(N).getMemoryVT() != MVT::i32)
      Missing.add(FeatureChapter7_1, "a char or a short", DL);
    return;
  case ISD::BR:
  case ISD::BRCOND:
  case ISD::BR_CC:
    return Missing.add(FeatureChapter8_1, "a branch", DL);
  case Cpu0ISD::CALL:
  case Cpu0ISD::TAIL_CALL:
    if (DAG.getTarget().isPositionIndependent())
      Missing.add(FeatureChapter9_3, "a call in position-independent code", DL);
    return;
  }
}

void llvm::checkChapter(const SelectionDAG &DAG, const Cpu0Subtarget &STI) {
  if (STI.hasChapter9_3())
    return;
  Needs Missing(STI);
  for (const SDNode &N : DAG.allnodes())
    checkNode(N, DAG, Missing);
  Missing.report(DAG.getMachineFunction().getFunction());
}

std::string llvm::withLastChapter(const MCSubtargetInfo &STI,
                                  StringRef Features) {
  StringRef Last = "ch";
  for (const SubtargetFeatureKV &Feature : STI.getAllProcessorFeatures())
    if (StringRef Key = Feature.Key;
        Key.starts_with("ch") && Key.compare_numeric(Last) > 0)
      Last = Key;
  return (Features + (Features.empty() ? "+" : ",+") + Last).str();
}
