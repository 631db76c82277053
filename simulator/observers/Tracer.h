//===-- Tracer.h - A line for each instruction ------------------*- C++ -*-===//

#ifndef CPU0_SIMULATOR_OBSERVERS_TRACER_H
#define CPU0_SIMULATOR_OBSERVERS_TRACER_H

#include "simulator/Symbols.h"
#include "simulator/observers/Observer.h"

namespace cpu0::sim {

class Tracer : public Observer {
public:
  /// \p Only names the one function to trace, or is empty.
  Tracer(llvm::raw_ostream &OS, const Machine &M, Symbols &Names,
         llvm::StringRef Only)
      : OS(OS), M(M), Names(Names), Only(Only) {}

  bool observe(const Step &S) override;

private:
  llvm::raw_ostream &OS;
  const Machine &M;
  Symbols &Names;
  llvm::StringRef Only;
  const Symbol *Function = nullptr;
  bool Shown = Only.empty();
};

} // namespace cpu0::sim

#endif
