// A function's family tree. Whatever can be selected has a key: l12 is a source
// line, i5 an IR instruction, n2.14 node t14 of the third DAG, and m7 a machine
// instruction. Each link is one that the compiler recorded.

/** @import {Dag, FunctionRecord} from "./types.js" */

/** @param {number} line */
export const lineKey = (line) => `l${line}`;
/** @param {number} index */
export const irKey = (index) => `i${index}`;
/** @type {(dag: number, id: number) => string} */
export const nodeKey = (dag, id) => `n${dag}.${id}`;
/** @param {number} id */
export const machineKey = (id) => `m${id}`;
/** @param {string} key */
export const numbersOf = (key) => key.slice(1).split(".").map(Number);

/** @typedef {Map<string, Set<string>>} Links */

/** @type {(links: Links, from: string, to: string) => void} */
function addLink(links, from, to) {
  links.set(from, (links.get(from) ?? new Set()).add(to));
}

/** @type {(links: Links, start: string) => Set<string>} */
function reach(links, start) {
  const reached = new Set([start]);
  for (const key of reached)
    for (const next of links.get(key) ?? []) reached.add(next);
  return reached;
}

export class Family {
  /** @type {Links} */
  parents = new Map();
  /** @type {Links} */
  children = new Map();
  /** The first text of each member. @type {Map<string, string>} */
  texts = new Map();

  /** @param {FunctionRecord} record */
  constructor(record) {
    record.blocks
      .flatMap((block) => block.instructions)
      .forEach(({ text, line }, index) => this.#add(irKey(index), text, line));
    record.dags.forEach((dag, index) => this.#addDag(dag, index));
    for (const { id, text, line, node, parent } of record.rows) {
      if (id === undefined) continue;
      const key = machineKey(id);
      if (node) this.#link(nodeKey(...node), key);
      if (parent !== undefined) this.#link(machineKey(parent), key);
      this.#add(key, text.trim(), line);
    }
  }

  /** @type {(dag: Dag, index: number) => void} */
  #addDag(dag, index) {
    for (const step of dag.steps) {
      for (const { id, became } of step.fates ?? [])
        for (const heir of became)
          this.#link(nodeKey(index, id), nodeKey(index, heir));
      for (const { id, text, line, instruction } of step.nodes ?? []) {
        const key = nodeKey(index, id);
        if (instruction !== undefined) this.#link(irKey(instruction), key);
        this.#add(key, text, line);
      }
    }
  }

  /**
   * A member with no other parent hangs from its source line.
   * @type {(key: string, text: string, line?: number) => void}
   */
  #add(key, text, line) {
    if (!this.texts.has(key)) this.texts.set(key, text);
    if (line && !this.parents.has(key)) this.#link(lineKey(line), key);
  }

  /** @type {(parent: string, child: string) => void} */
  #link(parent, child) {
    addLink(this.children, parent, child);
    addLink(this.parents, child, parent);
  }

  /** With itself. @param {string} key */
  ancestors(key) {
    return reach(this.parents, key);
  }

  /** With itself. @param {string} key */
  descendants(key) {
    return reach(this.children, key);
  }

  /** @param {string} key */
  relatives(key) {
    return new Set([...this.ancestors(key), ...this.descendants(key)]);
  }

  /**
   * The relatives here of a member of another compilation. The two share only
   * the source and, if that is unknown, the text of the IR.
   * @param {Family} other
   * @param {string} key
   */
  relativesOfStranger(other, key) {
    const ancestors = [...other.ancestors(key)];
    let shared = ancestors.filter((k) => k.startsWith("l"));
    if (!shared.length) {
      const texts = ancestors.map((k) => other.texts.get(k));
      shared = [...this.texts]
        .filter(([k, text]) => k.startsWith("i") && texts.includes(text))
        .map(([k]) => k);
    }
    return new Set(shared.flatMap((k) => [...this.descendants(k)]));
  }
}
