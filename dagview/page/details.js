// The story of what is selected: where it came from and what became of it.

import { baseName, element, note } from "./dom.js";
import { lineKey, machineKey, nodeKey, numbersOf } from "./relatives.js";
import { passStages } from "./stages.js";

/** @import {Child} from "./dom.js" */
/** @import {Scene} from "./state.js" */
/** @import {Fate, Pattern, Step} from "./types.js" */

/** A list of relatives stops here. */
const MOST_LINKS = 30;

/**
 * A button that selects something, and goes to a step if one is given.
 * @param {string} key
 * @param {string} text
 */
export const link = (key, text, step = "") =>
  element("button.link", { "data-select": key, "data-step": step }, text);

/** @type {(title: string, ...body: (Child | Child[])[]) => HTMLElement} */
const chapter = (title, ...body) =>
  element("section", {}, element("h3", {}, title), ...body);

/** @param {string} text */
const sentence = (text) => element("p", {}, text);

/** @type {(scene: Scene, key: string) => string} */
export function textOf({ run, entry, family }, key) {
  if (!key.startsWith("l")) return family.texts.get(key) ?? "";
  const [line] = numbersOf(key);
  const text = run.sources[entry.file]?.split(/\r\n|\r|\n/, line)[line - 1];
  return `line ${line}: ${text?.trim() ?? ""}`;
}

/**
 * Links to those of `keys` that start with `letter`.
 * @type {(scene: Scene, keys: Iterable<string>, letter: string) => HTMLElement[]}
 */
function linksTo(scene, keys, letter) {
  const chosen = [...keys].filter((key) => key.startsWith(letter));
  const links = chosen
    .slice(0, MOST_LINKS)
    .map((k) => link(k, textOf(scene, k)));
  const more = chosen.length - links.length;
  return more ? [...links, note(`and ${more} more`)] : links;
}

/** @type {(scene: Scene, key: string) => HTMLElement} */
function origin(scene, key) {
  const ancestors = [...scene.family.ancestors(key)].slice(1);
  const lines = linksTo(scene, ancestors, "l");
  return chapter(
    "Comes from",
    lines.length ? lines : note("Its source line is unknown."),
    linksTo(scene, ancestors, "i"),
  );
}

/** @type {(scene: Scene, key: string) => HTMLElement | false} */
function outcome({ record, family }, key) {
  if (!record.assembly.length) return false;
  const heirs = family.descendants(key);
  const links = record.assembly.flatMap(({ text, ids }) => {
    const heir = ids.map(machineKey).find((k) => heirs.has(k));
    return heir ? [link(heir, text.trim())] : [];
  });
  return chapter(
    "In the assembly",
    links.length ? links : note("No instruction of its own is recorded."),
  );
}

/** @param {Pattern} pattern */
function patternCard({ file, line, chapter: number, definition, rule }) {
  const place = `${baseName(file)}:${line}`;
  return element(
    "div.pattern",
    {},
    element(
      "p",
      { title: file },
      `Pattern at ${place}`,
      number && `, chapter ${number}`,
    ),
    definition && element("pre", {}, definition),
    element("pre.rule", {}, rule.replace(" -> ", "\n→ ")),
  );
}

/** @type {(scene: Scene, fate: Fate) => HTMLElement[]} */
const explain = ({ run }, { reasons, patterns }) => [
  ...reasons.map(sentence),
  ...patterns.map((index) => patternCard(run.patterns[index])),
];

/**
 * What one step did to a node.
 * @param {Scene} scene
 * @param {number[]} address Its DAG and its number.
 * @param {Step} before
 * @param {Step} step
 */
function nodeEvents(scene, [dag, id], before, step) {
  /** @type {(where: Step, id: number) => HTMLElement[]} */
  const linkIn = (where, wanted) =>
    (where.nodes ?? [])
      .filter((node) => node.id === wanted)
      .map(({ text }) => link(nodeKey(dag, wanted), text, where.name));
  const node = step.nodes?.find((other) => other.id === id);
  const fate = step.fates?.find((other) => other.id === id);
  const events = [];
  if (node?.mark === "added") {
    const parents =
      step.fates?.filter(({ became }) => became.includes(id)) ?? [];
    events.push(
      sentence(parents.length ? "Made from" : "Its origin is unknown."),
    );
    for (const parent of parents)
      events.push(...linkIn(before, parent.id), ...explain(scene, parent));
  }
  if (node?.mark === "changed")
    events.push(sentence("Changed to"), ...linkIn(step, id));
  if (fate) events.push(...explain(scene, fate));
  const heirs =
    step.nodes?.filter((other) => fate?.became.includes(other.id)) ?? [];
  // Constants show in their users' text, unless they are all that is left.
  const shown =
    node || heirs.some((heir) => !heir.foldable)
      ? heirs.filter((heir) => !heir.foldable)
      : heirs;
  if (shown.length)
    events.push(
      sentence(node ? "Gave rise to" : "Became"),
      ...shown.flatMap((heir) => linkIn(step, heir.id)),
    );
  else if (fate && !node)
    events.push(sentence("Removed: nothing used it any more."));
  if (step.failed?.includes(id))
    events.push(sentence("Selection stopped here."));
  return events;
}

