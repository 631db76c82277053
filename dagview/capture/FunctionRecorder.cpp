//===-- FunctionRecorder.cpp - Records a function's IR --------------------===//

#include "dagview/capture/FunctionRecorder.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/Demangle/Demangle.h"
#include "llvm/IR/CFG.h"
#include "llvm/IR/DebugInfoMetadata.h"
#include "llvm/Support/Path.h"

using namespace llvm;

namespace cpu0::dagview {

static std::string takeFunctionFolder(StringRef Name) {
  static FileNames Folders;
  // The page lies in the same folder.
  return Folders.take(Name.equals_insensitive("index.html") ? "index_html"
                                                            : Name);
}

FunctionRecorder::FunctionRecorder(const Function &F)
    : F(F), Folder(takeFunctionFolder(F.getName())) {
  unsigned NextBlock = 0, NextInstruction = 0;
  for (const BasicBlock &Block : F) {
    Numbers[&Block] = NextBlock++;
    for (const Instruction &I : Block)
      Numbers[&I] = NextInstruction++;
  }

  std::vector<FlowBlock> Flow;
  for (const BasicBlock &Block : F) {
    SetVector<unsigned, std::vector<unsigned>> Successors;
    for (const BasicBlock *Successor : successors(&Block))
      Successors.insert(Numbers[Successor]);
    Flow.push_back({nameOf(Block), Successors.takeVector()});
  }

  write("function", [&](json::OStream &J) {
    J.attribute("name", printable(demangle(F.getName())));
    writeSourceFile(J);
    J.attributeArray("blocks", [&] {
      for (const BasicBlock &Block : F)
        J.object([&] { writeBlock(J, Block); });
    });
  });
  Drawing Picture = drawControlFlow(Flow);
  writeGraph("", &Picture);
}

static void writeDrawing(json::OStream &J, StringRef Key, const Drawing *D) {
  if (D)
    J.attributeObject(Key, [&] {
      J.attribute("dot", StringRef(D->Dot));
      J.attribute("size", D->Size);
    });
}

void FunctionRecorder::writeGraph(StringRef Path, const Drawing *Folded,
                                  const Drawing *Unfolded) const {
  write("graph", [&](json::OStream &J) {
    J.attribute("path", Path);
    writeDrawing(J, "folded", Folded);
    writeDrawing(J, "unfolded", Unfolded);
  });
}

void FunctionRecorder::writeSourceFile(json::OStream &J) const {
  const DISubprogram *Subprogram = F.getSubprogram();
  if (!Subprogram || !Subprogram->getFile())
    return;
  SmallString<128> Path(Subprogram->getFilename());
  sys::path::make_absolute(Subprogram->getDirectory(), Path);
  J.attribute("file", printable(Path));
  J.attribute("line", Subprogram->getLine());
  if (auto Checksum = Subprogram->getFile()->getChecksum())
    J.attribute("checksum", printable(Checksum->Value));
}

/// Drops attachments such as ", !dbg !7" from the end of an instruction.
static StringRef withoutMetadata(StringRef Text) {
  for (;;) {
    auto [Before, Last] = Text.rsplit(", !");
    if (!Last.contains(" !") || !isDigit(Last.back()))
      return Text;
    Text = Before;
  }
}

void FunctionRecorder::writeBlock(json::OStream &J,
                                  const BasicBlock &Block) const {
  J.attribute("name", nameOf(Block));
  J.attributeArray("instructions", [&] {
    for (const Instruction &I : Block) {
      std::string Text;
      raw_string_ostream OS(Text);
      I.print(OS, slots());
      // A switch or an invoke takes several lines.
      SmallVector<StringRef> Lines(split(withoutMetadata(Text), '\n'));
      auto Trimmed = map_range(Lines, [](StringRef L) { return L.trim(); });
      J.object([&] {
        J.attribute("text", printable(join(Trimmed, " ")));
        J.attribute("line", sourceLine(I.getDebugLoc()));
      });
    }
  });
}

std::string FunctionRecorder::nameOf(const BasicBlock &Block) const {
  if (Block.hasName())
    return printable(Block.getName());
  return Block.isEntryBlock() ? "entry" : itostr(slots().getLocalSlot(&Block));
}

std::string FunctionRecorder::takeBlockFolder(const BasicBlock *Block) {
  return BlockFolders.take(Block ? nameOf(*Block) : "block");
}

std::optional<unsigned>
FunctionRecorder::numberOf(const Value *BlockOrInstruction) const {
  auto Entry = Numbers.find(BlockOrInstruction);
  return Entry == Numbers.end() ? std::nullopt : std::optional(Entry->second);
}

ModuleSlotTracker &FunctionRecorder::slots() const {
  // One for all functions: each new tracker reads the whole module.
  static std::optional<ModuleSlotTracker> Slots;
  if (!Slots || Slots->getModule() != F.getParent())
    Slots.emplace(F.getParent(), /*ShouldInitializeAllMetadata=*/false);
  Slots->incorporateFunction(F);
  return *Slots;
}

} // namespace cpu0::dagview
