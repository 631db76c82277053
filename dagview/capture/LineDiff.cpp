//===-- LineDiff.cpp - The difference between two listings ----------------===//

#include "dagview/capture/LineDiff.h"
#include "llvm/ADT/DenseMap.h"
#include "llvm/ADT/DenseSet.h"
#include "llvm/ADT/STLExtras.h"

using namespace llvm;

namespace cpu0::dagview {

/// The lines of a longest common subsequence, by patience sorting.
static DenseSet<unsigned> findKept(ArrayRef<unsigned> Old,
                                   ArrayRef<unsigned> New) {
  constexpr unsigned None = ~0u;
  DenseMap<unsigned, unsigned> OldPosition;
  for (auto [Position, Line] : enumerate(Old))
    OldPosition[Line] = Position;

  // Ends[N] is the least old position at which N + 1 common lines can end.
  std::vector<unsigned> Ends, Previous(Old.size(), None);
  for (unsigned Line : New) {
    unsigned Position = OldPosition.lookup_or(Line, None);
    if (Position == None)
      continue;
    auto End = lower_bound(Ends, Position);
    if (End != Ends.begin())
      Previous[Position] = End[-1];
    if (End == Ends.end())
      Ends.push_back(Position);
    else
      *End = Position;
  }

  DenseSet<unsigned> Kept;
  for (unsigned P = Ends.empty() ? None : Ends.back(); P != None;
       P = Previous[P])
    Kept.insert(Old[P]);
  return Kept;
}

LineDiff diffLines(ArrayRef<unsigned> Old, ArrayRef<unsigned> New) {
  DenseSet<unsigned> Kept = findKept(Old, New);
  LineDiff Diff;
  auto Take = [&](ArrayRef<unsigned> &From, char Mark) {
    Diff.Rows.push_back(From.consume_front());
    Diff.Marks += Mark;
  };
  while (!Old.empty() || !New.empty()) {
    if (!Old.empty() && !Kept.contains(Old.front())) {
      Take(Old, '-');
    } else if (!Kept.contains(New.front())) {
      Take(New, '+');
    } else {
      Take(New, ' ');
      Old.consume_front();
    }
  }
  return Diff;
}

} // namespace cpu0::dagview
