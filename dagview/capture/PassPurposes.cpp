//===-- PassPurposes.cpp - What each machine pass is for ------------------===//

#include "dagview/capture/PassPurposes.h"

using namespace llvm;

/// By the end of a pass's name, so that a renamed target's passes match too.
static constexpr std::pair<StringRef, StringRef> Purposes[] = {
    {"block-placement",
     "Orders the blocks so that likely branches fall through."},
    {"branch-folder", "Merges identical tails and removes needless branches."},
    {"branch-relaxation", "Rewrites branches whose target is out of reach."},
    {"cfi-fixup", "Keeps the unwinding notes true after blocks have moved."},
    {"dead-mi-elimination",
     "Deletes instructions whose results nothing reads."},
    {"delay-slots", "Puts a useful instruction, or else a nop, after each "
                    "branch that has a delay slot."},
    {"detect-dead-lanes", "Marks the parts of registers that nothing reads."},
    {"early-ifcvt", "Turns short branches into conditional moves."},
    {"expand-branches", "Turns each conditional branch into a comparison and a "
                        "jump, in a longer form if its target is far."},
    {"finalize-isel",
     "Expands the pseudo-instructions that need blocks of their own."},
    {"fold-addresses",
     "Moves the lower half of an address into the load or store that uses it."},
    {"greedy", "Chooses a register for each live range, splitting or spilling "
               "those that do not fit."},
    {"livedebugvalues",
     "Carries the debugger's notes on variables from block to block."},
    {"livedebugvars", "Sets the debugger's notes on variables aside while "
                      "registers are allocated."},
    {"localstackalloc", "Gives distant stack objects a base register."},
    {"machine-cp", "Reads a copy's source instead, and deletes the copy."},
    {"machine-cse", "Reuses a value instead of computing it again."},
    {"machine-latecleanup", "Deletes repeated loads of the same constant."},
    {"machine-scheduler",
     "Reorders each block to shorten live ranges and hide latency."},
    {"machine-sink", "Moves instructions down to the branch that needs them."},
    {"machinelicm", "Hoists out of a loop what does not change in it."},
    {"opt-phis", "Deletes PHIs that are dead or have one value."},
    {"peephole-opt", "Simplifies copies, comparisons and extensions."},
    {"phi-node-elimination",
     "Leaves SSA form: each PHI becomes a copy in every predecessor."},
    {"post-RA-sched",
     "Reorders each block again, now that spills and registers are known."},
    {"postmisched",
     "Reorders each block again, now that spills and registers are known."},
    {"postra-machine-sink", "Moves copies down to the branch that needs them."},
    {"postrapseudos",
     "Turns each COPY and other pseudo-instruction into real ones."},
    {"processimpdefs", "Marks the reads of undefined values."},
    {"prologepilog", "Lays out the frame, saves registers, and turns stack "
                     "objects into offsets."},
    {"public-calls", "Has calls to functions that the linker may replace "
                     "assume the usual convention."},
    {"reg-usage-propagation",
     "Tells each call which registers its callee really changes."},
    {"regallocfast", "Gives each value a register in one quick sweep, spilling "
                     "those that outlive their block."},
    {"register-coalescer",
     "Gives both sides of a copy one register, so that the copy can go."},
    {"removeredundantdebugvalues",
     "Deletes notes for the debugger that say nothing new."},
    {"remove-extensions",
     "Deletes sign and zero extensions of values that are already extended."},
    {"remove-jumps", "Deletes jumps to the very next block."},
    {"shrink-wrap", "Moves the prologue to the paths that need it."},
    {"stack-coloring",
     "Lets variables that never live together share their stack space."},
    {"stack-slot-coloring",
     "Lets spills that never live together share a slot."},
    {"tailduplication",
     "Copies short blocks into their predecessors to save a jump."},
    {"twoaddressinstruction",
     "Adds a copy where an instruction overwrites one of its operands."},
    {"unreachable-mbb-elimination", "Deletes blocks that nothing reaches."},
    {"virtregrewriter",
     "Replaces each virtual register with the real one chosen for it."},
};

std::string cpu0::dagview::purposeOfPass(StringRef Name, StringRef Title,
                                         bool IsFirst) {
  if (IsFirst)
    return "Writes each block's scheduled nodes as machine instructions, on "
           "virtual registers.";
  for (auto [Ending, Purpose] : Purposes)
    if (Name.ends_with(Ending))
      return Purpose.str();
  return Title.str() + ".";
}
