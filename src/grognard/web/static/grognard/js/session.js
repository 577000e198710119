// Keeping in step with the server: sending changes, letting the bots move, and watching for news.

import { get, post, Refusal } from "./api.js";
import { drawCurtain } from "./curtain.js";
import { byId } from "./dom.js";
import { animate } from "./effects.js";
import { isRound } from "./round.js";

const POLL_MS = 3000;
const BOT_POLL_MS = 700;
const IDLE_POLL_MS = 20000;
const IDLE_AFTER_MS = 60000;
const MOST_STEPS_MISSED = 40;

/**
 * @typedef {object} SessionHandlers
 * @property {() => void} watching The bots have the table.
 * @property {(last?: Choice) => void} settled The present is on show, and it is a person's move or over.
 * @property {(sitting: Sitting) => void} informed There is news, but none that disturbs a half-made move.
 * @property {(error: unknown) => void} failed
 * @property {() => boolean} isAway Whether the player is looking at something other than the present.
 */

export class Session {
  /** @type {Sitting | null} */ sitting = null;
  busy = false;
  #changedAt = Date.now();
  #offline = false;
  #pollTimer = 0;
  /** A change to make as soon as the bots pause. @type {[string, object] | null} */
  #interruption = null;

  /** @param {import("./stage.js").Stage} stage @param {SessionHandlers} on */
  constructor(stage, on) {
    this.stage = stage;
    this.on = on;
  }

