//===-- FunctionRecorder.h - Records a function's IR ------------*- C++ -*-===//

#ifndef CPU0_DAGVIEW_CAPTURE_FUNCTIONRECORDER_H
#define CPU0_DAGVIEW_CAPTURE_FUNCTIONRECORDER_H

#include "dagview/Names.h"
#include "dagview/capture/Capture.h"
#include "llvm/IR/Function.h"
#include "llvm/IR/ModuleSlotTracker.h"

namespace cpu0::dagview {

/// Records the IR that reaches instruction selection, and numbers its blocks
/// and instructions for the records that follow.
class FunctionRecorder {
public:
  explicit FunctionRecorder(const llvm::Function &F);

  /// Appends a record that belongs to this function.
  void write(llvm::StringRef Kind, JsonBody Body) const {
    writeRecord(Kind, Folder, Body);
  }
  /// With no drawing, says that the graph is as it was.
  void writeGraph(llvm::StringRef Path, const Drawing *Folded = nullptr,
                  const Drawing *Unfolded = nullptr) const;

  std::optional<unsigned> numberOf(const llvm::Value *BlockOrInstruction) const;

  llvm::StringRef folder() const { return Folder; }
  /// The folder for another DAG of \p Block: a switch makes several.
  std::string takeBlockFolder(const llvm::BasicBlock *Block);

  /// Knows the names of the function's unnamed values.
  llvm::ModuleSlotTracker &slots() const;

private:
  void writeSourceFile(llvm::json::OStream &J) const;
  void writeBlock(llvm::json::OStream &J, const llvm::BasicBlock &Block) const;
  std::string nameOf(const llvm::BasicBlock &Block) const;

  const llvm::Function &F;
  std::string Folder;
  FileNames BlockFolders;
  llvm::DenseMap<const llvm::Value *, unsigned> Numbers;
};

} // namespace cpu0::dagview

#endif
