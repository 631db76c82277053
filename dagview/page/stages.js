// The row of stages that a reader steps through: one block's DAG steps, then the
// whole function's passes, its register allocation and its assembly.

/** @import {Dag, FunctionRecord, Pass, Step} from "./types.js" */

/**
 * @typedef {object} Stage
 * @property {string} name Unique in its row.
 * @property {string} purpose
 * @property {boolean} [same] Whether it changed nothing.
 * @property {Step} [step]
 * @property {Step} [shown] The last step up to this one that changed the DAG.
 * @property {Pass} [pass]
 */

/** @param {Dag} dag */
function dagStages(dag) {
  let shown = dag.steps[0];
  return dag.steps.map((step) => {
    if (!step.same) shown = step;
    const { name, purpose, same } = step;
    return { name, purpose, same, step, shown };
  });
}

/** @param {FunctionRecord} record */
export function passStages(record) {
  /** @type {Map<string, number>} */
  const runs = new Map();
  return record.passes.map((pass, index) => {
    const count = (runs.get(pass.name) ?? 0) + 1;
    runs.set(pass.name, count);
    const name = count > 1 ? `${pass.name}-${count}` : pass.name;
    return { name: index ? name : "emit", purpose: pass.purpose, pass };
  });
}

/**
 * @param {FunctionRecord} record
 * @param {Dag | undefined} dag
 * @returns {Stage[]}
 */
export function listStages(record, dag) {
  /** @type {Stage[]} */
  const machine = passStages(record);
  if (record.allocation)
    machine.splice(record.allocation.afterPasses, 0, {
      name: "registers",
      purpose:
        "Shows where each value lives: a bar runs from the instruction that " +
        "writes a register or spill slot to the last that reads it.",
    });
  if (record.assembly.length)
    machine.push({
      name: "assembly",
      purpose:
        "The finished code and its bytes; ? stands for bits that the " +
        "assembler or linker fills in.",
    });
  return [...(dag ? dagStages(dag) : []), ...machine];
}

/**
 * The stage of another row that stands for this one. A DAG step that did not run
 * there is stood for by the one before it.
 * @param {Stage[]} stages
 * @param {Stage} stage
 */
export function counterpart(stages, { name, step }) {
  return (
    stages.find((other) => other.name === name) ??
    (step &&
      stages.findLast((other) => other.step && other.step.stem < step.stem))
  );
}
