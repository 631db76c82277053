// What the reader is looking at. All of it is in the address, so that a link
// restores the view.

import { byId } from "./dom.js";
import { unpack } from "./records.js";
import { Family } from "./relatives.js";
import { listStages } from "./stages.js";

/** @import {FunctionEntry, FunctionRecord, Run, Site} from "./types.js" */
/** @import {Stage} from "./stages.js" */

/** @type {Site} */
export const site = JSON.parse(byId("data").textContent);

const defaults = {
  run: "0",
  function: "",
  block: "",
  step: "",
  select: "",
  /** What stands beside the step: "previous", "compared" or "nothing". */
  beside: site.runs.length > 1 ? "compared" : "nothing",
  fold: site.unfold ? "no" : "yes",
  skip: "no",
  /** "light", "dark", or nothing to follow the system. */
  theme: "",
  find: "",
  /** The graph's scale and offset, once the reader has moved it. */
  view: "",
};

/** @typedef {Partial<typeof defaults>} Change */

export const state = { ...defaults };

export function readAddress() {
  const given = new URLSearchParams(location.hash.slice(1));
  Object.assign(state, defaults, Object.fromEntries(given));
}

export function writeAddress() {
  const usual = new Map(Object.entries(defaults));
  const changed = Object.entries(state).filter(([k, v]) => v !== usual.get(k));
  history.replaceState(null, "", `#${new URLSearchParams(changed)}`);
}

/** Changes the state and has the page follow. @param {Change} change */
export function go(change) {
  Object.assign(state, change);
  dispatchEvent(new Event("statechange"));
}

/**
 * @typedef {object} Scene One block of one function of one compilation.
 * @property {number} side The compilation's number.
 * @property {Run} run
 * @property {FunctionEntry} entry
 * @property {FunctionRecord} record
 * @property {Family} family
 * @property {number} dag
 * @property {Stage[]} stages
 */

/** @type {Map<FunctionEntry, {record: FunctionRecord, family: Family}>} */
const unpacked = new Map();

/** @param {FunctionEntry} entry */
async function study(entry) {
  const record = await unpack(entry);
  return { record, family: new Family(record) };
}

/**
 * @param {number} side
 * @param {FunctionEntry} entry
 * @param {string} block The first is taken if there is no such block.
 * @returns {Promise<Scene>}
 */
export async function loadScene(side, entry, block) {
  const { record, family } = unpacked.get(entry) ?? (await study(entry));
  unpacked.set(entry, { record, family });
  const dag = Math.max(
    record.dags.findIndex(({ folder }) => folder === block),
    0,
  );
  const stages = listStages(record, record.dags[dag]);
  return { side, run: site.runs[side], entry, record, family, dag, stages };
}
