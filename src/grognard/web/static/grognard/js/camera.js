// Panning and zooming the board, by mouse, wheel, finger or key.

import { prefersStillness } from "./dom.js";

const DRAG_THRESHOLD = 6;
const LARGEST_SCALE = 3;
// Beyond this, framing a small skirmish would hide too much of the ground about it.
const LARGEST_FRAMING_SCALE = 1.15;
const GLIDE_MS = 350;
const MARGIN = 45;
// Below this, a counter is under 26 pixels across.
const FINGER_SCALE = 0.65;

/** @param {Point[]} points @returns {Box} */
function around(points) {
  const [xs, ys] = [points.map(({ x }) => x), points.map(({ y }) => y)];
  const [left, top] = [Math.min(...xs) - MARGIN, Math.min(...ys) - MARGIN];
  return [left, top, Math.max(...xs) + MARGIN - left, Math.max(...ys) + MARGIN - top];
}

export class Camera {
  /** @type {Box} */ bounds = [0, 0, 1, 1];
  /** @type {Box} */ subject = [0, 0, 1, 1];
  x = 0;
  y = 0;
  scale = 1;
  /** Whether the player has moved it, so that it should stay where it was put. */
  steered = false;
  /** @type {Map<number, Point>} */ #pointers = new Map();
  #travel = 0;
  #glide = 0;
  #isClose = false;

