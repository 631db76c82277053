//===-- Graph.cpp - A copy of a DAG that outlives its step ----------------===//

#include "dagview/capture/Graph.h"
#include "dagview/Names.h"
#include "llvm/CodeGen/MachineFrameInfo.h"
#include "llvm/CodeGen/ScheduleDAG.h"
#include "llvm/CodeGen/SelectionDAG.h"
#include "llvm/IR/DebugInfoMetadata.h"

using namespace llvm;

namespace cpu0::dagview {

static void printAccess(raw_ostream &OS, const MemSDNode &N) {
  static constexpr const char *Extensions[] = {"", "anyext ", "sext ", "zext "};
  if (N.isVolatile())
    OS << "volatile ";
  if (const auto *Load = dyn_cast<LoadSDNode>(&N))
    OS << Extensions[Load->getExtensionType()];
  if (const auto *Store = dyn_cast<StoreSDNode>(&N))
    OS << (Store->isTruncatingStore() ? "trunc " : "");
  OS << N.getMemoryVT();

  const Value *Pointer = N.getMemOperand()->getValue();
  if (!Pointer || !Pointer->hasName())
    return;
  OS << (N.writeMem() ? " to " : " from ")
     << (isa<GlobalValue>(Pointer) ? '@' : '%') << Pointer->getName();
  if (int64_t Offset = N.getSrcValueOffset())
    OS << (Offset > 0 ? "+" : "") << Offset;
}

static void printGlobal(raw_ostream &OS, const GlobalAddressSDNode &N) {
  N.getGlobal()->printAsOperand(OS, /*PrintType=*/false);
  if (int64_t Offset = N.getOffset())
    OS << (Offset > 0 ? "+" : "") << Offset;
  if (N.getTargetFlags())
    OS << " [TF=" << N.getTargetFlags() << ']';
}

/// LLVM's own details, except where they hold an address, which differs from
/// run to run, or a memory operand, which is long and slow to print.
static std::string detailOf(const SDNode &N, const SelectionDAG &DAG) {
  std::string Text;
  raw_string_ostream OS(Text);
  if (const auto *Access = dyn_cast<MemSDNode>(&N)) {
    printAccess(OS, *Access);
  } else if (const auto *Global = dyn_cast<GlobalAddressSDNode>(&N)) {
    printGlobal(OS, *Global);
  } else if (const auto *Slot = dyn_cast<FrameIndexSDNode>(&N)) {
    OS << "FI#" << Slot->getIndex();
  } else if (const auto *Block = dyn_cast<BasicBlockSDNode>(&N)) {
    const BasicBlock *Source = Block->getBasicBlock()->getBasicBlock();
    if (Source && Source->hasName())
      OS << Source->getName();
    else
      OS << "bb." << Block->getBasicBlock()->getNumber();
  } else if (!isa<MachineSDNode, SrcValueSDNode, MDNodeSDNode>(N)) {
    N.print_details(OS, &DAG);
  }
  StringRef Detail = StringRef(Text).ltrim(" :");
  if (Detail.starts_with("<") && Detail.ends_with(">"))
    Detail = Detail.drop_front().drop_back();
  return printable(Detail);
}

static bool isFoldable(const SDNode &N) {
  switch (N.getOpcode()) {
  // How each of these is lowered is a lesson of its own.
  case ISD::BlockAddress:
  case ISD::ConstantPool:
  case ISD::EntryToken:
  case ISD::ExternalSymbol:
  case ISD::GlobalAddress:
  case ISD::GlobalTLSAddress:
  case ISD::JumpTable:
    return false;
  default:
    return N.getNumOperands() == 0 && N.getOpcode() < ISD::BUILTIN_OP_END;
  }
}

static Node copyNode(const SDNode &N, const SelectionDAG &DAG, NodeNamer IdOf) {
  Node Copy;
  Copy.Kind = N.isMachineOpcode()  ? NodeKind::Machine
              : N.isTargetOpcode() ? NodeKind::Target
                                   : NodeKind::Generic;
  Copy.Name = N.getOperationName(&DAG);
  Copy.Detail = detailOf(N, DAG);
  Copy.Foldable = isFoldable(N);
  Copy.Line = sourceLine(N.getDebugLoc());
  for (EVT Type : N.values())
    Copy.Types.push_back(Type.getEVTString());
  for (SDValue Operand : N.op_values())
    Copy.Operands.push_back({IdOf(Operand.getNode()), Operand.getResNo()});
  return Copy;
}

Graph copyGraph(const SelectionDAG &DAG, ArrayRef<const SDNode *> Roots,
                NodeNamer IdOf) {
  Graph G;
  // No recursion: a chain is as deep as its block is long.
  SmallVector<std::pair<const SDNode *, unsigned>> Path;
  for (const SDNode *Root : Roots) {
    Path.push_back({Root, 0});
    while (!Path.empty()) {
      auto &[N, NextOperand] = Path.back();
      if (NextOperand == N->getNumOperands()) {
        G.Nodes.insert({IdOf(N), copyNode(*N, DAG, IdOf)});
        Path.pop_back();
        continue;
      }
      const SDNode *Operand = N->getOperand(NextOperand++).getNode();
      if (!G.Nodes.contains(IdOf(Operand)))
        Path.push_back({Operand, 0});
    }
  }
  return G;
}

std::vector<Unit> copyUnits(const ScheduleDAG &Scheduler, NodeNamer IdOf) {
  std::vector<Unit> Units;
  for (const SUnit &Original : Scheduler.SUnits) {
    Unit &Copy = Units.emplace_back();
    for (const SDNode *N = Original.getNode(); N; N = N->getGluedNode())
      Copy.Nodes.insert(Copy.Nodes.begin(), IdOf(N));
    for (const SDep &Edge : Original.Preds)
      if (!Edge.getSUnit()->isBoundaryNode())
        Copy.Dependences.push_back({Edge.getSUnit()->NodeNum, !Edge.isCtrl()});
  }
  return Units;
}

std::string Node::Operand::name() const {
  return "t" + utostr(Id) + (Result ? ":" + utostr(Result) : "");
}

std::string Node::title() const {
  return Detail.empty() ? Name : Name + "<" + Detail + ">";
}

std::string Graph::text(NodeId Id) const {
  const Node &N = (*this)[Id];
  std::string Text;
  raw_string_ostream OS(Text);
  OS << 't' << Id << ": " << join(N.Types, ",") << " = " << N.title();
  const char *Separator = " ";
  for (Node::Operand Operand : N.Operands) {
    const Node &Source = (*this)[Operand.Id];
    OS << std::exchange(Separator, ", ")
       << (Source.Foldable ? Source.title() : Operand.name());
  }
  return Text;
}

unsigned sourceLine(const DebugLoc &Location) {
  if (!Location)
    return 0;
  StringRef File =
      Location->getInlinedAtScope()->getSubprogram()->getFilename();
  for (const DILocation *L = Location; L; L = L->getInlinedAt())
    if (L->getFilename() == File)
      return L->getLine();
  return 0;
}

} // namespace cpu0::dagview
