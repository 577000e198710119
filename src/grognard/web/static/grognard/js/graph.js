// A small line graph on a panel, with each line labelled at its end.

import { svg } from "./dom.js";

const [LEFT, RIGHT, TOP, BOTTOM] = [22, 205, 10, 132];
const LABEL_WIDTH = 12;

/** @param {GraphWidget} widget @param {string[]} seats */
export function graph({ moments, lines }, seats) {
  const highest = Math.max(1, ...lines.flatMap((line) => line.values));
  const step = highest > 12 ? 5 : 2;
  const ceiling = step * Math.ceil(highest / step);
  const x = (/** @type {number} */ n) => LEFT + ((RIGHT - LEFT) * n) / (moments.length - 1);
  const y = (/** @type {number} */ value) => BOTTOM - ((BOTTOM - TOP) * value) / ceiling;
  const grid = Array.from({ length: ceiling / step + 1 }, (_, n) => n * step).flatMap((value) => [
    svg("line", { x1: LEFT, x2: RIGHT, y1: y(value), y2: y(value) }),
    svg("text", { x: LEFT - 5, y: y(value) + 4, "text-anchor": "end" }, String(value)),
  ]);
  /** Labels that would touch stand side by side. @type {Point[]} */
  const labels = [];
  const drawn = lines.map(({ seat, label, values }) => {
    const at = { x: RIGHT + 5, y: y(values.at(-1) ?? 0) + 4 };
    while (labels.some((each) => each.x === at.x && Math.abs(each.y - at.y) < 10))
      at.x += LABEL_WIDTH;
    labels.push(at);
    const points = values.map((value, n) => `${x(n)},${y(value)}`).join(" ");
    const style = { class: `side-${seats.indexOf(seat)}` };
    return svg("g", style, svg("polyline", { points }), svg("text", at, label));
  });
  const width = Math.max(250, ...labels.map((at) => at.x + LABEL_WIDTH));
  const told = lines.map(({ seat, values }) => `${seat}: ${values.join(", ")}`).join(". ");
  return svg(
    "svg",
    { class: "graph", viewBox: `0 0 ${width} 150`, role: "img", "aria-label": told },
    ...grid,
    svg("text", { x: LEFT, y: BOTTOM + 15 }, moments[0]),
    svg("text", { x: RIGHT, y: BOTTOM + 15, "text-anchor": "end" }, moments.at(-1)),
    ...drawn,
  );
}
