//===-- MachineRecorder.h - Records a function's machine IR -----*- C++ -*-===//

#ifndef CPU0_DAGVIEW_CAPTURE_MACHINERECORDER_H
#define CPU0_DAGVIEW_CAPTURE_MACHINERECORDER_H

#include "dagview/capture/DagRecorder.h"
#include "dagview/capture/LiveRanges.h"

namespace cpu0::dagview {

/// Follows machine instructions from their nodes to the assembly, and records
/// the function after each pass that changed it.
class MachineRecorder {
public:
  explicit MachineRecorder(FunctionRecorder &Function) : Function(Function) {}

  void noteCreated(const llvm::MachineInstr *MI,
                   std::optional<NodeAddress> From);
  void noteCloned(const llvm::MachineInstr *MI,
                  const llvm::MachineInstr *Original);
  /// The new instructions beside \p MI are its expansion.
  void noteRemoval(const llvm::MachineInstr &MI);
  void noteDeleted(const llvm::MachineInstr *MI) { Instructions.erase(MI); }

  void afterPass(const llvm::Pass &P, const llvm::MachineFunction &MF);

  /// "7 8": the number of an instruction, and of those bundled with it.
  std::string idsOfBundle(const llvm::MachineInstr &MI);

private:
  /// An instruction as it was last seen.
  struct Item {
    unsigned Id = 0;
    std::optional<NodeAddress> Node;
    /// The instruction that it is a copy of, or took the place of.
    std::optional<unsigned> Parent;
    llvm::hash_code Hash = 0;
    /// Its present text's place among all the rows recorded.
    std::optional<unsigned> Row;
    /// The last virtual register that each operand named.
    llvm::SmallVector<llvm::Register, 3> VirtualRegisters;
  };

  Item &itemOf(const llvm::MachineInstr *MI);
  unsigned rowOf(const llvm::MachineBasicBlock &Block);
  unsigned rowOf(const llvm::MachineInstr &MI);
  void writeRange(llvm::json::OStream &J, const LiveRange &Range);

  FunctionRecorder &Function;
  llvm::DenseMap<const llvm::MachineInstr *, Item> Instructions;
  unsigned NextId = 0;
  llvm::StringMap<unsigned> HeadingRows;
  unsigned RowCount = 0;
  /// The rows that no record has held yet, as JSON.
  std::vector<std::string> NewRows;
  std::vector<unsigned> Listing;
  bool Allocated = false;
};

} // namespace cpu0::dagview

#endif