  /** @param {SVGSVGElement} element @param {() => void} onMove */
  constructor(element, onMove) {
    this.element = element;
    this.onMove = onMove;
    element.addEventListener("pointerdown", (event) => {
      if (!this.#pointers.size) this.#travel = 0;
      this.#pointers.set(event.pointerId, { x: event.clientX, y: event.clientY });
    });
    addEventListener("pointermove", (event) => this.#drag(event));
    for (const name of /** @type {const} */ (["pointerup", "pointercancel"])) {
      addEventListener(name, (event) => this.#pointers.delete(event.pointerId));
    }
    element.addEventListener(
      "wheel",
      (event) => {
        event.preventDefault();
        const notch = Math.max(-100, Math.min(100, event.deltaY * (event.deltaMode ? 30 : 1)));
        this.zoom(Math.exp(-notch / 500), { x: event.clientX, y: event.clientY });
      },
      { passive: false },
    );
    new ResizeObserver(() =>
      this.steered ? this.#apply() : this.#frame(this.subject, false),
    ).observe(element);
  }

  /** Whether the press that has just ended was a drag, and so no click. */
  get dragged() {
    return this.#travel > DRAG_THRESHOLD;
  }

  /** Another board is laid out, and where the camera was put means nothing on it. @param {Box} box */
  confine(box) {
    if (String(box) === String(this.bounds)) return;
    this.bounds = this.subject = box;
    this.steered = false;
    this.#frame(box, false);
  }

  /** Keep the action in sight, unless the player has taken the camera. @param {Box} box @param {boolean} glide */
  follow(box, glide) {
    this.subject = box;
    if (!this.steered && !(glide && this.#showsWell(box))) this.#frame(box, glide);
  }

  /** All in sight, and not much smaller than it could be. @param {Box} box */
  #showsWell(box) {
    const { x, y, width, height } = this.element.viewBox.baseVal;
    const slack = 40; // the box has a margin of its own
    const across = x <= box[0] + slack && x + width >= box[0] + box[2] - slack;
    const down = y <= box[1] + slack && y + height >= box[1] + box[3] - slack;
    return (
      across && down && this.scale > 0.75 * Math.min(LARGEST_FRAMING_SCALE, this.#scaleFor(box))
    );
  }

  /** Back to the action; from there, out to the whole board. */
  fit() {
    const whole = !this.steered;
    this.#frame(whole ? this.bounds : this.subject, true);
    this.steered = whole;
  }

  /** @param {number} factor @param {Point} [about] A point of the screen that stays still. */
  zoom(factor, about) {
    const area = this.element.getBoundingClientRect();
    const dx = about ? about.x - area.left - area.width / 2 : 0;
    const dy = about ? about.y - area.top - area.height / 2 : 0;
    const scale = Math.max(
      this.#scaleFor(this.bounds),
      Math.min(LARGEST_SCALE, this.scale * factor),
    );
    const shift = 1 / this.scale - 1 / scale;
    this.scale = scale;
    this.#pan(dx * shift, dy * shift);
  }

  /** @param {Point} point */
  sees(point) {
    const { x, y, width, height } = this.element.viewBox.baseVal;
    return point.x >= x && point.x <= x + width && point.y >= y && point.y <= y + height;
  }

  /** Draw back until a point is in sight as well as the action. @param {Point} point */
  visit(point) {
    const [x, y, width, height] = this.subject;
    this.#frame(around([point, { x, y }, { x: x + width, y: y + height }]), true);
  }

  /**
   * Close in on the places to choose among, if they are too small for a finger. With none, go back.
   * @param {Point[]} points
   */
  closeIn(points) {
    if (this.steered || !matchMedia("(pointer: coarse)").matches) return;
    const box = points.length > 0 && around(points);
    const helps = box && this.scale < FINGER_SCALE && this.#scaleFor(box) > 1.2 * this.scale;
    if (helps) this.#frame(box, true);
    else if (this.#isClose) this.#frame(box || this.subject, true);
    this.#isClose = Boolean(box && (helps || this.#isClose));
  }

  /** Pan just enough to show a point of the board. @param {Point} point */
  reveal(point) {
    const { width, height } = this.element.getBoundingClientRect();
    const beyond = (/** @type {number} */ offset, /** @type {number} */ extent) =>
      Math.sign(offset) * Math.max(0, Math.abs(offset) - (extent / 2 / this.scale - MARGIN));
    const [dx, dy] = [beyond(point.x - this.x, width), beyond(point.y - this.y, height)];
    if (!dx && !dy) return;
    this.x += dx;
    this.y += dy;
    this.#apply();
  }

  /** @param {PointerEvent} event */
  #drag(event) {
    const last = this.#pointers.get(event.pointerId);
    if (!last) return;
    const now = { x: event.clientX, y: event.clientY };
    this.#pointers.set(event.pointerId, now);
    this.#travel += Math.hypot(now.x - last.x, now.y - last.y);
    if (!this.dragged) return;
    const other = [...this.#pointers.values()].find((point) => point !== now);
    if (other) {
      const gap = (/** @type {Point} */ point) =>
        Math.hypot(point.x - other.x, point.y - other.y) || 1;
      this.zoom(gap(now) / gap(last), { x: (now.x + other.x) / 2, y: (now.y + other.y) / 2 });
    }
    const share = this.scale * this.#pointers.size;
    this.#pan((last.x - now.x) / share, (last.y - now.y) / share);
  }

  /** @param {number} dx @param {number} dy */
  #pan(dx, dy) {
    cancelAnimationFrame(this.#glide);
    this.steered = true;
    this.x += dx;
    this.y += dy;
    this.#apply();
  }

  /** @param {Box} box */
  #scaleFor(box) {
    const { width, height } = this.element.getBoundingClientRect();
    return Math.min(width / box[2], height / box[3]) || 1;
  }

  /** @param {Box} box @param {boolean} glide */
  #frame(box, glide) {
    const scale = Math.max(
      this.#scaleFor(this.bounds),
      Math.min(LARGEST_FRAMING_SCALE, this.#scaleFor(box)),
    );
    const from = { x: this.x, y: this.y, scale: this.scale };
    const began = performance.now();
    const step = () => {
      const done =
        glide && !prefersStillness() ? Math.min(1, (performance.now() - began) / GLIDE_MS) : 1;
      const eased = done * (2 - done);
      this.x = from.x + (box[0] + box[2] / 2 - from.x) * eased;
      this.y = from.y + (box[1] + box[3] / 2 - from.y) * eased;
      this.scale = from.scale + (scale - from.scale) * eased;
      this.#apply();
      if (done < 1) this.#glide = requestAnimationFrame(step);
    };
    cancelAnimationFrame(this.#glide);
    step();
  }

  #apply() {
    const area = this.element.getBoundingClientRect();
    const [width, height] = [area.width / this.scale, area.height / this.scale];
    const [left, top, boardWidth, boardHeight] = this.bounds;
    /** @type {(centre: number, start: number, extent: number, seen: number) => number} */
    const within = (centre, start, extent, seen) =>
      seen >= extent
        ? start + extent / 2
        : Math.max(start + seen / 2, Math.min(start + extent - seen / 2, centre));
    this.x = within(this.x, left, boardWidth, width);
    this.y = within(this.y, top, boardHeight, height);
    this.element.setAttribute(
      "viewBox",
      `${this.x - width / 2} ${this.y - height / 2} ${width} ${height}`,
    );
    this.onMove();
  }
}
