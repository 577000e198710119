// The hand-over screen between two people who share a table and have secrets from each other.

import { byId } from "./dom.js";

/** Behind it lies only what a spectator may see. @param {Sitting} sitting */
export function drawCurtain({ next_seat, seats, sides, frame }) {
  const curtain = byId("curtain");
  const wasDrawn = !curtain.hidden;
  curtain.hidden = !next_seat;
  byId("table").inert = Boolean(next_seat);
  byId("show-replay").hidden = Boolean(next_seat);
  if (!next_seat) {
    if (wasDrawn) byId("board").focus({ preventScroll: true });
    return;
  }
  curtain.className = `curtain side-${seats.indexOf(next_seat)}`;
  byId("curtain-moment").textContent = frame.title;
  byId("curtain-title").textContent = `Pass the screen to ${sides[next_seat]}`;
  byId("arrive").textContent = `I am ${sides[next_seat]}`;
  byId("typed-action", HTMLTextAreaElement).value = "";
  // Not the button, or the last player's Enter could press it.
  if (!wasDrawn) byId("curtain-title").focus();
}
