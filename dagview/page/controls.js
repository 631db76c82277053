// What clicks and keys do.

import { byId, controlById, element } from "./dom.js";
import { exportPicture, viewportIn } from "./graph.js";
import { numbersOf } from "./relatives.js";
import { onShow } from "./render.js";
import { go, state } from "./state.js";

/** @import {Change} from "./state.js" */

/** Goes to another picture, to be fitted afresh. @param {Change} change */
const visit = (change) => go({ view: "", ...change });

/** @param {string} folder */
const visitFunction = (folder) =>
  visit({ function: folder, block: "", select: "", find: "" });

/** Selects, and goes to the block or the function that it is in. @param {string} key */
function select(key, step = "") {
  const { run, entry, record, family, dag } = onShow.scene;
  const [line] = numbersOf(key);
  if (key.startsWith("l") && !family.children.has(key)) {
    const [owner = entry] = run.functions
      .filter((other) => other.file === entry.file && other.line <= line)
      .sort((a, b) => b.line - a.line);
    if (owner !== entry) {
      visit({ function: owner.folder, block: "", select: key, find: "" });
      // Once that function is on show, find the line's block in it.
      return addEventListener("rendered", () => select(key), { once: true });
    }
  }
  const dags = [...family.relatives(key)]
    .filter((k) => k.startsWith("n"))
    .map((k) => numbersOf(k)[0]);
  const block =
    dags.length && !dags.includes(dag)
      ? record.dags[dags[0]].folder
      : state.block;
  visit({ select: key, block, step: step || state.step, find: "" });
}

/** @param {Element} part Something with data-keys. */
function selectPart(part) {
  const keys = part.getAttribute("data-keys")?.split(" ") ?? [];
  // Further clicks go through the nodes that are glued into one box.
  const key = keys[keys.indexOf(state.select) + 1] ?? keys[0];
  const side =
    part.closest("[data-side]")?.getAttribute("data-side") ?? state.run;
  if (side === state.run) select(key);
  else visit({ run: side, select: key });
}

/** @param {MouseEvent} event */
function handleClick({ target }) {
  const part = /** @type {Element} */ (target).closest(
    "[data-keys], [data-step], [data-block], [data-function]",
  );
  // Dragging over text to copy it selects nothing.
  if (!part || (part.matches(".row") && getSelection()?.isCollapsed === false))
    return;
  const { dataset } = /** @type {HTMLElement} */ (part);
  if (dataset.keys) selectPart(part);
  else if (dataset.select) select(dataset.select, dataset.step);
  else if (dataset.step) visit({ step: dataset.step });
  else if (dataset.function) visitFunction(dataset.function);
  else {
    const { dags } = onShow.scene.record;
    const dag = dags.find(({ block }) => String(block) === dataset.block);
    if (dag)
      visit({
        block: dag.folder,
        step: onShow.stage.step ? state.step : dag.steps[0].name,
      });
  }
}

/** @param {1 | -1} direction */
function moveStep(direction) {
  const stages = onShow.scene.stages.filter(
    ({ name, same }) => !same || state.skip !== "yes" || name === state.step,
  );
  const next =
    stages[stages.findIndex(({ name }) => name === state.step) + direction];
  if (next) visit({ step: next.name });
}

/** @param {1 | -1} direction */
function moveBlock(direction) {
  const next = onShow.scene.record.dags[onShow.scene.dag + direction];
  if (next) visit({ block: next.folder });
}

/** In the pane that has the focus, or else in the stage. @param {1 | -1} direction */
function moveSelection(direction) {
  const pane =
    document.activeElement?.closest(".pane, .column") ?? onShow.column;
  const parts = [
    ...pane.querySelectorAll(
      ":is(.row, .node)[data-keys]:not(.idle, .removed)",
    ),
  ];
  if (direction < 0) parts.reverse();
  const at = parts.findLastIndex((part) => part.matches(".selected"));
  const next =
    at < 0
      ? (parts.find((part) => part.matches(".related")) ?? parts[0])
      : parts[at + 1];
  if (next) selectPart(next);
}

