// Buttons that point to the landmarks which are out of sight, and go there.

import { button, byId, redraw } from "./dom.js";

const ARROWS = "→↘↓↙←↖↑↗";
let shown = "";

/** @param {import("./board.js").Board} board */
export function drawSignposts(board) {
  const { camera, chart, pieces } = board;
  const posts = pieces.flatMap(({ landmark, cell }) => {
    const point = chart.cells[cell];
    if (!landmark || !point || camera.sees(point)) return [];
    const eighths = (Math.atan2(point.y - camera.y, point.x - camera.x) * 4) / Math.PI;
    return { label: `${ARROWS.at(Math.round(eighths))} ${landmark}`, point };
  });
  const now = JSON.stringify(posts);
  if (now === shown) return; // the camera moves many times a second
  shown = now;
  redraw(
    byId("signposts"),
    posts.map(({ label, point }) => button(label, () => camera.visit(point))),
  );
}
