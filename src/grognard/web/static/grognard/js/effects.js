// Animating events: counters slide, shots fly, and results rise from where they land.

import { prefersStillness, svg } from "./dom.js";

const STEP_MS = 110;
const LUNGE = 16;
const SHOT_MS = 260;
const FLASH_MS = 1500;
const VOLLEY_GAP_MS = 330;
const LONGEST_VOLLEY_MS = 2600;

/** @typedef {import("./board.js").Board} Board */

/**
 * Play one step's events over the frame that it led to.
 * @param {Board} board
 * @param {GameEvent[]} events
 * @returns {number} How long they take to make their point, in milliseconds.
 */
export function animate(board, events) {
  const blows = events.filter((event) => event.at);
  const gap = Math.min(VOLLEY_GAP_MS, LONGEST_VOLLEY_MS / blows.length);
  let total = 0;
  for (const event of events) {
    const start = Math.max(0, blows.indexOf(event)) * gap;
    lunge(board, event, start);
    const landing = start + slide(board, event) + shoot(board, event, start);
    if (event.at && event.flash)
      flash(board, event, landing, blows.length > 1 ? blows.indexOf(event) : -1);
    total = Math.max(total, landing + (event.flash ? FLASH_MS / 2 : 0));
  }
  return total;
}

/** @param {Board} board @param {GameEvent} event */
function slide(board, { path = [], side, ships }) {
  const points = board.points(path);
  const end = points.at(-1);
  const piece = board.pieces.findLast((each) => each.cell === path.at(-1) && each.seat === side);
  if (!end || !piece || points.length < 2 || prefersStillness()) return 0;
  const duration = STEP_MS * points.length;
  for (const id of ships ?? [piece.id]) {
    drawn(board, id)?.animate(
      points.map(({ x, y }) => ({ translate: `${x - end.x}px ${y - end.y}px` })),
      { duration, easing: "ease-in-out" },
    );
  }
  return duration;
}

/** A figure that attacks throws its weight that way. @param {Board} board @param {GameEvent} event @param {number} delay */
function lunge(board, { sources = [], at = "", side }, delay) {
  const [from, to] = board.points([...sources.slice(0, 1), at]);
  if (!from || !to || prefersStillness()) return;
  const share = LUNGE / (Math.hypot(to.x - from.x, to.y - from.y) || Infinity);
  const thrust = `${(to.x - from.x) * share}px ${(to.y - from.y) * share}px`;
  const piece = board.pieces.findLast((each) => each.cell === sources[0] && each.seat === side);
  const element = piece && drawn(board, piece.id);
  if (element?.querySelector(".figure"))
    element.animate({ translate: ["0 0", thrust, "0 0"] }, { duration: SHOT_MS * 1.4, delay });
}

/** @param {Board} board @param {string} id */
function drawn(board, id) {
  return board.layers.pieces.querySelector(`[data-spot="${CSS.escape(id)}"]`);
}

/** Write a piece's order under it: what its sentence says, up to the first comma. @param {Board} board @param {GameEvent} event */
export function tag(board, { ship = "", text }) {
  const [point] = board.points([ship]);
  if (!point || !text.startsWith(`${ship} `)) return;
  const words =
    text
      .slice(ship.length + 1)
      .split(/[,.]/)[0]
      ?.split(" ") ?? [];
  const lines = [words[0], words.slice(1).join(" ")];
  for (const [n, line] of lines.entries())
    board.layers.tags.append(svg("text", { x: point.x, y: point.y + 36 + 11 * n }, line));
}

/** The result of the shots that are on their way. A piece that it kills fades. @param {Board} board @param {GameEvent} event */
export function strike(board, event) {
  flash(board, event, prefersStillness() || event.effect === "kill" ? 0 : SHOT_MS, -1);
  if (event.effect === "kill") drawn(board, event.at ?? "")?.classList.add("fallen");
}

/** @param {Board} board @param {GameEvent} event @param {number} delay */
export function shoot(board, { sources = [], at = "", weapon = "" }, delay) {
  const [target] = board.points([at]);
  if (!target || !sources.length || prefersStillness()) return 0;
  for (const { x, y } of board.points(sources)) {
    const line = svg("line", {
      class: `tracer ${weapon}`,
      x1: x,
      y1: y,
      x2: target.x,
      y2: target.y,
      pathLength: 1,
    });
    const frames = [
      { strokeDashoffset: 0.4, opacity: 1 },
      { strokeDashoffset: -1, opacity: 1 },
    ];
    play(board, line, frames, { duration: SHOT_MS * (weapon ? 2.4 : 1.4), delay });
  }
  return SHOT_MS;
}

/** @param {Board} board @param {GameEvent} event @param {number} delay @param {number} place */
function flash(board, { at = "", flash = "", effect = "miss" }, delay, place) {
  const [point] = board.points([at]);
  if (!point) return;
  const still = prefersStillness();
  if (effect !== "miss" && !still) {
    const burst = svg("circle", {
      class: "burst",
      cx: point.x,
      cy: point.y,
      r: effect === "kill" ? 38 : 24,
    });
    play(
      board,
      burst,
      [
        { scale: 0.2, opacity: 0.95 },
        { scale: 1, opacity: 0 },
      ],
      { duration: 600, delay },
    );
  }
  // The results of a volley take turns left and right, so that each can be read.
  const x = point.x + (place < 0 ? 0 : place % 2 ? 62 : -62);
  const isTold = board.element.classList.contains("revealing");
  const label = svg(
    "text",
    {
      class: `flash ${effect}`,
      x,
      y: point.y - (point.y < 140 && !isTold ? -62 : isTold ? -4 : 22),
    },
    flash,
  );
  const frames = [
    { opacity: 1, translate: "0 0" },
    { opacity: 1, offset: 0.7 },
    { opacity: 0, translate: still ? "0 0" : "0 -42px" },
  ];
  play(board, label, frames, { duration: FLASH_MS, delay });
}

/** @param {Board} board @param {SVGElement} element @param {Keyframe[]} frames @param {KeyframeAnimationOptions} timing */
function play(board, element, frames, timing) {
  board.layers.effects.append(element);
  element.animate(frames, timing).onfinish = () => element.remove();
}
