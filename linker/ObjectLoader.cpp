//===-- ObjectLoader.cpp - Objects straight into memory -------------------===//

#include "linker/ObjectLoader.h"
#include "linker/Phases.h"

using namespace llvm;

namespace cpu0::linker {

Error ObjectLoader::open() {
  if (Error E = prepare(Ctx))
    return E;
  if (!Ctx.Libraries.empty())
    return createStringError(Ctx.Libraries[0]->Name +
                             ": is a shared library, which only a linked "
                             "program can use");
  return Error::success();
}

Error ObjectLoader::load(Allocator Allocate) {
  std::string Title = "Loading objects into memory";
  std::vector<uint8_t *> Places(Ctx.Outputs.size());
  for (const Segment &S : Ctx.Segments) {
    if (S.Type != ELF::PT_LOAD)
      continue;
    uint32_t Address = S.Sections[0]->Address;
    Expected<uint8_t *> Bytes = Allocate(Address, S.Size, S.Flags);
    if (!Bytes)
      return Bytes.takeError();
    for (const OutputSection *Section : S.Sections)
      if (Section->hasBytes())
        Places[Section->Index - 1] = *Bytes + (Section->Address - Address);
    Title += "\n  the bytes that run at " + hex(Address) +
             " are written to the host's address " +
             hex(reinterpret_cast<uintptr_t>(*Bytes));
  }
  writeSections(Ctx, Places);
  if (!Ctx.failed())
    explainLink(Ctx, Title);
  return Ctx.takeErrors();
}

Expected<std::unique_ptr<MemoryBuffer>> ObjectLoader::describe() {
  Expected<StringRef> Bytes = buildFile(Ctx);
  if (!Bytes)
    return Bytes.takeError();
  return MemoryBuffer::getMemBufferCopy(*Bytes, Ctx.Opts.Output);
}

} // namespace cpu0::linker