  get #seen() {
    return { seat: this.sitting?.seat ?? null, version: this.sitting?.version ?? 0 };
  }

  async open() {
    await this.#run(() => this.#look());
    document.addEventListener("visibilitychange", () => document.hidden || this.#checkForNews());
  }

  /**
   * @param {string} path
   * @param {object} body
   * @param {Choice} [choice]
   * @returns {Promise<boolean>} Whether it was accepted.
   */
  async send(path, body = {}, choice = undefined) {
    const request = () => post(path, { ...this.#seen, ...body });
    const before = this.sitting;
    if (this.busy) return false;
    if (await this.#run(request, choice)) return true;
    return isSameDraft(before, this.sitting) && !this.busy && this.#run(request, choice);
  }

  /** The next player has come to the screen, so his seat may now be fetched. */
  arrive() {
    const seat = this.sitting?.next_seat;
    if (seat && !this.busy) this.#run(() => get("sitting", { seat }));
  }

  /** @returns {Promise<Hint>} */
  hint() {
    return post("hint", this.#seen);
  }

  /** @param {string} path @param {object} body */
  interrupt(path, body) {
    if (!this.busy) return this.send(path, body);
    this.#interruption = [path, body];
    return this.stage.skip();
  }

  /** @param {string} action @returns {Promise<Preview>} */
  preview(action) {
    return post("preview", { ...this.#seen, action });
  }

  /** @param {string} [etag] @returns {Promise<Sitting>} */
  #look(etag) {
    return get("sitting", { seat: this.#seen.seat, since: this.#seen.version }, etag);
  }

  /** @param {() => Promise<Sitting>} request @param {Choice} [choice] */
  async #run(request, choice) {
    this.#setBusy(true);
    let accepted = false;
    /** @type {unknown} */
    let failure = null;
    try {
      const answer = await request().catch((error) => {
        if (!(error instanceof Refusal && error.status === 409)) throw error;
        failure = "The game had moved on. Here is how it stands now.";
        return this.#look();
      });
      accepted = !failure;
      await this.#take(answer);
      await this.#carryOn(accepted ? choice : undefined);
      this.on.settled(choice);
    } catch (error) {
      failure = error;
    }
    this.#offline = failure instanceof Refusal && failure.status === 0;
    const interruption = this.#interruption;
    this.#interruption = null;
    this.stage.skipping = false;
    this.#setBusy(false);
    this.#poll();
    if (failure) this.on.failed(failure);
    else if (interruption && !this.sitting?.outcome) await this.send(...interruption);
    return accepted;
  }

  /**
   * Go on until a person has something to decide. At a club the worker moves the bots, and every
   * move is a player's own.
   * @param {Choice} [choice] What the player has just done.
   */
  async #carryOn(choice) {
    let last = choice;
    while (this.sitting && !this.sitting.club) {
      const formality = last && formalityIn(this.sitting, last);
      last = formality || last;
      if (!formality && !this.sitting.bots_to_move) return;
      this.on.watching();
      if (formality) await this.stage.linger();
      const next = formality ? ["actions", { action: formality.action }] : ["advance", {}];
      const [path, body] = this.#interruption ?? /** @type {[string, object]} */ (next);
      this.#interruption = null;
      await this.#take(await post(path, { ...this.#seen, ...body }));
    }
  }

  /** @param {Sitting} sitting */
  async #take(sitting) {
    const { stage } = this;
    const arriving = Boolean(sitting.seat && sitting.seat === this.sitting?.next_seat);
    const seen = this.#alreadySeen(sitting, arriving);
    const news = sitting.log.filter((entry) => entry.version > seen);
    await stage.prepare(sitting);
    stage.log.cutBack(sitting.since);
    stage.log.add(sitting.log.slice(0, sitting.log.length - news.length), sitting.seats);
    drawCurtain(sitting);
    const byOthers = (/** @type {Entry} */ { seat, events }) =>
      sitting.club && seat && seat !== sitting.seat && events.length;
    if (news.some((entry) => entry.by || arriving || isRound(entry) || byOthers(entry))) {
      this.on.watching();
      await stage.playOut(news);
      stage.show(sitting.frame, true);
    } else {
      stage.log.add(news, sitting.seats);
      stage.show(sitting.frame);
      const length = news.length === 1 ? animate(stage.board, news[0]?.events ?? []) : 0;
      if (length && sitting.bots_to_move) await stage.pause(length); // or their frame would cut it off
    }
    this.sitting = sitting;
    this.#changedAt = Date.now();
  }

  /**
   * The version up to which the log is old, and is not to be played out. Whoever comes to the screen
   * is shown what happened while he was away.
   * @param {Sitting} sitting
   * @param {boolean} arriving
   */
  #alreadySeen({ seat, secrets, version, seen, since, log }, arriving) {
    const before = this.sitting;
    if (!before) return Math.max(seen, version - MOST_STEPS_MISSED);
    if (arriving) {
      // If his own Ready brought on a round, the curtain fell before he could see it.
      const last = log.findLast((entry) => entry.seat === seat);
      return last ? last.version - Number(isRound(last)) : version;
    }
    // A log that is sent afresh is another seat's, whose versions are not counted alike.
    const isAfresh = Boolean(before.seat && before.version && !since && seat);
    const lookedElsewhere = before.seat !== seat && (secrets || before.secrets || isAfresh);
    return lookedElsewhere ? version : before.version;
  }

  /** @param {boolean} busy */
  #setBusy(busy) {
    this.busy = busy;
    byId("table").setAttribute("aria-busy", String(busy));
  }

  #poll() {
    const idle = !this.#offline && Date.now() - this.#changedAt > IDLE_AFTER_MS;
    const busy = this.sitting?.bots_to_move ? BOT_POLL_MS : POLL_MS;
    clearTimeout(this.#pollTimer);
    this.#pollTimer = setTimeout(
      async () => {
        if (!document.hidden) await this.#checkForNews();
        this.#poll();
      },
      idle ? IDLE_POLL_MS : busy,
    );
  }

  async #checkForNews() {
    const before = this.sitting;
    if (this.busy || this.on.isAway()) return;
    const news = await this.#look(this.#offline ? undefined : before?.tag).catch((error) => {
      // The seat has been lost, or the player signed out: the page itself knows where to go.
      if (before && (error.status === 401 || error.status === 403)) location.reload();
      return null;
    });
    if (!news || this.busy || this.on.isAway() || this.sitting !== before) return;
    if (before && !this.#offline && isSamePlay(before, news)) {
      this.sitting = news;
      this.on.informed(news);
    } else await this.#run(async () => news);
  }
}

/**
 * The end of a phase in which nothing is left to do. It waits for its click if the player might
 * rather take a move back, or if the screen would pass to somebody else before he has read it.
 * @param {Sitting} sitting @param {Choice} last
 */
function formalityIn({ choices, can_undo, secrets, seats, bots }, last) {
  const mayRepent = can_undo && last.key !== "e";
  const wouldPass = secrets && seats.filter((seat) => !(seat in bots)).length > 1;
  return choices.length === 1 && choices[0]?.formality && !mayRepent && !wouldPass && choices[0];
}

/** @param {Sitting} one @param {Sitting} other */
function isSamePlay(one, other) {
  const play = (/** @type {Sitting} */ { seat, next_seat, version, prompt, choices }) =>
    JSON.stringify([seat, next_seat, version, prompt, choices]);
  return play(one) === play(other);
}

/**
 * Whether only an announcement came between two sittings, which is no reason to drop a secret order.
 * @param {Sitting | null} before @param {Sitting | null} after
 */
function isSameDraft(before, after) {
  if (!before?.simultaneous || !after || after.version <= before.version) return false;
  return after.frame.svg === before.frame.svg && after.frame.title === before.frame.title;
}
