//===-- Edits.cpp - Changes a text at a place that it quotes --------------===//

#include "classroom/Edits.h"
#include "llvm/ADT/StringExtras.h"

using namespace llvm;

namespace cpu0::classroom {
namespace {

/// A text without its white space, and where each character came from.
struct Squeezed {
  std::string Text;
  std::vector<size_t> Origins;

  explicit Squeezed(StringRef Original) {
    for (auto [Index, C] : enumerate(Original))
      if (!isSpace(C)) {
        Text += C;
        Origins.push_back(Index);
      }
  }
};

} // namespace

static size_t findClosingBrace(StringRef Text, size_t Opening) {
  int Depth = 0;
  for (size_t At = Opening; At < Text.size(); ++At)
    if ((Depth += (Text[At] == '{') - (Text[At] == '}')) == 0)
      return At;
  return StringRef::npos;
}

Expected<std::string> applyEdit(const Edit &Change, StringRef Text) {
  Squeezed Whole(Text);
  bool IsBody = !Change.Body.empty();
  StringRef Quoted = IsBody ? Change.Body : Change.From;
  std::string Start = Squeezed(Quoted).Text, End = Squeezed(Change.To).Text;
  if (size_t Count = StringRef(Whole.Text).count(Start); Count != 1)
    return createStringError("has '" + Quoted.trim() + "' " + Twine(Count) +
                             " times, and an edit needs it once");

  size_t First = Whole.Text.find(Start), Last = First + Start.size() - 1;
  if (IsBody) {
    First = Whole.Text.find('{', Last);
    Last = findClosingBrace(Whole.Text, First);
  } else if (!End.empty()) {
    Last = Whole.Text.find(End, Last + 1);
    Last += Last == StringRef::npos ? 0 : End.size() - 1;
  }
  if (Last == StringRef::npos)
    return createStringError("has no end for the edit at '" + Quoted.trim() +
                             "'");

  std::string With = StringRef(Change.With).rtrim().str();
  return (Text.take_front(Whole.Origins[First]) +
          (IsBody ? "{\n" + With + "\n}" : With) +
          Text.drop_front(Whole.Origins[Last] + 1))
      .str();
}

} // namespace cpu0::classroom