/** @type {(scene: Scene, key: string) => HTMLElement[]} */
function nodeHistory(scene, key) {
  const address = numbersOf(key);
  const steps = scene.record.dags[address[0]].steps.filter(({ same }) => !same);
  return steps.slice(1).flatMap((step, i) => {
    const unit = step.units?.find(({ nodes }) => nodes.includes(address[1]));
    const events = unit
      ? [
          sentence(
            `Number ${unit.position} of ${step.units?.length} in the final order.`,
          ),
        ]
      : nodeEvents(scene, address, steps[i], step);
    return events.length ? [chapter(step.name, events)] : [];
  });
}

/** @type {(scene: Scene, key: string) => HTMLElement[]} */
function machineHistory(scene, key) {
  const { record, family } = scene;
  const [id] = numbersOf(key);
  const heirs = linksTo(scene, family.children.get(key) ?? [], "m");
  return passStages(record).flatMap(({ name, pass }) => {
    const rowMarked = (/** @type {string} */ mark) =>
      pass.rows.find(
        (row, i) => pass.marks[i] === mark && record.rows[row].id === id,
      );
    const [old, now] = [rowMarked("-"), rowMarked("+")];
    if (now === undefined)
      return old === undefined
        ? []
        : [
            chapter(
              name,
              heirs.length
                ? [sentence("Replaced by"), ...heirs]
                : sentence("Deleted."),
            ),
          ];
    const verb =
      old === undefined ? "Written as" : old === now ? "Moved" : "Changed to";
    const parents = [...(family.parents.get(key) ?? [])].filter(
      (k) => !k.startsWith("l"),
    );
    const from = parents.length
      ? [
          sentence("from"),
          ...parents.map((k) =>
            link(k, latestText(scene, k), k.startsWith("n") ? "isel" : ""),
          ),
        ]
      : note("What it was made from is not recorded.");
    const text = record.rows[now].text.trim();
    return [
      chapter(
        name,
        sentence(verb),
        link(key, text, name),
        old === undefined && from,
      ),
    ];
  });
}

/**
 * A node's text at the step that `until` names, or when it was last seen.
 * @type {(scene: Scene, key: string, until?: Step) => string}
 */
function latestText(scene, key, until) {
  if (!key.startsWith("n")) return textOf(scene, key);
  const [dag, id] = numbersOf(key);
  const seen = scene.record.dags[dag].steps
    .filter(({ stem }) => !until || stem <= until.stem)
    .flatMap(({ nodes = [] }) => nodes.filter((node) => node.id === id));
  return seen.at(-1)?.text ?? textOf(scene, key);
}

/** @type {(scene: Scene, key: string, step?: Step) => HTMLElement | false} */
function operands(scene, key, step) {
  const [dag, id] = numbersOf(key);
  const node =
    dag === scene.dag && step?.nodes?.find((other) => other.id === id);
  if (!node || !node.operands.length) return false;
  const keys = node.operands
    .slice(0, MOST_LINKS)
    .map((other) => nodeKey(dag, other));
  return chapter(
    "Operands",
    keys.map((k) => link(k, latestText(scene, k, step))),
  );
}

/** @type {(scene: Scene, key: string, letter: string, title: string) => HTMLElement} */
function offspring(scene, key, letter, title) {
  const links = linksTo(scene, scene.family.children.get(key) ?? [], letter);
  return chapter(title, links.length ? links : note("It has none of its own."));
}

/**
 * @param {Scene} scene
 * @param {string} key
 * @param {Step} [step] The one on show.
 */
export function describe(scene, key, step) {
  const isLine = key === lineKey(numbersOf(key)[0]);
  if (!isLine && !scene.family.texts.has(key))
    return note(
      "Select a source line, an IR instruction, a node or a machine " +
        "instruction. Its relatives light up, and stay lit from step to step.",
    );
  /** @type {Record<string, () => Child[]>} */
  const parts = {
    l: () => [offspring(scene, key, "i", "Its IR")],
    i: () => [
      origin(scene, key),
      offspring(scene, key, "n", "Its first nodes"),
    ],
    n: () => [
      origin(scene, key),
      ...nodeHistory(scene, key),
      operands(scene, key, step),
    ],
    m: () => [origin(scene, key), ...machineHistory(scene, key)],
  };
  return element(
    "div.story",
    {},
    element("pre.subject", {}, latestText(scene, key, step)),
    parts[key[0]](),
    outcome(scene, key),
  );
}
