// Showing frames: the present, a bot's turn step by step, or any moment of a replay.

import { get } from "./api.js";
import { Board } from "./board.js";
import { byId } from "./dom.js";
import { animate } from "./effects.js";
import { isResults, Log, narrate, results } from "./log.js";
import { clearRound, isRound, playRound, readingTime } from "./round.js";
import { Sheets } from "./sheets.js";

const FRAMES_AT_ONCE = 30;
const READING_MS = 550;
const BUSY_TURN = 14;

export class Stage {
  board = new Board(byId("board"));
  log = new Log(byId("log"));
  /** @type {string[]} */ seats = [];
  /** @type {string | null} */ #seat = null;
  /** @type {Map<number, Frame>} */ #frames = new Map();
  /** @type {Map<string, Chart>} */ #charts = new Map();
  /** Counts the frames shown, so that a round being played knows when it has been left. */
  #showing = 0;
  #secrets = false;
  #title = "";
  #wake = () => {};
  /** Set to rush through the bots' turns, until a person is next to move. */
  skipping = false;

  /** @param {(spot: string) => void} onTrackClick */
  constructor(onTrackClick) {
    this.sheets = new Sheets(byId("sheets"), onTrackClick);
  }

  /** @param {Sitting} sitting */
  async prepare({ seat, secrets, frame, version }) {
    // The past looks different from another seat, and again once the secrets are out.
    if (seat !== this.#seat || secrets !== this.#secrets) this.#frames.clear();
    if (seat !== this.#seat && secrets) {
      this.board.layers.effects.replaceChildren();
      this.board.placeCursor("");
    }
    this.#secrets = secrets;
    this.#seat = this.log.seat = seat;
    this.seats = frame.colours;
    await this.#fetchChart(frame, version);
  }

  /** @param {Frame} frame @param {number} version */
  async #fetchChart({ chart }, version) {
    if (!this.#charts.has(chart))
      this.#charts.set(chart, await get("chart", { seat: this.#seat, version }));
  }

  /** @param {Frame} frame @param {boolean} [refocus] After the camera has been following others. */
  show(frame, refocus = false) {
    const chart = this.#charts.get(frame.chart);
    const isAnother = chart && chart !== this.board.chart;
    if (isAnother) this.board.lay(chart);
    this.#showing++;
    clearRound(this.board);
    this.board.show(frame);
    this.sheets.show(frame.panels, this.seats, this.board.chart.icons);
    byId("moment").textContent = frame.title;
    byId("board-text").textContent = frame.text;
    // The camera holds still within a phase, so that nothing shifts between two clicks.
    if (refocus || isAnother || frame.title !== this.#title)
      this.board.camera.follow(frame.focus, !isAnother);
    this.#title = frame.title;
  }

  /** @param {string} text */
  say(text) {
    if (byId("prompt").textContent !== text) byId("prompt").textContent = text;
  }

  /** @param {number} version @param {number} latest @returns {Promise<Frame>} */
  async frameAt(version, latest) {
    if (!this.#frames.has(version)) {
      const first = this.#frames.has(version + 1)
        ? Math.max(0, version - FRAMES_AT_ONCE + 1)
        : version;
      const last = Math.min(latest, first + FRAMES_AT_ONCE - 1);
      const frames = await get("frames", { seat: this.#seat, first, last });
      for (const [at, frame] of Object.entries(frames)) this.#frames.set(Number(at), frame);
    }
    const frame = /** @type {Frame} */ (this.#frames.get(version));
    await this.#fetchChart(frame, version);
    return frame;
  }

  /**
   * If a step is a round of combat, play it over the frame before it.
   * @param {Entry | undefined} entry @param {number} latest
   * @param {() => boolean} isWanted Asked once the frame has come.
   * @returns {Promise<boolean>} False if something else has been shown meanwhile.
   */
  async reveal(entry, latest, isWanted = () => true) {
    if (!entry || !isRound(entry) || this.skipping) return true;
    const before = await this.frameAt(entry.version - 1, latest);
    if (!isWanted()) return false;
    this.show(before);
    this.say("The round is fought.");
    const showing = this.#showing;
    await playRound(this.board, entry.events, async (ms) => {
      await this.pause(ms);
      return showing === this.#showing && !this.skipping;
    });
    return showing === this.#showing;
  }

  /** Show one step with its effects. @param {Frame} frame @param {Entry} [entry] @returns {number} Its length. */
  enact(frame, entry) {
    this.show(frame);
    this.say(narrate(entry, this.#seat));
    if (isResults(entry)) byId("moment").textContent = `After ${entry.turn}`;
    const events = (entry?.events ?? []).filter((event) => !isRound(entry) || event.path);
    const [scene] = this.board.points(
      events.flatMap((event) => event.at ?? event.path?.at(-1) ?? []),
    );
    if (scene && !isResults(entry)) this.board.camera.reveal(scene);
    return animate(this.board, events) + READING_MS;
  }

  /** Play steps out one by one, writing each in the log as it happens. @param {Entry[]} entries */
  async playOut(entries) {
    const latest = entries.at(-1)?.version ?? 0;
    const haste = Math.min(1, BUSY_TURN / entries.length);
    for (const [n, entry] of entries.entries()) {
      if (this.skipping) {
        this.log.add(entries.slice(n), this.seats);
        this.say("Skipping ahead.");
        return;
      }
      const frame = entry.events.length ? await this.frameAt(entry.version, latest) : null;
      await this.reveal(entry, latest); // first, or the log would give the ending away
      this.log.add([entry], this.seats);
      if (frame && isRound(entry)) this.enact(frame, entry);
      else if (frame) await this.pause(this.enact(frame, entry) * haste);
    }
  }

  /** Leave the result of the last roll on show for long enough to read it. */
  async linger() {
    const last = this.log.entries.at(-1);
    const result = last && results(last);
    if (!result) return;
    this.say(result);
    await this.pause(readingTime(result));
  }

  skip() {
    this.skipping = true;
    clearRound(this.board);
    this.board.layers.effects.replaceChildren();
    this.#wake();
  }

  /** @param {number} ms @returns {Promise<void>} */
  pause(ms) {
    return new Promise((resolve) => {
      this.#wake = resolve;
      setTimeout(resolve, this.skipping ? 0 : ms);
    });
  }
}
