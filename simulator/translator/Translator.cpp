//===-- Translator.cpp - Running hot code as host code --------------------===//
//
// Keeps the translations, links them, and is the way into and out of them.
//
//===----------------------------------------------------------------------===//

#include "simulator/translator/Translator.h"
#include "simulator/translator/Region.h"
#include "llvm/ADT/DenseMap.h"
#include "llvm/Support/ErrorHandling.h"
#include <csignal>
#include <sys/mman.h>
#include <ucontext.h>

using namespace llvm;

namespace cpu0::sim {

using namespace host;

/// Translating an instruction costs about as much as interpreting it this
/// often, one block at a time.
static constexpr uint8_t HotCount = 30;
/// A signal costs microseconds. After this many, it pays to translate again
/// with a test for ports where they came from.
static constexpr unsigned SignalsBeforeRetranslating = 200;
/// More than any region takes.
static constexpr size_t RegionRoom = 4 << 20;

/// Where a signal sends host code.
static uintptr_t WayOutAfterSignal;
static volatile sig_atomic_t Signalled;
static struct sigaction FormerHandler;

static void onBadAccess(int, siginfo_t *, void *Interrupted) {
  greg_t *Registers = static_cast<ucontext_t *>(Interrupted)->uc_mcontext.gregs;
  if (uintptr_t(Registers[REG_RIP]) - Code >= CodeSize) {
    // Not the guest's doing. It will happen again, to the former handler.
    sigaction(SIGSEGV, &FormerHandler, nullptr);
    return;
  }
  Signalled = true;
  context().StoppedAt = Registers[REG_RIP];
  Registers[REG_RIP] = WayOutAfterSignal;
}

namespace {

struct FatalErrors : asmjit::ErrorHandler {
  void handleError(asmjit::Error, const char *Message,
                   asmjit::BaseEmitter *) override {
    reportFatalUsageError(Twine("cannot translate to host code (") + Message +
                          "); --engine=interpreter avoids it");
  }
};

class X86Translator final : public Translator {
public:
  X86Translator(Machine &M, Mapping Arena, bool Eager, bool CountKinds);
  ~X86Translator() override;
  void run(uint64_t Budget) override;

private:
  void assemble(function_ref<void(x86::Assembler &)> Write);
  void writeGates(x86::Assembler &Asm);
  uint32_t findEntry(uint32_t Address);
  void translate(uint32_t Root);
  void forgetAll();
  Exit enter(uint32_t Entry, uint64_t Budget);

  Machine &M;
  Mapping Arena;
  /// For each guest word, how often control has come to it untranslated.
  Mapping Heat;
  RegionOptions Options;
  asmjit::CodeHolder Holder;
  FatalErrors Errors;

