//===-- Recording.h - One compilation, as captured --------------*- C++ -*-===//

#ifndef CPU0_DAGVIEW_RECORDING_H
#define CPU0_DAGVIEW_RECORDING_H

#include "llvm/ADT/MapVector.h"
#include "llvm/ADT/StringMap.h"
#include "llvm/Support/JSON.h"

namespace cpu0::dagview {

/// The capture's records, nested. They stay JSON, since the page is their main
/// reader: page/types.js gives their shape.
struct Recording {
  /// The options that it was compiled with.
  std::string Label;
  /// By their folder's name.
  llvm::MapVector<std::string, llvm::json::Object, llvm::StringMap<unsigned>>
      Functions;
  /// The functions that --function left out.
  std::vector<std::string> Skipped;
  llvm::json::Object Patterns;
  /// The text of each source file, by its path.
  llvm::json::Object Sources;
  /// What the compiler said, if it failed.
  std::string Failure;

  llvm::Error addRecords(llvm::StringRef Lines);
  /// Takes each function's part of assembly that has the capture's marks.
  void addAssembly(llvm::StringRef Assembly);
  /// Reads the functions' source files. IR can name any file, so unless it is
  /// \p Trusted, only a file that matches its checksum is taken.
  void addSources(bool Trusted);
};

inline llvm::StringRef stringAt(const llvm::json::Object &O,
                                llvm::StringRef Key) {
  return O.getString(Key).value_or("");
}

/// Empty if there is no such array.
inline llvm::ArrayRef<llvm::json::Value> arrayAt(const llvm::json::Object &O,
                                                 llvm::StringRef Key) {
  const llvm::json::Array *Items = O.getArray(Key);
  if (!Items)
    return {};
  return {Items->data(), Items->size()};
}

inline auto objectsAt(const llvm::json::Object &O, llvm::StringRef Key) {
  return llvm::map_range(
      arrayAt(O, Key),
      [](const llvm::json::Value &V) -> auto & { return *V.getAsObject(); });
}

inline auto numbersAt(const llvm::json::Object &O, llvm::StringRef Key) {
  return llvm::map_range(arrayAt(O, Key), [](const llvm::json::Value &V) {
    return *V.getAsInteger();
  });
}

} // namespace cpu0::dagview

#endif