function toggleTheme() {
  const systemIsDark = matchMedia("(prefers-color-scheme: dark)").matches;
  const isDark = state.theme ? state.theme === "dark" : systemIsDark;
  go({ theme: isDark ? "light" : "dark" });
}

function saveGraph() {
  const viewport = viewportIn(onShow.column);
  if (!viewport) return;
  const svg = new Blob([exportPicture(viewport)], { type: "image/svg+xml" });
  const download = `${state.function}-${state.block}-${state.step}.svg`;
  element("a", { href: URL.createObjectURL(svg), download }).click();
}

/** @param {(viewport: import("./viewport.js").Viewport) => void} move */
function moveGraphs(move) {
  for (const column of byId("columns").children) {
    const viewport = viewportIn(column);
    if (viewport) move(viewport);
  }
}

const PAN = 80;

/** By the key that does it. A button names its action in data-key. @type {Record<string, () => void>} */
const actions = {
  ArrowLeft: () => moveStep(-1),
  ArrowRight: () => moveStep(1),
  ArrowUp: () => moveSelection(-1),
  ArrowDown: () => moveSelection(1),
  "Shift+ArrowLeft": () => moveGraphs((v) => v.pan(PAN, 0)),
  "Shift+ArrowRight": () => moveGraphs((v) => v.pan(-PAN, 0)),
  "Shift+ArrowUp": () => moveGraphs((v) => v.pan(0, PAN)),
  "Shift+ArrowDown": () => moveGraphs((v) => v.pan(0, -PAN)),
  "[": () => moveBlock(-1),
  "]": () => moveBlock(1),
  "+": () => moveGraphs((v) => v.zoom(1.25)),
  "=": () => actions["+"](),
  "-": () => moveGraphs((v) => v.zoom(0.8)),
  0: () => moveGraphs((v) => (v.fit(0), v.onMove())),
  "/": () => byId("find").focus(),
  "?": () => /** @type {HTMLDialogElement} */ (byId("help")).showModal(),
  Escape: () => go({ select: "", find: "" }),
  b: () =>
    visit({ beside: state.beside === "previous" ? "nothing" : "previous" }),
  e: saveGraph,
  f: () => byId("fold").click(),
  s: () => byId("skip").click(),
  t: toggleTheme,
};

/** @param {KeyboardEvent} event */
function handleKey(event) {
  const { key, target } = event;
  if (
    event.ctrlKey ||
    event.metaKey ||
    event.altKey ||
    byId("help").matches("[open]")
  )
    return;
  if (target === byId("find")) {
    if (key === "Enter") byId("details").querySelector("button")?.click();
    if (key === "Escape") go({ find: "" });
    if (key === "Enter" || key === "Escape") byId("find").blur();
    return;
  }
  // A menu keeps the keys that choose in it.
  if (target instanceof HTMLSelectElement && !/^Arrow(Left|Right)$/.test(key))
    return;
  const action =
    actions[event.shiftKey && key.startsWith("Arrow") ? `Shift+${key}` : key];
  if (!action) return;
  event.preventDefault();
  action();
}

export function listenToReader() {
  addEventListener("click", handleClick);
  addEventListener("keydown", handleKey);
  for (const button of document.querySelectorAll("[data-key]"))
    button.addEventListener(
      "click",
      actions[button.getAttribute("data-key") ?? ""],
    );
  /** @type {Record<string, (control: HTMLInputElement) => void>} */
  const inputs = {
    run: ({ value }) => visit({ run: value, select: "" }),
    function: ({ value }) => visitFunction(value),
    block: ({ value }) => visit({ block: value }),
    beside: ({ value }) => visit({ beside: value }),
    fold: ({ checked }) => visit({ fold: checked ? "yes" : "no" }),
    skip: ({ checked }) => go({ skip: checked ? "yes" : "no" }),
    find: ({ value }) => go({ find: value }),
  };
  for (const [id, react] of Object.entries(inputs))
    byId(id).addEventListener(id === "find" ? "input" : "change", () =>
      react(controlById(id)),
    );
}
