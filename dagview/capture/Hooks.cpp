//===-- Hooks.cpp - Watches LLVM's code generator from outside ------------===//
//
// Packaged LLVM has its DAG dumps compiled out, and no hook between most steps.
// But it comes as static libraries, and the linker's --wrap=SYMBOL sends each
// call of SYMBOL from another object file to __wrap_SYMBOL, which can reach the
// original as __real_SYMBOL. CMakeLists.txt wraps each symbol that is named in
// this file. If LLVM renames one, the link fails.
//
// A member function is wrapped by a function whose first parameter is `this`.
// With capture off, a wrapper tests one pointer and jumps to the original.
//
//===----------------------------------------------------------------------===//

#include "dagview/capture/FailureReport.h"
#include "dagview/capture/MachineRecorder.h"
#include "llvm/CodeGen/AsmPrinter.h"
#include "llvm/CodeGen/AsmPrinterHandler.h"
#include "llvm/CodeGen/MachineModuleInfo.h"
#include "llvm/CodeGen/TargetLowering.h"
#include "llvm/Demangle/Demangle.h"
#include "llvm/MC/MCStreamer.h"
#include "llvm/Support/SaveAndRestore.h"

using namespace llvm;

#define WRAP(Result, Name, Parameters, Symbol)                                 \
  Result real##Name Parameters asm("__real_" Symbol);                          \
  Result wrap##Name Parameters asm("__wrap_" Symbol);                          \
  Result wrap##Name Parameters

