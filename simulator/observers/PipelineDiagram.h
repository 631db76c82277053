//===-- PipelineDiagram.h - The stages, drawn -------------------*- C++ -*-===//

#ifndef CPU0_SIMULATOR_OBSERVERS_PIPELINEDIAGRAM_H
#define CPU0_SIMULATOR_OBSERVERS_PIPELINEDIAGRAM_H

#include "simulator/Symbols.h"
#include "simulator/observers/PipelineModel.h"

namespace cpu0::sim {

/// Draws \p Count instructions, from the first time that main is reached if
/// there is one. \p Model must see each step before this does.
class PipelineDiagram : public Observer {
public:
  PipelineDiagram(llvm::raw_ostream &OS, const Machine &M, Symbols &Names,
                  const PipelineModel &Model, uint64_t Count);

  bool observe(const Step &S) override;
  void finish() override;

private:
  struct Row {
    std::string Text;
    Timing When;
  };
  void drawPage();

  llvm::raw_ostream &OS;
  const Machine &M;
  const PipelineModel &Model;
  uint64_t Left;
  std::optional<uint32_t> AwaitedStart;
  std::vector<Row> Page;
};

} // namespace cpu0::sim

#endif
