// Graphviz's pictures, made clickable.

import { element, note, svgElement } from "./dom.js";
import { graphListing, SIGNS } from "./listings.js";
import { nodeKey } from "./relatives.js";
import { site, state } from "./state.js";
import { Viewport } from "./viewport.js";

/** @import {Scene} from "./state.js" */
/** @import {Step} from "./types.js" */

/** @type {WeakMap<Element, Viewport>} */
const viewports = new WeakMap();

/** @param {Element} pane */
export const viewportIn = (pane) =>
  viewports.get(pane.querySelector(".viewport") ?? pane);

/** @param {string} svg */
function showPicture(svg) {
  const parsed = new DOMParser().parseFromString(svg, "image/svg+xml");
  const picture = /** @type {SVGSVGElement} */ (parsed.querySelector("svg"));
  // Graphviz names each part in a title, which a browser shows as a tooltip.
  for (const title of picture.querySelectorAll("title")) {
    title.parentElement?.setAttribute("data-name", title.textContent);
    title.parentElement?.removeAttribute("id");
    title.remove();
  }
  const viewport = new Viewport(picture);
  viewports.set(viewport.frame, viewport);
  return viewport.frame;
}

/** @param {Element} picture */
const boxesIn = (picture) => [...picture.querySelectorAll("g.node")];

/** The number in t5, su3 or b2. @param {Element} box */
const numberOfBox = (box) =>
  Number(box.getAttribute("data-name")?.replace(/\D/g, ""));

/** @param {Scene} scene */
export function flowGraph({ record }) {
  if (!record.flow?.svg)
    return note("There are too many blocks to draw; pick one from the list.");
  const frame = showPicture(record.flow.svg);
  for (const box of boxesIn(frame))
    box.setAttribute("data-block", String(numberOfBox(box)));
  return frame;
}

/** @param {Step} step */
export const canRefold = ({ folded, unfolded }) =>
  Boolean(folded?.svg && unfolded?.svg);

/** As the reader wants it, if that was laid out. @param {Step} step */
function drawingOf({ folded, unfolded }) {
  const choices =
    state.fold === "yes" ? [folded, unfolded] : [unfolded, folded];
  return choices.find((drawing) => drawing?.svg);
}

/**
 * The arrow keys go through the boxes in the document's order: make that the
 * schedule's, or one in which operands come first.
 * @type {(frame: Element, step: Step) => void}
 */
function putInOrder(frame, { units, nodes = [] }) {
  const ranks = new Map(
    units?.map(({ position }, number) => [number, position]) ??
      nodes.map(({ id }, index) => [id, index]),
  );
  const rankOf = (/** @type {Element} */ box) =>
    ranks.get(numberOfBox(box)) ?? 0;
  for (const box of boxesIn(frame).sort((a, b) => rankOf(a) - rankOf(b)))
    box.parentNode?.append(box);
}

/** @param {Step} step */
function tooLargeNote({ folded, nodes = [] }) {
  const size = folded?.size ?? 0;
  const lines = nodes.map(({ line }) => line).filter(Boolean);
  const first = lines.reduce((a, b) => Math.min(a, b), Infinity);
  const narrow = lines.length
    ? `run cpu0 dag again with --lines ${first}-${first + 9}`
    : "give cpu0 dag the source, or IR made with -g, and --lines FIRST-LAST";
  const problem =
    size > site.maxNodes
      ? `is too large to lay out (--max-nodes ${size} would try)`
      : "defeated Graphviz";
  return note(
    `This graph of ${size} nodes ${problem}, so here it is as text. To draw ` +
      `a part of it, ${narrow}.`,
  );
}

/**
 * @param {number} dag
 * @param {Step} step
 * @param {Map<number, string>} marks What to say of which nodes.
 */
export function stepGraph(dag, step, marks) {
  const drawing = drawingOf(step);
  if (!drawing)
    return element(
      "div.fill",
      {},
      tooLargeNote(step),
      graphListing(dag, step, marks),
    );

  const frame = showPicture(drawing.svg);
  putInOrder(frame, step);
  const nodes = new Map(step.nodes?.map((node) => [node.id, node]));
  const keysOf = (/** @type {number[]} */ ids) =>
    ids.map((id) => nodeKey(dag, id)).join(" ");
  for (const box of boxesIn(frame)) {
    const number = numberOfBox(box);
    const unit = step.units?.[number];
    const node = nodes.get(number);
    box.setAttribute("data-keys", keysOf(unit?.nodes ?? [number]));
    box.append(svgElement("title", {}, unit?.texts.join("\n") ?? node?.text));
    if (node && drawing === step.folded) {
      const folded = node.operands.filter((id) => nodes.get(id)?.foldable);
      box.setAttribute("data-folded", keysOf(folded));
    }
    if (node && marks.has(number))
      box.setAttribute("data-mark", marks.get(number) ?? "");
  }
  return frame;
}

/** Puts a sign on each marked box. They must be on the page. @param {Element} pane */
export function addBadges(pane) {
  const boxes = [...pane.querySelectorAll("g[data-mark]")];
  const corners = boxes.map((box) =>
    /** @type {SVGGElement} */ (box).getBBox(),
  );
  boxes.forEach((box, i) => {
    const { x, y } = corners[i];
    const mark = box.getAttribute("data-mark") ?? "";
    const badge = svgElement("g", { class: `badge ${mark}` });
    badge.append(
      svgElement("circle", { cx: x, cy: y, r: 7 }),
      svgElement("text", { x, y: y + 4, "text-anchor": "middle" }, SIGNS[mark]),
    );
    box.append(badge);
  });
}

/**
 * The picture for a slide: in its light colours, with the selection's relatives
 * lit and nothing that needs this page's style.
 * @param {Viewport} viewport
 */
export function exportPicture({ picture }) {
  const copy = /** @type {SVGSVGElement} */ (picture.cloneNode(true));
  copy.removeAttribute("style");
  for (const badge of copy.querySelectorAll(".badge")) badge.remove();
  for (const shape of copy.querySelectorAll(".related > :first-child"))
    shape.setAttribute("fill", "#ffe98a");
  return new XMLSerializer().serializeToString(copy);
}
