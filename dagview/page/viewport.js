// Pans and zooms a picture in its frame.

import { element } from "./dom.js";

/** A picture is first shown whole, unless that would leave it unreadable. */
const READABLE_SCALE = 0.62;
const NATURAL_SCALE = 1.25;
const MARGIN = 12;

export class Viewport {
  scale = 1;
  x = 0;
  y = 0;
  /** Called when the reader has moved the picture. */
  onMove = () => {};

  /** @param {SVGSVGElement} picture */
  constructor(picture) {
    this.picture = picture;
    this.size = picture.viewBox.baseVal;
    picture.setAttribute("width", String(this.size.width));
    picture.setAttribute("height", String(this.size.height));
    this.frame = element("div.viewport", {}, picture);
    this.frame.addEventListener("wheel", (event) => this.#wheel(event));
    this.frame.addEventListener("pointerdown", (event) => this.#drag(event));
  }

  /** "scale,x,y" */
  get position() {
    return `${this.scale.toFixed(3)},${this.x | 0},${this.y | 0}`;
  }

  set position(text) {
    const [scale, x, y] = text.split(",").map(Number);
    if (scale > 0 && Number.isFinite(x + y)) this.#place(scale, x, y);
  }

  fit(leastScale = READABLE_SCALE) {
    const { clientWidth, clientHeight } = this.frame;
    const { width, height } = this.size;
    const whole = Math.min(
      (clientWidth - 2 * MARGIN) / width,
      (clientHeight - 2 * MARGIN) / height,
    );
    const scale = Math.min(Math.max(whole, leastScale), NATURAL_SCALE);
    this.#place(
      scale,
      (clientWidth - width * scale) / 2,
      Math.max((clientHeight - height * scale) / 2, MARGIN),
    );
  }

  /** @type {(dx: number, dy: number) => void} */
  pan(dx, dy) {
    this.#place(this.scale, this.x + dx, this.y + dy);
    this.onMove();
  }

  /** Keeps the point (x, y) of the frame still. @param {number} factor */
  zoom(
    factor,
    x = this.frame.clientWidth / 2,
    y = this.frame.clientHeight / 2,
  ) {
    const scale = Math.min(Math.max(this.scale * factor, 0.02), 8);
    const ratio = scale / this.scale;
    this.#place(scale, x - (x - this.x) * ratio, y - (y - this.y) * ratio);
    this.onMove();
  }

  /** Brings the first part into the frame, if none is in it. @param {Element[]} parts */
  reveal(parts) {
    const frame = this.frame.getBoundingClientRect();
    const boxes = parts.map((part) => part.getBoundingClientRect());
    const isInside = (/** @type {DOMRect} */ box) =>
      box.left >= frame.left &&
      box.right <= frame.right &&
      box.top >= frame.top &&
      box.bottom <= frame.bottom;
    if (!boxes.length || boxes.some(isInside)) return;
    const [{ left, right, top, bottom }] = boxes;
    const fitsAcross = left >= frame.left && right <= frame.right;
    this.#place(
      this.scale,
      this.x + (fitsAcross ? 0 : (frame.left + frame.right - left - right) / 2),
      this.y + (frame.top + frame.bottom - top - bottom) / 2,
    );
  }

  /** @type {(scale: number, x: number, y: number) => void} */
  #place(scale, x, y) {
    Object.assign(this, { scale, x, y });
    this.picture.style.transform = `translate(${x}px, ${y}px) scale(${scale})`;
  }

  /** @param {WheelEvent} event */
  #wheel(event) {
    event.preventDefault();
    const { left, top } = this.frame.getBoundingClientRect();
    const factor = Math.exp(-event.deltaY / (event.ctrlKey ? 100 : 500));
    this.zoom(factor, event.clientX - left, event.clientY - top);
  }

  /** @param {PointerEvent} start */
  #drag(start) {
    let last = start;
    const dragging = new AbortController();
    const { signal } = dragging;
    const move = (/** @type {PointerEvent} */ event) => {
      const [dx, dy] = [event.x - last.x, event.y - last.y];
      if (last === start && Math.hypot(dx, dy) < 4) return;
      // From here on the click goes to the frame, and so selects nothing.
      this.frame.setPointerCapture(event.pointerId);
      this.pan(dx, dy);
      last = event;
    };
    addEventListener("pointermove", move, { signal });
    for (const end of ["pointerup", "pointercancel"])
      addEventListener(end, () => dragging.abort(), { signal });
  }
}
