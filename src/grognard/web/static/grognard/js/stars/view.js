// The star map that turns: by drag, touch, buttons and keys. It never moves unless asked to.

import { byId, html, prefersStillness } from "../dom.js";
import { Eye } from "./eye.js";
import { Painter } from "./paint.js";

/** @import { Sky } from "./paint.js" */

const STEP = Math.PI / 24;
const RADIANS_A_PIXEL = 0.008;
const RADIANS_A_MILLISECOND = 0.00025;
const SLIP = 5;

const canvas = byId("sky", HTMLCanvasElement);
const eye = new Eye();
const painter = new Painter(canvas, eye);
/** @type {Map<number, {x: number, y: number}>} */
const fingers = new Map();
/** @type {Sky | null} */
let sky = null;
let chosen = -1;
let pointed = -1;
let dragged = 0;
let frame = 0;
let spinning = false;
let lastTime = 0;

export function load() {
  const name = sky?.systems[chosen]?.name;
  sky = JSON.parse(byId("sky-data").textContent?.trim() || "null");
  byId("in-depth").hidden = !sky;
  eye.target = [0, 0, 0];
  choose(sky?.systems.findIndex((system) => system.name === name) ?? -1);
}

function repaint() {
  if (frame) return;
  frame = requestAnimationFrame((time) => {
    frame = 0;
    if (!sky) return;
    if (spinning && !fingers.size)
      eye.swing(Math.min(50, time - lastTime) * RADIANS_A_MILLISECOND, 0);
    lastTime = time;
    painter.paint(sky, pointed < 0 ? chosen : pointed);
    byId("sky-crowded").hidden = !painter.isCrowded;
    if (spinning) repaint();
  });
}

function tell() {
  const system = sky?.systems[pointed < 0 ? chosen : pointed];
  const lines = system?.about.map((line) => html("div", {}, line)) ?? [];
  byId("sky-told").replaceChildren(...(system ? [html("strong", {}, system.name), ...lines] : []));
  repaint();
}

/** @param {number} index */
function choose(index) {
  [chosen, pointed] = [index, -1];
  tell();
}

/** @param {number} index */
function point(index) {
  if (index === pointed) return;
  pointed = index;
  tell();
}

/** @param {number} by */
function step(by) {
  const count = sky?.systems.length ?? 0;
  if (count) choose((Math.max(chosen, by > 0 ? -1 : 0) + by + count) % count);
}

/** @param {boolean} on */
function spin(on) {
  spinning = on;
  byId("sky-spin").setAttribute("aria-pressed", String(on));
}

/** @type {Record<string, () => void>} */
const deeds = {
  ArrowLeft: () => eye.swing(-STEP, 0),
  ArrowRight: () => eye.swing(STEP, 0),
  ArrowUp: () => eye.swing(0, -STEP),
  ArrowDown: () => eye.swing(0, STEP),
  "+": () => eye.magnify(1.25),
  "=": () => eye.magnify(1.25),
  "-": () => eye.magnify(0.8),
  n: () => step(1),
  p: () => step(-1),
  Enter: () => Object.assign(eye, { target: sky?.systems[chosen]?.at ?? [0, 0, 0] }),
  Escape: () => choose(-1),
  Home: () => eye.reset(),
  above: () => Object.assign(eye, { turn: 0, tilt: Math.PI / 2 }),
  edge: () => Object.assign(eye, { tilt: 0 }),
  spin: () => spin(!spinning),
};

canvas.addEventListener("keydown", (event) => {
  const deed = deeds[event.key.length === 1 ? event.key.toLowerCase() : event.key];
  if (!deed || event.ctrlKey || event.metaKey || event.altKey) return;
  event.preventDefault();
  deed();
  repaint();
});

for (const button of document.querySelectorAll("[data-deed]")) {
  button.addEventListener("click", () => {
    deeds[button.getAttribute("data-deed") ?? ""]?.();
    repaint();
  });
}

/** @param {PointerEvent} event */
const under = (event) =>
  painter.find(event.offsetX, event.offsetY, event.pointerType === "touch" ? 26 : 14);

canvas.addEventListener("pointerdown", (event) => {
  if (event.button) return;
  canvas.setPointerCapture(event.pointerId);
  dragged = fingers.size ? SLIP : 0;
  fingers.set(event.pointerId, { x: event.clientX, y: event.clientY });
});

canvas.addEventListener("pointermove", (event) => {
  const before = fingers.get(event.pointerId);
  if (!before) return point(under(event));
  const now = { x: event.clientX, y: event.clientY };
  const other = [...fingers.values()].find((finger) => finger !== before);
  fingers.set(event.pointerId, now);
  dragged += Math.hypot(now.x - before.x, now.y - before.y);
  if (other) {
    const [was = 1, is = 1] = [before, now].map(
      ({ x, y }) => Math.hypot(x - other.x, y - other.y) || 1,
    );
    eye.magnify(is / was);
  } else eye.swing((now.x - before.x) * RADIANS_A_PIXEL, (now.y - before.y) * RADIANS_A_PIXEL);
  repaint();
});

canvas.addEventListener("pointerup", (event) => {
  if (fingers.delete(event.pointerId) && dragged < SLIP) choose(under(event));
});
canvas.addEventListener("pointercancel", (event) => fingers.delete(event.pointerId));
canvas.addEventListener("pointerleave", () => point(-1));
canvas.addEventListener("dblclick", () => {
  deeds.Enter?.();
  repaint();
});

// The wheel scrolls the page as usual, until the picture has been clicked.
canvas.addEventListener(
  "wheel",
  (event) => {
    if (document.activeElement !== canvas && !event.ctrlKey) return;
    event.preventDefault();
    eye.magnify(Math.exp(-Math.max(-100, Math.min(100, event.deltaY)) / 400));
    repaint();
  },
  { passive: false },
);

byId("sky-spin").hidden = prefersStillness();
new ResizeObserver(repaint).observe(canvas);
matchMedia("(prefers-color-scheme: dark)").addEventListener("change", repaint);
