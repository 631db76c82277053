//===-- Cpu0Schedule.td - The pipeline, for the scheduler --*- tablegen -*-===//
//
// Five stages, in order, with results forwarded. Only a load's result comes too
// late for the next instruction, so the scheduler tries to put another between.
//
//===----------------------------------------------------------------------===//

def Cpu0Pipeline : SchedMachineModel {
  let IssueWidth = 1;
  let MicroOpBufferSize = 0; // In order.
  let LoadLatency = 2;
  let MispredictPenalty = 1;
  let CompleteModel = false;
}
