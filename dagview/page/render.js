// Brings the page into line with the state, rebuilding only what has changed.

import { describe } from "./details.js";
import { baseName, byId, controlById, element, note } from "./dom.js";
import { addBadges, canRefold, flowGraph, viewportIn } from "./graph.js";
import { assemblyListing, irListing, sourceListing } from "./listings.js";
import { lineKey, nodeKey } from "./relatives.js";
import { isMatch, searchResults } from "./search.js";
import { labelOf, stageColumns } from "./stage.js";
import { counterpart } from "./stages.js";
import { loadScene, site, state, writeAddress } from "./state.js";

/** @import {Stage} from "./stages.js" */
/** @import {Scene} from "./state.js" */

/** What is on show. @type {{scene: Scene, stage: Stage, column: Element}} */
export let onShow;

/** What each part of the page was last built from. @type {Map<string, string>} */
const builtFrom = new Map();

/** @type {(part: string, ...inputs: unknown[]) => boolean} */
function isStale(part, ...inputs) {
  const before = builtFrom.get(part);
  builtFrom.set(part, JSON.stringify(inputs));
  return before !== builtFrom.get(part);
}

/** @type {(id: string, options: string[][]) => void} */
function fillMenu(id, options) {
  byId(id).replaceChildren();
  for (const [value, text] of options) byId(id).append(new Option(text, value));
}

/** Loads what the state names. Where it names nothing, a failure comes first. */
async function findPlace() {
  const side = site.runs[Number(state.run)] ? Number(state.run) : 0;
  const { functions, failure } = site.runs[side];
  const entry =
    functions.find(({ folder }) => folder === state.function) ??
    (failure ? functions[functions.length - 1] : functions[0]);
  let scene = await loadScene(side, entry, state.block);
  const lastDag = scene.record.dags.at(-1);
  const stoppedHere = failure && !scene.record.passes.length;
  if (stoppedHere && !state.block && lastDag)
    scene = await loadScene(side, entry, lastDag.folder);

  const { stages } = scene;
  /** @type {Stage} */
  const stage = stages.find(({ name }) => name === state.step) ??
    (onShow && counterpart(stages, onShow.stage)) ??
    stages.at(stoppedHere ? -1 : 0) ?? { name: "", purpose: "" };
  const [failed] = stage.step?.failed ?? [];
  if (!onShow && !state.select && failed !== undefined)
    state.select = nodeKey(scene.dag, failed);
  const block = scene.record.dags[scene.dag]?.folder ?? "";
  const twin = site.runs[1 - side]?.functions.find(
    (f) => f.folder === entry.folder,
  );
  const other = twin && (await loadScene(1 - side, twin, block));
  return { scene, stage, block, other };
}

/** @param {Scene} scene */
function showFunction(scene) {
  const { side, run, entry, record, family } = scene;
  if (isStale("run", side)) {
    fillMenu(
      "function",
      run.functions.map(({ folder, name }) => [folder, name]),
    );
    document.body.dataset.side = String(side);
  }
  if (isStale("source", side, entry.file)) {
    byId("source").replaceChildren(sourceListing(scene));
    byId("source-name").textContent = baseName(entry.file);
  }
  if (!isStale("function", side, entry.folder)) return;
  fillMenu(
    "block",
    record.dags.map(({ folder }) => [folder, folder]),
  );
  byId("ir").replaceChildren(irListing(scene));
  byId("assembly").replaceChildren(assemblyListing(scene));
  byId("flow").replaceChildren(flowGraph(scene));
  viewportIn(byId("flow"))?.fit();
  const lines = byId("source").querySelectorAll(".row");
  lines.forEach((row, i) =>
    row.classList.toggle("idle", !family.children.has(lineKey(i + 1))),
  );
  lines[entry.line - 1]?.scrollIntoView({ block: "start" });
}

/** @param {Scene} scene */
function showBlock({ side, entry, record, dag, stages }) {
  if (!isStale("block", side, entry.folder, dag)) return;
  for (const part of document.querySelectorAll("[data-block]"))
    part.classList.toggle(
      "current",
      part.getAttribute("data-block") === String(record.dags[dag]?.block),
    );
  byId("ir").querySelector(".current")?.scrollIntoView({ block: "start" });
  viewportIn(byId("flow"))?.reveal([
    ...byId("flow").querySelectorAll(".current"),
  ]);
  const buttons = (/** @type {Stage[]} */ some) =>
    some.map(({ name, purpose, same }) =>
      element(
        same ? "button.same" : "button",
        { "data-step": name, title: purpose },
        name,
      ),
    );
  byId("dag-steps").replaceChildren(
    ...buttons(stages.filter(({ step }) => step)),
  );
  byId("machine-steps").replaceChildren(
    ...buttons(stages.filter(({ step }) => !step)),
  );
}

