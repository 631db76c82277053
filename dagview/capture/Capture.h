//===-- Capture.h - The capture's options and its output --------*- C++ -*-===//
//
// -dag-capture=FILE writes a record of code generation: a record a line,
// each flushed at once, so that a compiler that stops or crashes leaves all
// that came before. docs/dag-capture.md describes the records.
//
//===----------------------------------------------------------------------===//

#ifndef CPU0_DAGVIEW_CAPTURE_CAPTURE_H
#define CPU0_DAGVIEW_CAPTURE_CAPTURE_H

#include "dagview/Steps.h"
#include "dagview/capture/Dot.h"
#include "llvm/Support/JSON.h"

namespace cpu0::dagview {

/// Whether any option asks for a capture or a view.
bool isCaptureOn();
bool isFunctionWanted(llvm::StringRef Name);
bool shouldMarkAssembly();
DrawingStyle drawingStyle();

/// Writes an object's attributes.
using JsonBody = llvm::function_ref<void(llvm::json::OStream &)>;

std::string toJson(JsonBody Body);

/// \p Function is the name of a folder, or "-".
void writeRecord(llvm::StringRef Kind, llvm::StringRef Function, JsonBody Body);

template <typename Range>
void writeArray(llvm::json::OStream &J, llvm::StringRef Key,
                const Range &Items) {
  J.attributeArray(Key, [&] {
    for (const auto &Item : Items)
      J.value(Item);
  });
}

/// Whether a -view-*-dags option asks for the graph that goes into \p Next.
/// With no next step, that is the finished schedule.
bool isViewWanted(std::optional<Step> Next);

/// Writes the graph "FUNCTION/BLOCK/N-STEP", and prints its file's path.
void writeView(const llvm::Twine &Name, const Drawing &D);

} // namespace cpu0::dagview

#endif
