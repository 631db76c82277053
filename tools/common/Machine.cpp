//===-- Machine.cpp - Which Cpu0 a command works for ----------------------===//

#include "tools/common/Machine.h"
#include "tools/common/Tool.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/MC/MCSubtargetInfo.h"

using namespace llvm;
using namespace cpu0;

/// The little-endian target has the longer name.
const Target &Machine::getTarget() const {
  auto ByLength = [](const Target &A, const Target &B) {
    return strlen(A.getName()) < strlen(B.getName());
  };
  return IsLittleEndian ? *max_element(TargetRegistry::targets(), ByLength)
                        : *min_element(TargetRegistry::targets(), ByLength);
}

Triple Machine::getTriple() const {
  return Triple(getTarget().getName(), "unknown", "elf");
}

void Machine::setArchitecture(StringRef NameOrTriple) {
  StringRef Name = NameOrTriple.split('-').first;
  SmallVector<StringRef> Known;
  for (const Target &T : TargetRegistry::targets())
    Known.insert(Known.begin(), T.getName());
  if (!is_contained(Known, Name))
    fail("unknown architecture '" + Name + "': choose " + join(Known, " or "));
  IsLittleEndian = Name.ends_with("el");
}

static std::unique_ptr<MCSubtargetInfo> createPlainInfo(const Machine &M) {
  return std::unique_ptr<MCSubtargetInfo>(
      M.getTarget().createMCSubtargetInfo(M.getTriple(), "", ""));
}

std::vector<std::string> Machine::getFeatures() const {
  std::vector<std::string> Features;
  if (HasStackArguments)
    Features.push_back("+s32-calls");
  if (!Chapter.empty())
    Features.push_back("+ch" + Chapter);
  return Features;
}

std::unique_ptr<MCSubtargetInfo> Machine::createSubtargetInfo() const {
  return std::unique_ptr<MCSubtargetInfo>(getTarget().createMCSubtargetInfo(
      getTriple(), CPU, join(getFeatures(), ",")));
}

bool Machine::hasChapters() const {
  return any_of(
      createPlainInfo(*this)->getAllProcessorFeatures(),
      [](const SubtargetFeatureKV &F) { return StringRef(F.Key) == "ch2"; });
}

void Machine::check() const {
  std::unique_ptr<MCSubtargetInfo> Info = createPlainInfo(*this);
  SmallVector<StringRef> CPUs, Chapters;
  for (const SubtargetSubTypeKV &Processor :
       Info->getAllProcessorDescriptions())
    CPUs.push_back(Processor.Key);
  for (const SubtargetFeatureKV &Feature : Info->getAllProcessorFeatures())
    if (StringRef Key = Feature.Key; Key.consume_front("ch"))
      Chapters.push_back(Key);
  sort(Chapters,
       [](StringRef A, StringRef B) { return A.compare_numeric(B) < 0; });

  if (!CPU.empty() && !is_contained(CPUs, CPU))
    fail("unknown CPU '" + CPU + "'" + suggest(CPU, CPUs) + " (there are " +
         join(CPUs, " and ") + ")");
  if (!Chapter.empty() && Chapters.empty())
    fail("an exported backend is one chapter, so --chapter does not apply");
  if (!Chapter.empty() && !is_contained(Chapters, Chapter))
    fail("unknown chapter '" + Chapter + "'" + suggest(Chapter, Chapters) +
         " (there are " + join(Chapters, ", ") + ")");
}

void Machine::requireChapter(StringRef Needed, const Twine &What) const {
  if (Chapter.empty() || StringRef(Chapter).compare_numeric(Needed) >= 0)
    return;
  for (const SubtargetFeatureKV &Feature :
       createPlainInfo(*this)->getAllProcessorFeatures())
    if (Feature.Key == ("ch" + Needed).str())
      fail(What + " needs chapter " + Needed + " (" + Feature.Desc + ")");
}
