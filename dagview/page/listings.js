// The panes that are rows of text. A row's data-keys say what it stands for.

import { element, note } from "./dom.js";
import { irKey, lineKey, machineKey, nodeKey } from "./relatives.js";

/** @import {Scene} from "./state.js" */
/** @import {Pass, Row, Step} from "./types.js" */

/** @type {Record<string, string>} */
export const SIGNS = { added: "+", changed: "~", removed: "−", failed: "!" };

/**
 * @param {string[]} keys
 * @param {string} gutter
 * @param {string} text
 */
function listingRow(keys, gutter, text, kind = "") {
  return element(
    `div.row.${kind}`,
    keys.length ? { "data-keys": keys.join(" ") } : {},
    element("span.gutter", {}, gutter),
    element("span.text", {}, text),
  );
}

const ROWS_IN_SHEET = 100;

/**
 * Groups rows, so that the browser lays out only those in sight.
 * @param {HTMLElement[]} rows
 */
export function inSheets(rows) {
  const sheets = [];
  for (let i = 0; i < rows.length; i += ROWS_IN_SHEET) {
    const some = rows.slice(i, i + ROWS_IN_SHEET);
    sheets.push(
      element("div.sheet", { style: `--rows: ${some.length}` }, some),
    );
  }
  return sheets;
}

/** @param {HTMLElement[]} rows */
const listing = (rows) =>
  element("div.listing", {}, element("div.rows", {}, inSheets(rows)));

/** @param {Scene} scene */
export function sourceListing({ run, entry }) {
  const source = run.sources[entry.file];
  if (source === undefined)
    return note(
      "The source is unknown: the IR has no line table that fits a file here.",
    );
  const lines = source.trimEnd().split(/\r\n|\r|\n/);
  return listing(
    lines.map((text, i) => listingRow([lineKey(i + 1)], String(i + 1), text)),
  );
}

/** @param {Scene} scene */
export function irListing({ record }) {
  let next = 0;
  return listing(
    record.blocks.flatMap(({ name, instructions }, block) => {
      const heading = listingRow([], "", `${name}:`, "heading");
      heading.dataset.block = String(block);
      return [
        heading,
        ...instructions.map(({ text }) =>
          listingRow([irKey(next++)], "", text),
        ),
      ];
    }),
  );
}

/** @param {Row} row */
export function machineRow({ id, text }, mark = "") {
  return id === undefined
    ? listingRow([], SIGNS[mark] ?? "", text, `heading.${mark}`)
    : listingRow([machineKey(id)], SIGNS[mark] ?? "", `  ${text}`, mark);
}

/**
 * @param {Scene} scene
 * @param {Pass} pass
 * @param {"both" | "before" | "after"} sides
 */
export function passListing({ record }, pass, sides) {
  const hidden = { both: "", before: "+", after: "-" }[sides];
  const isFirst = pass === record.passes[0];
  return listing(
    pass.rows.flatMap((row, i) => {
      const sign = isFirst ? " " : pass.marks[i];
      const mark = { "+": "added", "-": "removed" }[sign];
      return sign === hidden ? [] : [machineRow(record.rows[row], mark)];
    }),
  );
}

/** @param {Scene} scene */
export function assemblyListing({ record }) {
  if (!record.assembly.length) return note("Compilation stopped before this.");
  return listing(
    record.assembly.map(({ text, encoding, ids }) =>
      listingRow(
        ids.map(machineKey),
        encoding,
        text,
        text.startsWith(" ") ? "encoded" : "encoded.heading",
      ),
    ),
  );
}

/**
 * A graph as text.
 * @param {number} dag
 * @param {Step} step
 * @param {Map<number, string>} marks
 */
export function graphListing(dag, { units, nodes = [] }, marks) {
  if (units)
    return listing(
      units
        .toSorted((a, b) => a.position - b.position)
        .flatMap((unit) =>
          unit.nodes.map((id, i) =>
            listingRow([nodeKey(dag, id)], `#${unit.position}`, unit.texts[i]),
          ),
        ),
    );
  return listing(
    nodes.flatMap(({ id, text, foldable }) => {
      const mark = marks.get(id) ?? "";
      if (foldable && mark !== "failed") return [];
      return [listingRow([nodeKey(dag, id)], SIGNS[mark] ?? "", text, mark)];
    }),
  );
}
