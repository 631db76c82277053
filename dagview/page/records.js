// Unpacks a function, and nests the records that the compiler wrote in a row.

/** @import {Dag, Drawing, FunctionEntry, FunctionRecord, Pass, Row, Step} from "./types.js" */

/**
 * @typedef {object} CapturedRecord It has one of these.
 * @property {Pick<FunctionRecord, "blocks">} [function]
 * @property {Omit<Dag, "steps">} [dag]
 * @property {Step} [step]
 * @property {Pass & {newRows: Row[]}} [pass]
 * @property {FunctionRecord["allocation"]} [allocation]
 *
 * @typedef {object} PackedFunction
 * @property {CapturedRecord[]} records
 * @property {Record<string, {folded?: Drawing, unfolded?: Drawing}>} graphs
 * @property {FunctionRecord["assembly"]} assembly
 */

/** @type {(packed: PackedFunction) => FunctionRecord} */
function nest({ records, graphs, assembly }) {
  /** @type {FunctionRecord} */
  const all = {
    blocks: [],
    flow: graphs[""]?.folded,
    dags: [],
    rows: [],
    passes: [],
    assembly,
  };
  for (const { function: heading, dag, step, pass, allocation } of records) {
    const lastDag = all.dags[all.dags.length - 1];
    if (heading) all.blocks = heading.blocks;
    if (dag) all.dags.push({ ...dag, steps: [] });
    if (step)
      lastDag.steps.push({
        ...step,
        ...graphs[`${lastDag.folder}/${step.stem}`],
      });
    if (pass) all.passes.push(pass);
    for (const row of pass?.newRows ?? []) all.rows.push(row);
    if (allocation)
      all.allocation = { ...allocation, afterPasses: all.passes.length };
  }
  return all;
}

/** @param {FunctionEntry} entry */
export async function unpack(entry) {
  const text = atob(entry.packed);
  const bytes = new Uint8Array(text.length).map((_, i) => text.charCodeAt(i));
  const stream = new Blob([bytes])
    .stream()
    .pipeThrough(new DecompressionStream("deflate"));
  return nest(await new Response(stream).json());
}
