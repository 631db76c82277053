//===-- MachineRecorder.cpp - Records a function's machine IR -------------===//
//
// A hundred passes run, and most change nothing, so an instruction is printed
// only when its hash changes. Each new text is a numbered row, and a listing is
// a list of row numbers.
//
//===----------------------------------------------------------------------===//

#include "dagview/capture/MachineRecorder.h"
#include "dagview/capture/LineDiff.h"
#include "dagview/capture/PassPurposes.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/CodeGen/MachineInstrBundle.h"
#include "llvm/CodeGen/MachineRegisterInfo.h"
#include "llvm/CodeGen/TargetSubtargetInfo.h"
#include "llvm/PassInfo.h"

using namespace llvm;

namespace cpu0::dagview {

template <typename T> static std::string toText(const T &Printable) {
  std::string Text;
  raw_string_ostream(Text) << Printable;
  return Text;
}

MachineRecorder::Item &MachineRecorder::itemOf(const MachineInstr *MI) {
  auto [Entry, IsNew] = Instructions.try_emplace(MI);
  if (IsNew)
    Entry->second.Id = NextId++;
  return Entry->second;
}

void MachineRecorder::noteCreated(const MachineInstr *MI,
                                  std::optional<NodeAddress> From) {
  // The address may be that of one whose deletion no hook saw.
  Instructions.erase(MI);
  itemOf(MI).Node = From;
}

void MachineRecorder::noteCloned(const MachineInstr *MI,
                                 const MachineInstr *Original) {
  unsigned Id = itemOf(Original).Id;
  noteCreated(MI, std::nullopt);
  itemOf(MI).Parent = Id;
}

void MachineRecorder::noteRemoval(const MachineInstr &MI) {
  unsigned Id = itemOf(&MI).Id;
  if (!itemOf(&MI).Row) // It came and went within one pass.
    return;
  auto Adopt = [&](const MachineInstr *Neighbour) {
    if (!Neighbour || Neighbour->getDebugLoc() != MI.getDebugLoc() ||
        Neighbour->getFlag(MachineInstr::FrameSetup) ||
        Neighbour->getFlag(MachineInstr::FrameDestroy))
      return false;
    Item &Seen = itemOf(Neighbour);
    if (Seen.Row || Seen.Node || Seen.Parent)
      return false;
    Seen.Parent = Id;
    return true;
  };
  const MachineInstr *Before = MI.getPrevNode();
  while (Adopt(Before))
    Before = Before->getPrevNode();
  if (Before == MI.getPrevNode())
    for (const MachineInstr *After = MI.getNextNode(); Adopt(After);)
      After = After->getNextNode();
}

unsigned MachineRecorder::rowOf(const MachineBasicBlock &Block) {
  std::string Text = "bb." + itostr(Block.getNumber());
  if (const BasicBlock *Source = Block.getBasicBlock())
    if (Source->hasName())
      Text += "." + printable(Source->getName());
  auto [Entry, IsNew] = HeadingRows.try_emplace(Text, RowCount);
  if (IsNew) {
    ++RowCount;
    NewRows.push_back(
        toJson([&](json::OStream &J) { J.attribute("text", Text + ":"); }));
  }
  return Entry->second;
}

/// Leaves out the kill and dead flags, which analyses set and clear all along.
static hash_code hashOf(const MachineInstr &MI) {
  hash_code Hash = hash_combine(MI.getOpcode(), MI.isInsideBundle());
  for (const MachineOperand &Operand : MI.operands())
    Hash = Operand.isMBB() ? hash_combine(Hash, Operand.getMBB()->getNumber())
                           : hash_combine(Hash, Operand);
  return Hash;
}

static std::string textOf(const MachineInstr &MI, ModuleSlotTracker &Slots) {
  std::string Full;
  raw_string_ostream OS(Full);
  MI.print(OS, Slots, /*IsStandalone=*/false, /*SkipOpers=*/false,
           /*SkipDebugLoc=*/true, /*AddNewLine=*/false,
           MI.getMF()->getSubtarget().getInstrInfo());
  StringRef Code = Full;
  if (!MI.memoperands_empty())
    Code = Code.rsplit(" :: ").first;
  SmallVector<StringRef> Words(split(Code, ' '));
  erase_if(Words, [](StringRef Word) {
    return is_contained({"killed", "dead", "renamable"}, Word);
  });
  return (MI.isInsideBundle() ? "  " : "") + printable(join(Words, " "));
}

unsigned MachineRecorder::rowOf(const MachineInstr &MI) {
  Item &Seen = itemOf(&MI);
  hash_code Hash = hashOf(MI);
  if (Seen.Row && Seen.Hash == Hash)
    return *Seen.Row;

  Seen.VirtualRegisters.resize(MI.getNumOperands());
  for (auto [Name, Operand] : zip(Seen.VirtualRegisters, MI.operands()))
    if (Operand.isReg() && Operand.getReg().isVirtual())
      Name = Operand.getReg();

  NewRows.push_back(toJson([&](json::OStream &J) {
    J.attribute("id", Seen.Id);
    J.attribute("text", textOf(MI, Function.slots()));
    J.attribute("line", sourceLine(MI.getDebugLoc()));
    if (Seen.Node)
      J.attribute("node", {Seen.Node->Dag, Seen.Node->Id});
    if (Seen.Parent)
      J.attribute("parent", *Seen.Parent);
  }));
  Seen.Hash = Hash;
  Seen.Row = RowCount++;
  return *Seen.Row;
}

void MachineRecorder::writeRange(json::OStream &J, const LiveRange &Range) {
  // The virtual registers that the allocator put here.
  SetVector<Register> Held;
  auto Collect = [&](const MachineInstr &MI, bool Written) {
    for (auto [Name, Operand] :
         zip(itemOf(&MI).VirtualRegisters, MI.operands()))
      if (Name && Operand.isReg() &&
          (Range.Place.isStack() ||
           (Operand.getReg() == Range.Place && Operand.isDef() == Written)))
        Held.insert(Name);
  };
  if (Range.Writer)
    Collect(*Range.Writer, /*Written=*/true);
  for (const MachineInstr *Reader : reverse(Range.Readers))
    Collect(*Reader, /*Written=*/false);

  const MachineBasicBlock &Block = *Range.Block;
  const auto *TRI = Block.getParent()->getSubtarget().getRegisterInfo();
  J.attribute("place", Range.Place.isStack()
                           ? "%stack." + itostr(Range.Place.stackSlotIndex())
                           : toText(printReg(Range.Place, TRI)));
  J.attribute("from", Range.Writer ? rowOf(*Range.Writer) : rowOf(Block));
  J.attribute("to", !Range.LivesOut ? rowOf(*Range.Readers.front())
                    : Block.empty() ? rowOf(Block)
                                    : rowOf(Block.instr_back()));
  J.attribute("livesOut", Range.LivesOut);
  writeArray(J, "readers", map_range(Range.Readers, [&](const auto *MI) {
               return rowOf(*MI);
             }));
  writeArray(J, "holds",
             map_range(Held, [](Register R) { return toText(printReg(R)); }));
}

void MachineRecorder::afterPass(const Pass &P, const MachineFunction &MF) {
  std::vector<unsigned> Now;
  for (const MachineBasicBlock &Block : MF) {
    Now.push_back(rowOf(Block));
    for (const MachineInstr &MI : Block.instrs())
      Now.push_back(rowOf(MI));
  }

  if (Now != Listing) {
    LineDiff Diff = diffLines(Listing, Now);
    const PassInfo *Info = Pass::lookupPassInfo(P.getPassID());
    StringRef Name = Info ? Info->getPassArgument() : P.getPassName();
    Function.write("pass", [&](json::OStream &J) {
      J.attribute("name", Name);
      J.attribute("purpose",
                  purposeOfPass(Name, P.getPassName(), Listing.empty()));
      J.attributeArray("newRows", [&] {
        for (StringRef Row : std::exchange(NewRows, {}))
          J.rawValue(Row);
      });
      writeArray(J, "rows", Diff.Rows);
      J.attribute("marks", Diff.Marks);
    });
    Listing = std::move(Now);
  }

  if (MF.getProperties().hasNoVRegs() && !std::exchange(Allocated, true))
    Function.write("allocation", [&](json::OStream &J) {
      writeArray(J, "rows", Listing);
      J.attributeArray("ranges", [&] {
        for (const LiveRange &Range : findLiveRanges(MF))
          J.object([&] { writeRange(J, Range); });
      });
    });
}

std::string MachineRecorder::idsOfBundle(const MachineInstr &MI) {
  SmallVector<std::string> Ids;
  for (auto I = MI.getIterator(), End = getBundleEnd(I); I != End; ++I)
    if (!I->isBundle())
      Ids.push_back(utostr(itemOf(&*I).Id));
  return join(Ids, " ");
}

} // namespace cpu0::dagview
