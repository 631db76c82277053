// Builds elements. Strings only ever become text nodes and attribute values.

/** @typedef {Node | string | false | undefined} Child */

/**
 * @param {string} name A tag, then any classes: "div.row.heading".
 * @param {Record<string, string>} attributes
 * @param {(Child | Child[])[]} children
 */
export function element(name, attributes = {}, ...children) {
  const [tag, ...classes] = name.split(".");
  const result = document.createElement(tag);
  result.classList.add(...classes.filter(Boolean));
  setAttributes(result, attributes);
  for (const child of children.flat()) if (child) result.append(child);
  return result;
}

/**
 * @param {string} tag
 * @param {Record<string, string | number>} attributes
 */
export function svgElement(tag, attributes, text = "") {
  const result = document.createElementNS("http://www.w3.org/2000/svg", tag);
  setAttributes(result, attributes);
  result.textContent = text;
  return result;
}

/**
 * @param {Element} target
 * @param {Record<string, string | number>} attributes
 */
function setAttributes(target, attributes) {
  for (const [name, value] of Object.entries(attributes))
    target.setAttribute(name, String(value));
}

/** @param {string} id */
export const byId = (id) =>
  /** @type {HTMLElement} */ (document.getElementById(id));

/** @param {string} id */
export const controlById = (id) => /** @type {HTMLInputElement} */ (byId(id));

/** @param {string} text */
export const note = (text) => element("p.note", {}, text);

/** @param {string} path */
export const baseName = (path) => path.slice(path.lastIndexOf("/") + 1);
