// The middle of the page: a stage, and what is set beside it.

import { allocationChart } from "./allocation.js";
import { element, note } from "./dom.js";
import { stepGraph } from "./graph.js";
import { assemblyListing, passListing } from "./listings.js";
import { nodeKey } from "./relatives.js";
import { counterpart } from "./stages.js";
import { state } from "./state.js";

/** @import {Stage} from "./stages.js" */
/** @import {Scene} from "./state.js" */

/** The last one before it that changed anything. @type {(scene: Scene, stage: Stage) => Stage | undefined} */
const stageBefore = ({ stages }, stage) =>
  stages.slice(0, stages.indexOf(stage)).findLast(({ same }) => !same);

/** @type {(scene: Scene, stage: Stage) => import("./types.js").DagNode[]} */
function removedNodes(scene, stage) {
  if (!stage.step?.nodes) return [];
  const kept = new Set(stage.step.nodes.map(({ id }) => id));
  const before = stageBefore(scene, stage)?.shown?.nodes ?? [];
  return before.filter(({ id }) => !kept.has(id));
}

/** @param {Stage} stage */
function marksOf({ step }) {
  /** @type {Map<number, string>} */
  const marks = new Map();
  for (const { id, mark } of step?.nodes ?? []) if (mark) marks.set(id, mark);
  for (const id of step?.failed ?? []) marks.set(id, "failed");
  return marks;
}

/** The removed nodes, which the picture no longer has. @type {(scene: Scene, stage: Stage) => HTMLElement | false} */
function removedStrip(scene, stage) {
  const chips = removedNodes(scene, stage)
    .filter(({ foldable }) => !foldable)
    .map(({ id, text }) =>
      element(
        "span.chip",
        { "data-keys": nodeKey(scene.dag, id), title: text },
        text.replace(/ \S+ = ([^ <]+).*/, " $1"),
      ),
    );
  return chips.length > 0 && element("div.strip", {}, "Removed: ", chips);
}

/** @type {(scene: Scene, stage: Stage, marks?: Map<number, string>) => HTMLElement} */
function stageBody(scene, stage, marks = marksOf(stage)) {
  const { record } = scene;
  if (stage.shown) return stepGraph(scene.dag, stage.shown, marks);
  if (stage.pass)
    return passListing(
      scene,
      stage.pass,
      state.beside === "previous" ? "after" : "both",
    );
  if (stage.name === "registers" && record.allocation)
    return allocationChart(record, record.allocation);
  return assemblyListing(scene);
}

/** @type {(side: number, title: string, ...body: (HTMLElement | false)[]) => HTMLElement} */
const column = (side, title, ...body) =>
  element(
    "section.column",
    { "data-side": String(side), tabindex: "0" },
    title && element("h2", {}, title),
    body,
  );

/** @type {(scene: Scene, stage: Stage) => HTMLElement} */
function previousColumn(scene, stage) {
  const before = stageBefore(scene, stage);
  if (!before)
    return column(scene.side, "Before", note("This is the first step."));
  const removed = new Map(
    removedNodes(scene, stage).map(({ id }) => [id, "removed"]),
  );
  return column(
    scene.side,
    `Before: ${before.name}`,
    stage.pass && !before.step
      ? passListing(scene, stage.pass, "before")
      : stageBody(scene, before, removed),
  );
}

/** @param {import("./types.js").Run} run */
export const labelOf = (run) => run.label || "default options";

/** @type {(scene: Scene, stage: Stage | undefined) => HTMLElement} */
function comparedColumn(scene, stage) {
  const label = labelOf(scene.run);
  if (!stage)
    return column(
      scene.side,
      label,
      note("Here this step changed nothing, or did not run."),
    );
  const block = stage.step ? `${scene.record.dags[scene.dag].folder}, ` : "";
  return column(
    scene.side,
    `${label}: ${block}${stage.name}`,
    stageBody(scene, stage),
    removedStrip(scene, stage),
  );
}

/**
 * The columns, and which of them is the stage itself.
 * @param {Scene} scene
 * @param {Stage} stage
 * @param {Scene} [other] The same function in the other compilation.
 */
export function stageColumns(scene, stage, other) {
  if (state.beside === "compared") {
    const main = comparedColumn(scene, stage);
    const second = other
      ? comparedColumn(other, counterpart(other.stages, stage))
      : column(
          1 - scene.side,
          "",
          note("The other compilation has no code for this function."),
        );
    return { main, all: scene.side ? [second, main] : [main, second] };
  }
  const body = stageBody(scene, stage);
  if (state.beside === "previous") {
    const main = column(scene.side, `After: ${stage.name}`, body);
    return { main, all: [previousColumn(scene, stage), main] };
  }
  const main = column(scene.side, "", body, removedStrip(scene, stage));
  return { main, all: [main] };
}
