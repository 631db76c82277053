// Finds text in the function on show, at any step, and among functions' names.

import { link, textOf } from "./details.js";
import { element, note } from "./dom.js";
import { irKey, machineKey, nodeKey } from "./relatives.js";
import { passStages } from "./stages.js";

/** @import {Scene} from "./state.js" */

const MOST_RESULTS = 100;

/** @typedef {{key: string, text: string, where: string, step?: string}} Entry */

/**
 * Each text that anything had, with the step at which it got it.
 * @param {Scene} scene
 * @returns {Generator<Entry>}
 */
function* searchable(scene) {
  const { record, family } = scene;
  for (const [index, { folder, steps }] of record.dags.entries())
    for (const { name: step, nodes = [] } of steps)
      for (const { id, text, mark, foldable } of nodes)
        if (!foldable && (mark || step === steps[0].name))
          yield {
            key: nodeKey(index, id),
            text,
            where: `${folder}, ${step}`,
            step,
          };
  for (const key of family.children.keys())
    if (key.startsWith("l"))
      yield { key, text: textOf(scene, key), where: "source" };
  const instructions = record.blocks.flatMap((block) => block.instructions);
  for (const [index, { text }] of instructions.entries())
    yield { key: irKey(index), text, where: "IR" };
  for (const { name: step, pass } of passStages(record))
    for (const [i, row] of pass.rows.entries()) {
      const { id, text } = record.rows[row];
      if (id !== undefined && pass.marks[i] === "+")
        yield { key: machineKey(id), text, where: step, step };
    }
  for (const { text, ids } of record.assembly)
    if (ids.length) yield { key: machineKey(ids[0]), text, where: "assembly" };
}

/** @type {(text: string, query: string) => boolean} */
export const isMatch = (text, query) =>
  query !== "" && text.toLowerCase().includes(query.toLowerCase());

/** @type {(scene: Scene, query: string) => HTMLElement} */
export function searchResults(scene, query) {
  const functions = scene.run.functions
    .filter(({ name }) => isMatch(name, query))
    .map(({ name, folder }) =>
      element(
        "button.link",
        { "data-function": folder, "data-where": "function" },
        name,
      ),
    );
  const found = [...searchable(scene)].filter(({ text }) =>
    isMatch(text, query),
  );
  const links = found
    .slice(0, MOST_RESULTS)
    .map(({ key, text, where, step }) => {
      const button = link(key, text.trim(), step);
      button.dataset.where = where;
      return button;
    });
  const count = functions.length + found.length;
  return element("div.story", {}, note(`${count} found`), functions, links);
}
