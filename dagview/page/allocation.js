// Register allocation: a column for each register and spill slot, beside the code.

import { element } from "./dom.js";
import { inSheets, machineRow } from "./listings.js";
import { machineKey } from "./relatives.js";

/** @import {Allocation, FunctionRecord, LiveRange} from "./types.js" */

/** @param {string} place */
const isSpillSlot = (place) => place.startsWith("%stack");

/** The registers, then the slots. @param {LiveRange[]} ranges */
function listPlaces(ranges) {
  return [...new Set(ranges.map(({ place }) => place))].sort(
    (a, b) =>
      Number(isSpillSlot(a)) - Number(isSpillSlot(b)) ||
      a.localeCompare(b, "en", { numeric: true }),
  );
}

/**
 * @param {FunctionRecord} record
 * @param {LiveRange} range
 * @param {number} column
 * @param {(row: number) => number} positionOf
 */
function rangeBar(record, range, column, positionOf) {
  const writer = record.rows[range.from].id;
  const top = positionOf(range.from) + (writer === undefined ? 0 : 0.55);
  const bottom = positionOf(range.to) + (range.livesOut ? 1 : 0.45);
  const value = range.holds.join(", ") || "a value";
  const bar = element(
    isSpillSlot(range.place) ? "div.range.spilled" : "div.range",
    {
      title: `${range.place} holds ${value}`,
      style: `--column: ${column}; --top: ${top}; --height: ${bottom - top}`,
    },
    range.holds[0],
    range.readers.map((row) =>
      element("i", { style: `--top: ${positionOf(row) + 0.45 - top}` }),
    ),
  );
  if (writer !== undefined) bar.dataset.keys = machineKey(writer);
  return bar;
}

/**
 * @param {FunctionRecord} record
 * @param {Allocation} allocation
 */
export function allocationChart(record, { rows, ranges }) {
  const places = listPlaces(ranges);
  const positions = new Map(rows.map((row, position) => [row, position]));
  const positionOf = (/** @type {number} */ row) => positions.get(row) ?? 0;
  const code = rows.map((row) => machineRow(record.rows[row]));

  /** @type {(row: number, word: string) => void} */
  const tag = (row, word) => {
    if (record.rows[row].id !== undefined)
      code[positionOf(row)].append(element("span.tag", {}, word));
  };
  for (const { place, from, readers } of ranges) {
    if (!isSpillSlot(place)) continue;
    tag(from, "spill");
    for (const row of readers) tag(row, "reload");
  }

  return element(
    "div.listing.allocation",
    { style: `--columns: ${places.length}` },
    element(
      "div.places",
      {},
      places.map((place) =>
        element("span", { title: place }, place.replace("%stack.", "slot")),
      ),
    ),
    element(
      "div.rows",
      {},
      inSheets(code),
      ranges.map((range) =>
        rangeBar(record, range, places.indexOf(range.place), positionOf),
      ),
    ),
  );
}
