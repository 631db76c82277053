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
  for (const Segment &S : Ctx.Segments) {
    if (S.Type != ELF::PT_LOAD)
      continue;
    uint32_t Address = S.Sections[0]->Address;
    Expected<uint8_t *> Bytes = Allocate(Address, S.Size, S.Flags);
    if (!Bytes)
      return Bytes.takeError();
    for (const OutputSection *Section : S.Sections)
      if (Section->hasBytes())
        writeSection(Ctx, *Section, *Bytes + (Section->Address - Address));
    Title += "\n  the bytes that run at " + hex(Address) +
             " are written to the host's address " +
             hex(reinterpret_cast<uintptr_t>(*Bytes));
  }
  if (!Ctx.failed())
    explainLink(Ctx, Title);
  return Ctx.takeErrors();
}

Expected<std::unique_ptr<MemoryBuffer>> ObjectLoader::describe() {
  uint64_t Size = planFile(Ctx);
  if (Ctx.failed())
    return Ctx.takeErrors();
  auto File = WritableMemoryBuffer::getNewMemBuffer(Size, Ctx.Opts.Output);
  writeFile(Ctx, reinterpret_cast<uint8_t *>(File->getBufferStart()));
  if (Ctx.failed())
    return Ctx.takeErrors();
  return File;
}

} // namespace cpu0::linker
