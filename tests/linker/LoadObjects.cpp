//===-- LoadObjects.cpp - Shows what the object loader writes -------------===//
//
// Takes the linker's arguments, loads into the host's memory, and prints the
// segments' bytes. The simulator does this for Cpu0 alone.
//
//===----------------------------------------------------------------------===//

#include "linker/ObjectLoader.h"
#include "tools/common/Tool.h"

using namespace llvm;
using namespace cpu0;

int main(int Argc, char **Argv) {
  initTool("load-objects");
  linker::ObjectLoader Loader(orFail(
      linker::Options::parse(std::vector<std::string>(Argv + 1, Argv + Argc))));
  orFail(Loader.open());
  std::vector<std::vector<uint8_t>> Segments;
  orFail(Loader.load([&](uint32_t, uint32_t Size, uint32_t) {
    return Segments.emplace_back(Size).data();
  }));
  for (ArrayRef<uint8_t> Bytes : Segments)
    outs() << toStringRef(Bytes);
}
