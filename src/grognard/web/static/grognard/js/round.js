// A round of secret combat orders, told in beats: the orders come out, and then the fire on each target.

import { byId, html } from "./dom.js";
import { shoot, strike, tag } from "./effects.js";

const REVEAL_MS = 1100;
const BEAT_MS = 900;
const LINE_MS = 350;
const LONGEST_ROUND_MS = 9000;
const MOST_LINES = 4;
const MOST_RESULTS = 8;

/** @param {Entry} [entry] */
export const isRound = (entry) =>
  Boolean(entry?.events.some((event) => event.ship || event.weapon));

/** What a round came to, target by target. @param {GameEvent[]} events */
export function toll(events) {
  const harm = events.filter((event) => event.flash && event.effect !== "miss");
  const told = [...new Set(harm.map((event) => event.at))].map((at) => {
    const own = harm.filter((event) => event.at === at);
    const lost = own.flatMap((event) => event.lost ?? []).length;
    return `${at}: ${lost ? `${lost} lost` : own.at(-1)?.flash}`;
  });
  const more = told.length > MOST_RESULTS ? ["more in the log"] : [];
  return [...told.slice(0, MOST_RESULTS), ...more].join(" · ") || "No damage on either side.";
}

/** The events as they are shown together. A beat ends with its result. @param {GameEvent[]} events */
function beatsOf(events) {
  /** @type {GameEvent[][]} */
  const beats = [];
  for (const event of events) {
    const [beat, last] = [beats.at(-1), beats.at(-1)?.at(-1)];
    if (!event.ship && !event.sources && !event.flash) continue;
    const joins = event.ship ? last?.ship : last && !last.ship && !last.flash;
    if (beat && joins) beat.push(event);
    else beats.push([event]);
  }
  return beats;
}

/**
 * Play a round over the frame that it began from, in which everybody who fought is still there.
 * @param {import("./board.js").Board} board
 * @param {GameEvent[]} events
 * @param {(ms: number) => Promise<boolean>} pause It answers whether to go on.
 */
export async function playRound(board, events, pause) {
  const beats = beatsOf(events);
  const length = (/** @type {GameEvent[]} */ beat) =>
    beat[0]?.ship ? REVEAL_MS : BEAT_MS + LINE_MS * Math.min(MOST_LINES, beat.length);
  const haste = Math.min(1, LONGEST_ROUND_MS / beats.reduce((sum, beat) => sum + length(beat), 0));
  board.element.classList.add("revealing");
  for (const beat of beats) {
    caption(beat);
    for (const event of beat) {
      if (event.ship) tag(board, event);
      shoot(board, event, 0);
      if (event.flash) strike(board, event);
    }
    if (!(await pause(length(beat) * haste))) return;
  }
}

/** @param {import("./board.js").Board} board */
export function clearRound(board) {
  board.element.classList.remove("revealing");
  board.layers.tags.replaceChildren();
  byId("caption").replaceChildren();
}

/** Where there are too many shots to tell, misses are the first to be left to the log. @param {GameEvent[]} beat */
function caption(beat) {
  const shots = beat.slice(0, -1);
  const isLong = beat.length > MOST_LINES;
  const told = isLong
    ? shots.filter((shot) => shot.kind !== "miss").slice(0, MOST_LINES - 2)
    : shots;
  const rest = shots.length - told.length;
  const more = `${rest} ${told.length ? "more " : ""}shots are in the log.`;
  const texts = [...told.map((shot) => shot.text), isLong && more, beat.at(-1)?.text];
  const lines = beat[0]?.ship ? ["The orders are revealed."] : texts.filter(Boolean);
  byId("caption").replaceChildren(...lines.map((text) => html("p", {}, text)));
}
