// The log of what has happened, turn by turn.

import { html } from "./dom.js";
import { isRound, toll } from "./round.js";

export class Log {
  /** @type {Entry[]} */ entries = [];
  /** Whose eyes read it. @type {string | null} */ seat = null;
  #replaying = false;

  /** @param {HTMLElement} element */
  constructor(element) {
    this.element = element;
    // The dock above grows and shrinks, and must not push the latest lines out of sight.
    new ResizeObserver(() => this.#replaying || this.point(null)).observe(element);
  }

  /** Forget whatever came after a version. @param {number} version */
  cutBack(version) {
    this.entries = this.entries.filter((entry) => entry.version <= version);
    for (const line of this.element.querySelectorAll("[data-version]")) {
      if (Number(line.getAttribute("data-version")) > version) line.remove();
    }
  }

  /** @param {Entry[]} entries @param {string[]} seats */
  add(entries, seats) {
    for (const entry of entries) {
      const shared = {
        "data-version": entry.version,
        class: `side-${seats.indexOf(entry.seat ?? "")}`,
      };
      const last = this.entries.at(-1);
      const repeats =
        entry.reason === last?.reason && entry.turn === last.turn && !/\d/.test(entry.reason);
      this.entries.push(entry);
      if (!entry.reason && !entry.events.length) continue;
      if (entry.turn !== [...this.element.querySelectorAll("h3")].at(-1)?.textContent)
        this.element.append(html("h3", shared, entry.turn));
      this.element.append(
        html(
          "div",
          shared,
          entry.reason && !repeats && html("p", { class: "reason" }, entry.reason),
          ...ownLast(entry.events, this.seat).map((event) =>
            html("p", { class: style(event, entry, seats) }, ...inParts(event)),
          ),
        ),
      );
    }
    if (entries.length) this.element.scrollTop = this.element.scrollHeight;
  }

  /** Mark the step that a replay is showing, or none. @param {number | null} version */
  point(version) {
    this.#replaying = version !== null;
    this.element.querySelector(".now")?.classList.remove("now");
    const line = this.element.querySelector(`div[data-version="${version}"]`);
    if (!version) this.element.scrollTop = version === null ? this.element.scrollHeight : 0;
    if (!(line instanceof HTMLElement)) return;
    line.classList.add("now");
    this.element.scrollTop = line.offsetTop - this.element.clientHeight / 2;
  }

  /** Whether a seat has yet to act; or, for a spectator, everybody. @param {string | null} seat */
  isOpening(seat) {
    return !this.entries.some((entry) => !seat || entry.seat === seat);
  }

  /** The paths taken in the last turn of anybody else. @param {string | null} seat */
  lastTrails(seat) {
    const turn = this.entries.findLast((entry) => entry.seat !== seat)?.turn;
    return this.entries
      .filter((entry) => entry.turn === turn && entry.seat !== seat)
      .flatMap((entry) =>
        entry.events.flatMap((event) => (event.path && event.trail !== false ? [event.path] : [])),
      );
  }
}

/**
 * When secret orders come out, one step tells of every side, and each line has its own colour.
 * @param {GameEvent} event @param {Entry} entry @param {string[]} seats
 */
function style({ effect, kind, side, ship }, entry, seats) {
  const isShared =
    isRound(entry) || new Set(entry.events.flatMap((each) => each.side ?? [])).size > 1;
  // A piece with orders and no seat belongs to the side that the rules play, which is listed last.
  const owner = side ?? (ship && seats.at(-1));
  const colour = owner ? `side-${seats.indexOf(owner)}` : "no-side";
  // Games name their own events, so without a prefix one could take on any style of the page.
  return isShared ? `is-${kind} is-${effect ?? kind} ${colour}` : `is-${effect ?? kind}`;
}

/**
 * The log scrolls to its end, so among all sides' orders the reader's own go last.
 * @param {GameEvent[]} events @param {string | null} seat
 */
function ownLast(events, seat) {
  const orders = events.filter((event) => "succeeded" in event);
  const own = orders.filter((event) => event.side === seat);
  const rest = events.filter((event) => !orders.includes(event));
  return [...orders.filter((event) => !own.includes(event)), ...own, ...rest];
}

/** The dice that a sentence ends with are set apart from it. @param {GameEvent} event */
function inParts({ text }) {
  const [said = "", dice] = text.split(/ (?=Dice: )/);
  return [...unbroken(said), dice && " ", dice && html("small", {}, dice)];
}

/** Odds such as 2-1 must not be split over two lines. @param {string} text */
function unbroken(text) {
  return text.split(/(\d+-\d+)/).map((part, n) => (n % 2 ? html("span", {}, part) : part));
}

/** What a step's blows came to. @param {Entry} entry */
export function results(entry) {
  const blows = entry.events.filter((event) => event.flash);
  if (isRound(entry)) return toll(entry.events);
  return blows.length > 1 ? blows.map((event) => event.flash).join(" · ") : (blows[0]?.text ?? "");
}

/** Whether a step carried out secret orders. @param {Entry} [entry] @returns {entry is Entry} */
export const isResults = (entry) => Boolean(entry?.events.some((event) => "succeeded" in event));

/** One step in a line or two. @param {Entry | undefined} entry @param {string | null} seat */
export function narrate(entry, seat) {
  if (entry && isRound(entry)) return results(entry);
  const all = entry?.events ?? [];
  const orders = all.filter((event) => "succeeded" in event);
  if (orders.length) {
    const failed = orders.filter((event) => !event.succeeded);
    const own = failed.filter((event) => event.side === seat).length;
    const changes = all.filter((event) => event.side === seat && !orders.includes(event));
    const tally = `Orders: ${orders.length}. Failed: ${failed.length}${own ? `, ${own} of them yours` : ""}.`;
    return [tally, ...changes.map((event) => event.text)].join(" ");
  }
  const told = all.map((event) => event.text);
  const events = told.length > 2 ? [told[0], `And ${told.length - 1} more.`] : told;
  return [entry?.reason && `${entry.reason}.`, ...events].filter(Boolean).join(" ");
}