/** @type {(scene: Scene, stage: Stage, other?: Scene) => Element} */
function showStage(scene, stage, other) {
  const { run, function: name, block, step, beside, fold } = state;
  if (!isStale("stage", run, name, block, step, beside, fold))
    return onShow.column;
  const hadFocus = byId("columns").contains(document.activeElement);
  const { main, all } = stageColumns(scene, stage, other);
  byId("columns").replaceChildren(
    ...(stage.name
      ? all
      : [note("Compilation stopped before this function's first DAG.")]),
  );
  if (hadFocus) main.focus();
  byId("purpose").replaceChildren(
    element("b", {}, stage.name),
    ` ${stage.purpose}`,
    element("em", {}, stage.same ? " It changed nothing here." : ""),
  );
  for (const button of byId("steps").querySelectorAll("button"))
    button.setAttribute(
      "aria-current",
      String(button.dataset.step === stage.name),
    );
  byId("failure").textContent = scene.run.failure || (other?.run.failure ?? "");
  byId("legend").hidden = !stage.step;
  controlById("fold").disabled = !stage.shown || !canRefold(stage.shown);
  controlById("export").disabled = !viewportIn(main);
  for (const column of all) {
    addBadges(column);
    viewportIn(column)?.fit();
  }
  const viewport = viewportIn(main);
  if (viewport)
    viewport.onMove = () => {
      state.view = viewport.position;
      writeAddressSoon();
    };
  return main;
}

let addressTimer = 0;

/** Browsers limit how often the address may change. */
function writeAddressSoon() {
  clearTimeout(addressTimer);
  addressTimer = setTimeout(writeAddress, 150);
}

/** @type {(scene: Scene, other?: Scene) => void} */
function lightRelatives(scene, other) {
  const { select, find } = state;
  const own = scene.family.relatives(select);
  const strangers = other?.family.relativesOfStranger(scene.family, select);
  const isAllStale = isStale("lights", state.run, state.function, select, find);
  const scope = isAllStale ? document : byId("columns");
  for (const part of scope.querySelectorAll("[data-keys]")) {
    const side = part.closest("[data-side]")?.getAttribute("data-side");
    const isOwn = side === String(scene.side);
    const keys = part.getAttribute("data-keys")?.split(" ") ?? [];
    const holdsIt =
      isOwn &&
      select !== "" &&
      part.getAttribute("data-folded")?.split(" ").includes(select);
    const related = isOwn ? own : strangers;
    part.classList.toggle("selected", isOwn && keys.includes(select));
    part.classList.toggle(
      "related",
      holdsIt || keys.some((key) => related?.has(key) && key !== ""),
    );
    part.classList.toggle(
      "found",
      find !== "" && isMatch(part.textContent, find),
    );
  }
}

/** Scrolls or pans to what matters in a pane. @param {Element} pane */
function revealIn(pane) {
  const parts =
    [
      ":is(.row, .node).selected",
      ":is(.row, .node).related",
      "[data-mark=failed], .row.failed",
    ]
      .map((selector) => [...pane.querySelectorAll(selector)])
      .find((found) => found.length) ?? [];
  const viewport = viewportIn(pane);
  // A long graph drifts sideways, and may leave the frame empty.
  if (viewport)
    return viewport.reveal(
      parts.length ? parts : [...pane.querySelectorAll(".node")],
    );
  const row = parts[0] ?? pane.querySelector(".row.added, .row.removed");
  const list = row?.closest(".listing");
  if (!row || !list) return;
  const offset =
    row.getBoundingClientRect().top - list.getBoundingClientRect().top;
  if (offset < 0 || offset > list.clientHeight - row.clientHeight)
    list.scrollTop += offset - list.clientHeight / 3;
}

function showControls() {
  document.documentElement.dataset.theme = state.theme;
  document.body.classList.toggle("skipping", state.skip === "yes");
  for (const id of /** @type {const} */ ([
    "run",
    "function",
    "block",
    "beside",
    "find",
  ]))
    if (controlById(id).value !== state[id]) controlById(id).value = state[id];
  controlById("fold").checked = state.fold === "yes";
  controlById("skip").checked = state.skip === "yes";
}

export function showSite() {
  document.title = `${baseName(site.input)} – Cpu0 DAG explorer`;
  byId("input").textContent = baseName(site.input);
  fillMenu(
    "run",
    site.runs.map((run, side) => [String(side), labelOf(run)]),
  );
  if (site.runs.length > 1) return;
  controlById("run").disabled = true;
  byId("beside").querySelector("[value=compared]")?.remove();
}

let latestRender = 0;

/** Returns false if a later call overtook this one. */
export async function render() {
  const thisRender = ++latestRender;
  const { scene, stage, block, other } = await findPlace();
  if (thisRender !== latestRender) return false;
  Object.assign(state, {
    run: String(scene.side),
    function: scene.entry.folder,
    block,
    step: stage.name,
  });

  showFunction(scene);
  showBlock(scene);
  showControls();
  const column = showStage(scene, stage, other);
  const isNewPicture = column !== onShow?.column;
  onShow = { scene, stage, column };
  lightRelatives(scene, other);
  byId("details").replaceChildren(
    state.find
      ? searchResults(scene, state.find)
      : describe(scene, state.select, stage.shown),
  );
  if (isStale("selection", state.run, state.function, state.select))
    document.querySelectorAll(".pane, .column").forEach(revealIn);
  else if (isNewPicture) document.querySelectorAll(".column").forEach(revealIn);
  const viewport = viewportIn(column);
  if (viewport && state.view) viewport.position = state.view;
  writeAddress();
  return true;
}