namespace cpu0::dagview {

namespace {

struct Recorders {
  explicit Recorders(const llvm::Function &F) : Function(F) {}
  FunctionRecorder Function;
  MachineRecorder Machine{Function};
};

/// A call of SelectCodeCommon.
struct Selection {
  Matcher M;
  SDNode *N;
};

} // namespace

/// These are set while their part of the work runs on a wanted function.
static Recorders *Current;
static DagRecorder *Dag;
static std::optional<NodeAddress> Emitting;
/// This is set whether or not capture is on.
static thread_local const Selection *Selecting;

//===-- Passes ------------------------------------------------------------===//

namespace {

/// Puts comments around the assembly of each recorded instruction.
struct AssemblyMarker : AsmPrinterHandler {
  explicit AssemblyMarker(MCStreamer &Out) : Out(Out) {}
  void beginInstruction(const MachineInstr *MI) override {
    if (Current)
      mark("instructions " + Current->Machine.idsOfBundle(*MI));
  }
  void endInstruction() override { mark("instructions"); }
  void endFunction(const MachineFunction *) override { mark("function"); }
  void beginFunction(const MachineFunction *) override {
    if (Current)
      mark("function " + Current->Function.folder());
  }
  void endModule() override {}
  void mark(const Twine &Text) { Out.emitRawText("#dag:" + Text); }
  MCStreamer &Out;
};

} // namespace

static void markAssembly(AsmPrinter &Printer) {
  static const AsmPrinter *Marked;
  if (shouldMarkAssembly() && std::exchange(Marked, &Printer) != &Printer)
    Printer.addAsmPrinterHandler(
        std::make_unique<AssemblyMarker>(*Printer.OutStreamer));
}

/// Null for a function that is not wanted, or has been printed.
static std::unique_ptr<Recorders> &recordersOf(const Function &F) {
  static DenseMap<const Function *, std::unique_ptr<Recorders>> Functions;
  auto [Entry, IsNew] = Functions.try_emplace(&F);
  if (IsNew && isFunctionWanted(F.getName()))
    Entry->second = std::make_unique<Recorders>(F);
  else if (IsNew)
    writeRecord("skipped", "-", [&](json::OStream &J) {
      J.attribute("name", printable(demangle(F.getName())));
    });
  return Entry->second;
}

WRAP(bool, RunPass, (MachineFunctionPass * P, Function &F),
     "_ZN4llvm19MachineFunctionPass13runOnFunctionERNS_8FunctionE") {
  if (!isCaptureOn() || F.hasAvailableExternallyLinkage() || !recordersOf(F))
    return realRunPass(P, F);

  SaveAndRestore Scope(Current, recordersOf(F).get());
  auto *Printer = dynamic_cast<AsmPrinter *>(P);
  if (Printer)
    markAssembly(*Printer);
  bool Changed = realRunPass(P, F);
  auto &Machine = P->getAnalysis<MachineModuleInfoWrapperPass>().getMMI();
  if (Printer)
    recordersOf(F).reset();
  else
    Current->Machine.afterPass(*P, *Machine.getMachineFunction(F));
  return Changed;
}

WRAP(
    bool, SelectFunction, (SelectionDAGISel * Selector, MachineFunction &MF),
    "_ZN4llvm16SelectionDAGISel20runOnMachineFunctionERNS_15MachineFunctionE") {
  if (!Current)
    return realSelectFunction(Selector, MF);
  DagRecorder Recorder(Current->Function, *Selector);
  SaveAndRestore Scope(Dag, &Recorder);
  return realSelectFunction(Selector, MF);
}

//===-- The DAG's steps ---------------------------------------------------===//

WRAP(void, Build, (void *Builder, const Instruction &I),
     "_ZN4llvm19SelectionDAGBuilder5visitERKNS_11InstructionE") {
  if (!Dag)
    return realBuild(Builder, I);
  Dag->build(I, [&] { realBuild(Builder, I); });
}

WRAP(void, Combine,
     (SelectionDAG * DAG, CombineLevel Level, void *AA, CodeGenOptLevel Opt),
     "_ZN4llvm12SelectionDAG7CombineENS_12CombineLevelEPNS_14BatchAAResultsENS_"
     "15CodeGenOptLevelE") {
  if (!Dag)
    return realCombine(DAG, Level, AA, Opt);
  static constexpr Step StepAt[] = {Step::Combine1, Step::CombineTypes,
                                    Step::CombineVectors, Step::Combine2};
  if (Dag->runningStep() == Step::LegalizeVectors)
    Dag->endStep();
  Dag->beginStep(StepAt[Level]);
  realCombine(DAG, Level, AA, Opt);
  Dag->endStep();
  // DoInstructionSelection is called from its own file, so has no wrapper.
  if (Level == AfterLegalizeDAG)
    Dag->beginStep(Step::Select);
}

WRAP(bool, LegalizeTypes, (SelectionDAG * DAG),
     "_ZN4llvm12SelectionDAG13LegalizeTypesEv") {
  // It runs again after vectors change, as a part of that step.
  if (!Dag || Dag->runningStep())
    return realLegalizeTypes(DAG);
  Dag->beginStep(Step::LegalizeTypes);
  bool Changed = realLegalizeTypes(DAG);
  Dag->endStep();
  return Changed;
}

WRAP(bool, LegalizeVectors, (SelectionDAG * DAG),
     "_ZN4llvm12SelectionDAG15LegalizeVectorsEv") {
  if (!Dag)
    return realLegalizeVectors(DAG);
  Dag->beginStep(Step::LegalizeVectors);
  bool Changed = realLegalizeVectors(DAG);
  if (!Changed)
    Dag->endStep();
  return Changed;
}

WRAP(void, Legalize, (SelectionDAG * DAG),
     "_ZN4llvm12SelectionDAG8LegalizeEv") {
  if (!Dag)
    return realLegalize(DAG);
  Dag->beginStep(Step::Legalize);
  realLegalize(DAG);
  Dag->endStep();
}

WRAP(void, Select,
     (SelectionDAGISel * Selector, SDNode *N, const uint8_t *Table,
      unsigned Size),
     "_ZN4llvm16SelectionDAGISel16SelectCodeCommonEPNS_6SDNodeEPKhj") {
  const Selection This{Matcher(*Selector, {Table, Size}), N};
  SaveAndRestore Scope(Selecting, &This);
  if (!Dag)
    return realSelect(Selector, N, Table, Size);
  Dag->select(This.M, N, [&] { realSelect(Selector, N, Table, Size); });
}

// ScheduleDAGSDNodes has no installed header; ScheduleDAG is its only base.
WRAP(void, Schedule,
     (ScheduleDAG * Scheduler, SelectionDAG *DAG, MachineBasicBlock *Block),
     "_ZN4llvm18ScheduleDAGSDNodes3RunEPNS_12SelectionDAGEPNS_"
     "17MachineBasicBlockE") {
  if (!Dag)
    return realSchedule(Scheduler, DAG, Block);
  Dag->schedule(*Scheduler, [&] { realSchedule(Scheduler, DAG, Block); });
}

WRAP(void, Clear, (SelectionDAG * DAG), "_ZN4llvm12SelectionDAG5clearEv") {
  if (Dag)
    Dag->endBlock();
  realClear(DAG);
}

//===-- Replacements ------------------------------------------------------===//

#define WRAP_REPLACEMENT(Name, Symbol)                                         \
  WRAP(void, Name, (void *This, SDValue From, SDValue To), Symbol) {           \
    if (Dag)                                                                   \
      Dag->noteReplacement(From, To);                                          \
    real##Name(This, From, To);                                                \
  }

WRAP_REPLACEMENT(ReplaceOnlyValue,
                 "_ZN4llvm12SelectionDAG18ReplaceAllUsesWithENS_7SDValueES1_")
WRAP_REPLACEMENT(
    ReplaceValue,
    "_ZN4llvm12SelectionDAG25ReplaceAllUsesOfValueWithENS_7SDValueES1_")
WRAP_REPLACEMENT(
    SetPromoted,
    "_ZN4llvm16DAGTypeLegalizer18SetPromotedIntegerENS_7SDValueES1_")

WRAP(void, SetExpanded,
     (void *Legalizer, SDValue Whole, SDValue Low, SDValue High),
     "_ZN4llvm16DAGTypeLegalizer18SetExpandedIntegerENS_7SDValueES1_S1_") {
  if (Dag)
    for (SDValue Half : {Low, High})
      Dag->noteReplacement(Whole, Half);
  realSetExpanded(Legalizer, Whole, Low, High);
}

WRAP(void, ReplaceNode, (SelectionDAG * DAG, SDNode *From, SDNode *To),
     "_ZN4llvm12SelectionDAG18ReplaceAllUsesWithEPNS_6SDNodeES2_") {
  if (Dag)
    for (unsigned I : seq(From->getNumValues()))
      Dag->noteReplacement(SDValue(From, I), SDValue(To, I));
  realReplaceNode(DAG, From, To);
}

WRAP(void, ReplaceResults,
     (SelectionDAG * DAG, SDNode *From, const SDValue *To),
     "_ZN4llvm12SelectionDAG18ReplaceAllUsesWithEPNS_6SDNodeEPKNS_7SDValueE") {
  if (Dag)
    for (unsigned I : seq(From->getNumValues()))
      Dag->noteReplacement(SDValue(From, I), To[I]);
  realReplaceResults(DAG, From, To);
}

//===-- The legalisers' reasons -------------------------------------------===//

#define WRAP_TYPE_ACTIONS(Name, ForResults, ForOperands)                       \
  WRAP(void, Name##Result, (void *This, SDNode *N, unsigned I), ForResults) {  \
    if (!Dag)                                                                  \
      return real##Name##Result(This, N, I);                                   \
    Dag->legalizeType(N, "result", N->getValueType(I),                         \
                      [&] { real##Name##Result(This, N, I); });                \
  }                                                                            \
  WRAP(bool, Name##Operand, (void *This, SDNode *N, unsigned I),               \
       ForOperands) {                                                          \
    if (!Dag)                                                                  \
      return real##Name##Operand(This, N, I);                                  \
    bool Updated;                                                              \
    Dag->legalizeType(N, "operand", N->getOperand(I).getValueType(),           \
                      [&] { Updated = real##Name##Operand(This, N, I); });     \
    return Updated;                                                            \
  }

WRAP_TYPE_ACTIONS(
    PromoteInteger,
    "_ZN4llvm16DAGTypeLegalizer20PromoteIntegerResultEPNS_6SDNodeEj",
    "_ZN4llvm16DAGTypeLegalizer21PromoteIntegerOperandEPNS_6SDNodeEj")
WRAP_TYPE_ACTIONS(
    ExpandInteger,
    "_ZN4llvm16DAGTypeLegalizer19ExpandIntegerResultEPNS_6SDNodeEj",
    "_ZN4llvm16DAGTypeLegalizer20ExpandIntegerOperandEPNS_6SDNodeEj")
WRAP_TYPE_ACTIONS(
    SoftenFloat, "_ZN4llvm16DAGTypeLegalizer17SoftenFloatResultEPNS_6SDNodeEj",
    "_ZN4llvm16DAGTypeLegalizer18SoftenFloatOperandEPNS_6SDNodeEj")
WRAP_TYPE_ACTIONS(
    PromoteHalf,
    "_ZN4llvm16DAGTypeLegalizer21SoftPromoteHalfResultEPNS_6SDNodeEj",
    "_ZN4llvm16DAGTypeLegalizer22SoftPromoteHalfOperandEPNS_6SDNodeEj")
WRAP_TYPE_ACTIONS(
    ScalarizeVector,
    "_ZN4llvm16DAGTypeLegalizer21ScalarizeVectorResultEPNS_6SDNodeEj",
    "_ZN4llvm16DAGTypeLegalizer22ScalarizeVectorOperandEPNS_6SDNodeEj")
WRAP_TYPE_ACTIONS(
    SplitVector, "_ZN4llvm16DAGTypeLegalizer17SplitVectorResultEPNS_6SDNodeEj",
    "_ZN4llvm16DAGTypeLegalizer18SplitVectorOperandEPNS_6SDNodeEj")
WRAP_TYPE_ACTIONS(
    WidenVector, "_ZN4llvm16DAGTypeLegalizer17WidenVectorResultEPNS_6SDNodeEj",
    "_ZN4llvm16DAGTypeLegalizer18WidenVectorOperandEPNS_6SDNodeEj")

WRAP(bool, CustomType, (void *Legalizer, SDNode *N, EVT Type, bool IsResult),
     "_ZN4llvm16DAGTypeLegalizer15CustomLowerNodeEPNS_6SDNodeENS_3EVTEb") {
  bool Lowered = realCustomType(Legalizer, N, Type, IsResult);
  if (Dag && Lowered)
    Dag->noteCustomType();
  return Lowered;
}

WRAP(bool, LegalizeNode, (SelectionDAG * DAG, SDNode *N, void *Updated),
     "_ZN4llvm12SelectionDAG10LegalizeOpEPNS_6SDNodeERNS_14SmallSetVectorIS2_"
     "Lj16EEE") {
  if (!Dag)
    return realLegalizeNode(DAG, N, Updated);
  bool Survives;
  Dag->legalizeOperation([&] { Survives = realLegalizeNode(DAG, N, Updated); });
  return Survives;
}

using ValueAndChain = std::pair<SDValue, SDValue>;

WRAP(ValueAndChain, LowerCall,
     (const TargetLowering *TLI, TargetLowering::CallLoweringInfo &Call),
     "_ZNK4llvm14TargetLowering11LowerCallToERNS0_16CallLoweringInfoE") {
  if (Dag)
    Dag->noteCall(Call.Callee);
  return realLowerCall(TLI, Call);
}

//===-- Machine instructions ----------------------------------------------===//

#define WRAP_EMISSION(Name, Symbol)                                            \
  WRAP(void, Name,                                                             \
       (void *Emitter, SDNode *N, bool IsClone, bool IsCloned, void *Map),     \
       Symbol) {                                                               \
    if (!Dag)                                                                  \
      return real##Name(Emitter, N, IsClone, IsCloned, Map);                   \
    SaveAndRestore Scope(Emitting, std::optional(Dag->noteEmission(N)));       \
    real##Name(Emitter, N, IsClone, IsCloned, Map);                            \
  }

WRAP_EMISSION(EmitMachineNode,
              "_ZN4llvm12InstrEmitter15EmitMachineNodeEPNS_6SDNodeEbbRNS_"
              "13SmallDenseMapINS_7SDValueENS_8RegisterELj16ENS_"
              "12DenseMapInfoIS4_vEENS_6detail12DenseMapPairIS4_S5_EEEE")
WRAP_EMISSION(EmitSpecialNode,
              "_ZN4llvm12InstrEmitter15EmitSpecialNodeEPNS_6SDNodeEbbRNS_"
              "13SmallDenseMapINS_7SDValueENS_8RegisterELj16ENS_"
              "12DenseMapInfoIS4_vEENS_6detail12DenseMapPairIS4_S5_EEEE")

// A DebugLoc has a destructor, so it is passed by its address.
WRAP(MachineInstr *, CreateInstruction,
     (MachineFunction * MF, const MCInstrDesc &Description, DebugLoc *Location,
      bool NoImplicit),
     "_ZN4llvm15MachineFunction18CreateMachineInstrERKNS_11MCInstrDescENS_"
     "8DebugLocEb") {
  MachineInstr *MI =
      realCreateInstruction(MF, Description, Location, NoImplicit);
  if (Current)
    Current->Machine.noteCreated(MI, Emitting);
  return MI;
}

WRAP(MachineInstr *, CloneInstruction,
     (MachineFunction * MF, const MachineInstr *Original),
     "_ZN4llvm15MachineFunction17CloneMachineInstrEPKNS_12MachineInstrE") {
  MachineInstr *MI = realCloneInstruction(MF, Original);
  if (Current)
    Current->Machine.noteCloned(MI, Original);
  return MI;
}

WRAP(MachineInstr *, CloneBundle,
     (MachineFunction * MF, MachineBasicBlock &Block,
      MachineBasicBlock::iterator Before, const MachineInstr *Original),
     "_ZN4llvm15MachineFunction23cloneMachineInstrBundleERNS_"
     "17MachineBasicBlockENS_26MachineInstrBundleIteratorINS_"
     "12MachineInstrELb0EEERKS4_") {
  MachineInstr *MI = realCloneBundle(MF, Block, Before, Original);
  if (Current)
    Current->Machine.noteCloned(MI, Original);
  return MI;
}

WRAP(void, RemoveInstruction, (void *List, MachineInstr *MI),
     "_ZN4llvm12ilist_traitsINS_12MachineInstrEE18removeNodeFromListEPS1_") {
  if (Current)
    Current->Machine.noteRemoval(*MI);
  realRemoveInstruction(List, MI);
}

WRAP(void, DeleteInstruction, (MachineFunction * MF, MachineInstr *MI),
     "_ZN4llvm15MachineFunction18deleteMachineInstrEPNS_12MachineInstrE") {
  if (Current)
    Current->Machine.noteDeleted(MI);
  realDeleteInstruction(MF, MI);
}

//===-- Failures ----------------------------------------------------------===//

static std::string explainSelection(const Selection &Failed) {
  if (Dag) {
    Dag->failToSelect(Failed.N);
    return explainFailure(Failed.M, Failed.N,
                          [](const SDNode *N) { return Dag->idOf(N); });
  }
  SelectionDAG &DAG = *Failed.M.Selector.CurDAG;
  Lineage Names(DAG);
  Names.idOf(DAG.getEntryNode().getNode()); // As in every picture, it is t0.
  return explainFailure(Failed.M, Failed.N,
                        [&](const SDNode *N) { return Names.idOf(N); });
}

WRAP(void, Diagnose, (LLVMContext * Context, const DiagnosticInfo &Info),
     "_ZN4llvm11LLVMContext8diagnoseERKNS_14DiagnosticInfoE") {
  const auto *Refusal = dyn_cast<DiagnosticInfoUnsupported>(&Info);
  if (Refusal && Info.getSeverity() == DS_Error && isCaptureOn()) {
    // A function that is refused before its first DAG still has IR to show.
    recordersOf(Refusal->getFunction());
    if (Dag)
      Dag->failAt(Refusal->getLocation());
  }
  realDiagnose(Context, Info);
}

WRAP(void, FatalError, (const Twine &Reason, bool IsCrash),
     "_ZN4llvm18report_fatal_errorERKNS_5TwineEb") {
  const Selection *Failed = std::exchange(Selecting, nullptr);
  if (Failed && StringRef(Reason.str()).starts_with("Cannot select"))
    realFatalError(explainSelection(*Failed), /*IsCrash=*/false);
  realFatalError(Reason, IsCrash);
}

} // namespace cpu0::dagview
