//===-- Tracer.cpp - A line for each instruction --------------------------===//

#include "simulator/observers/Tracer.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"

using namespace llvm;

namespace cpu0::sim {

bool Tracer::observe(const Step &S) {
  uint32_t Pc = S.Before.Pc;
  if (!Function || Pc - Function->Address >= Function->Size) {
    Function = Names.containing(Pc);
    Shown = Only.empty() || (Function && Function->isCalled(Only));
    if (Function && Shown)
      OS << Names.nameOf(Pc) << ":\n";
  }
  if (!Shown)
    return true;

  SmallVector<std::string, 2> Results;
  for (unsigned R = 1; R < reg::Linked; ++R)
    if ((S.Effects->Writes & setOf(R)) ||
        S.Before.Registers[R] != M.State.Registers[R])
      Results.push_back(
          formatv("{0} = {1:x8}", reg::Names[R], M.State.Registers[R]));
  if (S.Memory && S.Memory->IsStore)
    Results.push_back(
        formatv("[{0:x8}] = {1}", S.Memory->Address,
                format_hex(S.Memory->Stored, 2 + 2 * S.Memory->Bytes)));
  else if (S.Memory)
    Results.push_back(formatv("from [{0:x8}]", S.Memory->Address));

  std::string Line =
      formatv("  {0:x8}  {1,-28} {2}", Pc, M.decoder().disassemble(S.Word, Pc),
              join(Results, ", "));
  OS << StringRef(Line).rtrim() << '\n';
  if (S.Interrupted)
    OS << "interrupt\n";
  return true;
}

} // namespace cpu0::sim