  /// Runs from Context::Destination until some Exit, within which StoppedAt is.
  void (*WayIn)() = nullptr;
  uintptr_t WayOut = 0, FirstFree = 0, Free = Code;
  std::vector<Region::Block> Blocks;
  std::vector<Exit> Exits;
  DenseMap<uint32_t, SmallVector<uint32_t, 2>> WaitingLinks;
  /// Kept only if the guest can write its code.
  DenseSet<uint32_t> TranslatedWords;
  unsigned Signals = 0;
};

} // namespace

X86Translator::X86Translator(Machine &M, Mapping Space, bool Eager,
                             bool CountKinds)
    : M(M), Arena(std::move(Space)), Heat(M.codeEnd() / 4),
      Options{CountKinds, Eager} {
  new (&context()) Context();
  context().CodeWords = M.codeEnd() / 4;
  assemble([&](x86::Assembler &Asm) { writeGates(Asm); });
  FirstFree = Free;

  struct sigaction Handler = {};
  Handler.sa_sigaction = onBadAccess;
  Handler.sa_flags = SA_SIGINFO;
  sigaction(SIGSEGV, &Handler, &FormerHandler);
  M.RAM.mirrorPermissions();
  M.OnCodeChange = [this](uint32_t Address) {
    if (TranslatedWords.contains(Address)) {
      Options.Rewritten.insert(Address);
      forgetAll();
    }
  };
}

X86Translator::~X86Translator() {
  M.OnCodeChange = nullptr;
  sigaction(SIGSEGV, &FormerHandler, nullptr);
}

void X86Translator::assemble(function_ref<void(x86::Assembler &)> Write) {
  Holder.reset();
  Holder.init(asmjit::Environment::host(), Free);
  Holder.setErrorHandler(&Errors);
  x86::Assembler Asm(&Holder);
  Write(Asm);
  Holder.relocateToBase(Free);
  Holder.copyFlattenedData(reinterpret_cast<void *>(Free), RegionRoom);
  Free = alignTo(Free + Holder.codeSize(), 16);
}

void X86Translator::writeGates(x86::Assembler &Asm) {
  using namespace x86;
  constexpr Gp Saved[] = {rbx, rbp, r12, r13, r14, r15};
  WayIn = reinterpret_cast<decltype(WayIn)>(Free);
  for (const Gp &R : Saved)
    Asm.push(R);
  Asm.mov(at(context().CallersStack), rsp);
  Asm.mov(rsp, StackTop);
  Asm.push(-1); // A call whose return address no $lr can equal.
  Asm.push(-1);
  for (unsigned R = 1; hasHostRegister(R); ++R)
    Asm.mov(hostRegister(R), at(context().Registers[R]));
  Asm.mov(Fuel, at(context().Fuel));
  Asm.jmp(at(context().Destination));

  WayOut = Free + Asm.offset();
  Asm.pop(at(context().StoppedAt));
  Asm.dec(at(context().StoppedAt)); // From after the call to within it.
  WayOutAfterSignal = Free + Asm.offset();
  for (unsigned R = 1; hasHostRegister(R); ++R)
    Asm.mov(at(context().Registers[R]), hostRegister(R));
  Asm.mov(at(context().Fuel), Fuel);
  Asm.mov(rsp, at(context().CallersStack));
  for (const Gp &R : reverse(Saved))
    Asm.pop(R);
  Asm.ret();
}

void X86Translator::forgetAll() {
  for (const Region::Block &B : Blocks) {
    entryOf(B.Start) = 0;
    Heat.data()[B.Start / 4] = 0;
  }
  Blocks.clear();
  Exits.clear();
  WaitingLinks.clear();
  TranslatedWords.clear();
  Free = FirstFree;
  Signals = 0;
}

void X86Translator::translate(uint32_t Root) {
  if (Free + RegionRoom > Code + CodeSize)
    forgetAll();
  Region R;
  assemble([&](x86::Assembler &Asm) {
    R = translateRegion(Asm, M, Root, Options, WayOut);
  });
  append_range(Blocks, R.Blocks);
  append_range(Exits, R.Exits);
  for (const Link &L : R.Links)
    WaitingLinks[L.Target].push_back(L.HostEnd);

  for (const Region::Block &B : R.Blocks) {
    entryOf(B.Start) = B.HostAddress;
    for (uintptr_t End : WaitingLinks.lookup(B.Start))
      support::endian::write32le(reinterpret_cast<void *>(End - 4),
                                 B.HostAddress - End);
    WaitingLinks.erase(B.Start);
    if (M.RAM.hasWritableCode())
      for (uint32_t Word = B.Start; Word != B.End; Word += 4)
        TranslatedWords.insert(Word);
  }
}

uint32_t X86Translator::findEntry(uint32_t Address) {
  if (!M.canExecute(Address))
    return 0;
  // The count wraps, so what cannot be translated is seldom tried again.
  if (!entryOf(Address) &&
      (++Heat.data()[Address / 4] == HotCount || Options.Eager))
    translate(Address);
  return entryOf(Address);
}

Exit X86Translator::enter(uint32_t Entry, uint64_t Budget) {
  Context &C = context();
  Processor &State = M.State;
  llvm::copy(State.Registers, C.Registers);
  uint32_t &SW = C.Registers[reg::SW];
  C.N = bool(SW & status::Negative);
  C.Z = bool(SW & status::Zero);
  SW &= ~(status::Negative | status::Zero);
  C.Fuel = Budget;
  C.Counts = State.Counts;
  C.Destination = Entry;

  WayIn();

  const Exit &E = *std::prev(partition_point(
      Exits, [&](const Exit &X) { return X.HostAddress <= C.StoppedAt; }));
  SW |= C.N * status::Negative | C.Z * status::Zero;
  llvm::copy(C.Registers, State.Registers);
  State.Pc = E.Pc;
  State.Instructions += Budget - C.Fuel - (E.ChargedTo - E.Pc) / 4;
  if (Options.CountKinds) {
    State.Counts = C.Counts;
    for (uint32_t Address = E.Pc; Address != E.ChargedTo; Address += 4)
      if (Category Kind = categoryOf(M.ordinaryCode()[Address / 4].Op);
          Kind != Category::Other)
        --State.Counts[unsigned(Kind)];
  }
  return E;
}

void X86Translator::run(uint64_t Budget) {
  uint64_t End = M.State.Instructions + std::min(Budget, MaxFuel);
  while (uint32_t Entry = findEntry(M.State.Pc)) {
    Exit E = enter(Entry, End - M.State.Instructions);
    if (Signalled) {
      Signalled = false;
      // It may have been the instruction in the delay slot.
      Options.PortUsers.insert_range(ArrayRef({E.Pc, E.Pc + 4}));
      if (++Signals == SignalsBeforeRetranslating)
        forgetAll();
    }
    if (!E.Unlinked)
      break;
  }
}

std::unique_ptr<Translator> Translator::create(Machine &M, bool Eager,
                                               bool CountKinds) {
  const auto &Has = asmjit::CpuInfo::host().features().x86();
  if (!M.RAM.isPinned() || !Has.hasBMI2() || !Has.hasLZCNT() || !Has.hasMOVBE())
    return nullptr;
  size_t Size = Memory::PinnedCodeMarks - ContextAddress;
  Mapping Arena = Mapping::reserve(ContextAddress, Size);
  if (!Arena || mprotect(Arena.data(), Size, PROT_READ | PROT_WRITE) ||
      mprotect(reinterpret_cast<void *>(Code), CodeSize,
               PROT_READ | PROT_WRITE | PROT_EXEC))
    return nullptr;
  return std::make_unique<X86Translator>(M, std::move(Arena), Eager,
                                         CountKinds);
}

} // namespace cpu0::sim
