//===-- Fuzzer.cpp - libFuzzer's way into the assembler -------------------===//

#include "Cpu0Registration.h"
#include "tools/cpu0-as/Assembler.h"
#include "llvm/Support/Regex.h"

using namespace llvm;

/// LLVM's allocator poisons memory in our instrumented copy of its inline code,
/// and its own libraries would never unpoison it.
extern "C" const char *__asan_default_options() { // NOLINT
  return "allow_user_poisoning=0";
}

extern "C" int LLVMFuzzerTestOneInput(const uint8_t *Data, size_t Size) {
  cpu0::initializeMC();
  LLVMInitializeCpu0AsmParser();

  // LLVM's own directives can read files and fill the memory, so only those
  // that are ours to parse get through.
  static const Regex Directive("\\.[[:alnum:]_]*");
  static const Regex Ours(
      "^\\.(set|option|cpload|cprestore|gpword|ent|end|frame|mask|word)$",
      Regex::IgnoreCase);
  StringRef Text(reinterpret_cast<const char *>(Data), Size), Rest = Text;
  for (SmallVector<StringRef, 1> Match; Directive.match(Rest, &Match);
       Rest = Text.substr(Match[0].end() - Text.begin()))
    if (!Ours.match(Match[0]))
      return -1;
  if (Text.contains('\0'))
    return -1;

  cpu0::assemble(cpu0::Machine(), MemoryBufferRef(Text, "input.s"), "/dev/null",
                 {});
  return 0;
}
