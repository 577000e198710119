// A round of secret combat orders, told in beats: the orders come out, and then the fire on each target.

import { byId, html } from "./dom.js";
import { shoot, strike, tag } from "./effects.js";

const GLANCE_MS = 700;
const LETTER_MS = 25;
const LONGEST_LINE_MS = 2500;
const SHOT_MS = 350;
// In a round with more beats than this, only their results are told.
const MOST_BEATS = 7;
const MOST_LINES = 4;
const MOST_RESULTS = 8;

/** @param {Entry} [entry] */
export const isRound = (entry) =>
  Boolean(entry?.events.some((event) => event.ship || event.weapon));

/** @param {string} text */
export const readingTime = (text) => Math.min(LONGEST_LINE_MS, GLANCE_MS + LETTER_MS * text.length);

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
  board.element.classList.add("revealing");
  for (const beat of beats) {
    const lines = linesOf(beats.length > MOST_BEATS ? beat.slice(-1) : beat);
    byId("caption").replaceChildren(...lines.map((text) => html("p", {}, text)));
    for (const event of beat) {
      if (event.ship) tag(board, event);
      shoot(board, event, 0);
      if (event.flash) strike(board, event);
    }
    if (!(await pause(readingTime(lines.at(-1) ?? "")))) return;
    if (lines.length > 1 && !(await pause(SHOT_MS * (lines.length - 1)))) return;
  }
}

/** @param {import("./board.js").Board} board */
export function clearRound(board) {
  board.element.classList.remove("revealing");
  board.layers.tags.replaceChildren();
  byId("caption").replaceChildren();
}

/** Where there are too many shots to tell, misses are the first to be left to the log. @param {GameEvent[]} beat */
function linesOf(beat) {
  const shots = beat.slice(0, -1);
  const isLong = beat.length > MOST_LINES;
  const told = isLong
    ? shots.filter((shot) => shot.kind !== "miss").slice(0, MOST_LINES - 2)
    : shots;
  const rest = shots.length - told.length;
  const more = `${rest} ${told.length ? "more " : ""}shots are in the log.`;
  const texts = [...told.map((shot) => shot.text), isLong && more, beat.at(-1)?.text];
  return beat[0]?.ship ? ["The orders are revealed."] : texts.flatMap((text) => text || []);
}
