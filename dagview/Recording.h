//===-- Recording.h - One compilation, as captured --------------*- C++ -*-===//

#ifndef CPU0_DAGVIEW_RECORDING_H
#define CPU0_DAGVIEW_RECORDING_H

#include "llvm/ADT/MapVector.h"
#include "llvm/ADT/StringMap.h"
#include "llvm/Support/JSON.h"
#include "llvm/Support/MemoryBuffer.h"

namespace cpu0::dagview {

/// Most records go into the page as they are, unparsed: a large file has
/// millions of objects, and llvm::json takes kilobytes for each.
struct Record {
  llvm::StringRef Kind, Json;

  llvm::json::Object parse() const;
};

struct DotGraph {
  std::string Dot; ///< Empty if there is no such graph.
  unsigned Size = 0;
};

/// The picture of a step, or of the function's control flow.
struct RecordedGraph {
  /// "BLOCK/N-STEP", or nothing for the control flow.
  std::string Path;
  /// Both are empty if the step changed nothing.
  DotGraph Folded, Unfolded;
};

struct AssemblyRow {
  std::string Text, Encoding;
  /// The machine instructions that it may stand for.
  llvm::SmallVector<unsigned, 1> Ids;
};

struct RecordedFunction {
  std::string Name, File, Checksum;
  unsigned Line = 0;
  std::vector<Record> Records;
  std::vector<RecordedGraph> Graphs;
  std::vector<AssemblyRow> Assembly;
};

struct Recording {
  /// The options that it was compiled with.
  std::string Label;
  /// By their folder's name.
  llvm::MapVector<llvm::StringRef, RecordedFunction> Functions;
  /// The functions that --function left out.
  std::vector<std::string> Skipped;
  /// By their number.
  llvm::json::Object Patterns;
  /// The text of each source file, by its path.
  llvm::json::Object Sources;
  /// What the compiler said, if it failed.
  std::string Failure;

  void addRecords(std::unique_ptr<llvm::MemoryBuffer> Lines);
  /// Takes each function's part of assembly that has the capture's marks.
  void addAssembly(llvm::StringRef Assembly);
  /// Reads the functions' source files. IR can name any file, so unless it is
  /// \p Trusted, only a file that matches its checksum is taken.
  void addSources(bool Trusted);

private:
  std::unique_ptr<llvm::MemoryBuffer> Captured;
};

inline llvm::StringRef stringAt(const llvm::json::Object &O,
                                llvm::StringRef Key) {
  return O.getString(Key).value_or("");
}

inline int64_t numberAt(const llvm::json::Object &O, llvm::StringRef Key) {
  return O.getInteger(Key).value_or(0);
}

} // namespace cpu0::dagview

#endif
