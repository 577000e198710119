// Stepping back and forth through the game so far.

import { byId } from "./dom.js";
import { isResults } from "./log.js";

export class Replay {
  open = false;
  #slider = byId("replay-at", HTMLInputElement);
  #timer = 0;
  #playing = false;

  /**
   * @param {import("./stage.js").Stage} stage
   * @param {() => void} onClose
   * @param {(error: unknown) => void} onError
   */
  constructor(stage, onClose, onError) {
    this.stage = stage;
    this.onClose = onClose;
    this.onError = onError;
    this.#slider.addEventListener("input", () => this.step(0));
    byId("replay-back").addEventListener("click", () => this.step(-1));
    byId("replay-on").addEventListener("click", () => this.step(1));
    byId("replay-close").addEventListener("click", () => this.close());
    byId("replay-play").addEventListener("click", () => {
      this.#setPlaying(!this.#playing);
      if (this.#playing) this.#go(this.#slider.value === this.#slider.max ? 0 : this.#neighbour(1));
    });
  }

  /** The steps at which secret orders were carried out: in such a game, its history. */
  get #turns() {
    return this.stage.log.entries.filter(isResults).map((entry) => entry.version);
  }

  /** @param {number} latest @param {number} [at] By default the start, or the latest results. */
  begin(latest, at = this.#turns.at(-1) ?? 0) {
    this.open = true;
    this.#slider.max = String(latest);
    byId("replay").hidden = false;
    this.#slider.focus();
    this.#go(Math.min(at, latest));
  }

  close() {
    this.#setPlaying(false);
    this.open = false;
    byId("replay").hidden = true;
    this.stage.log.point(null);
    this.onClose();
  }

  /** @param {number} direction */
  step(direction) {
    this.#setPlaying(false);
    this.#go(this.#neighbour(direction));
  }

  /** The next version that way at which anything happened. @param {number} direction */
  #neighbour(direction) {
    let version = this.#slider.valueAsNumber + direction;
    const [entries, turns] = [this.stage.log.entries, this.#turns];
    const isWorthSeeing = () =>
      turns.length ? turns.includes(version) : entries[version - 1]?.events.length;
    while (direction && entries[version - 1] && !isWorthSeeing()) version += direction;
    return Math.max(0, Math.min(Number(this.#slider.max), version));
  }

  /** @param {boolean} playing */
  #setPlaying(playing) {
    clearTimeout(this.#timer);
    this.#playing = playing;
    byId("replay-play").textContent = playing ? "Pause" : "Play";
  }

  /** @param {number} version */
  async #go(version) {
    const latest = Number(this.#slider.max);
    this.#slider.valueAsNumber = version;
    const frame = await this.stage.frameAt(version, latest).catch(this.onError);
    const isWanted = () => this.open && this.#slider.valueAsNumber === version;
    if (!frame || !isWanted()) return;
    const entry = this.stage.log.entries[version - 1];
    this.stage.log.point(version);
    if (!(await this.stage.reveal(entry, latest, isWanted).catch(this.onError))) return;
    const length = this.stage.enact(frame, entry);
    const told = byId("prompt").textContent;
    const turn = this.#turns.indexOf(version) + 1;
    const place = turn ? `Turn ${turn} of ${this.#turns.length}` : `Step ${version} of ${latest}`;
    this.stage.say(version ? `${place}. ${told}` : "The start of the game.");
    if (!this.#playing) return;
    if (version === latest) this.#setPlaying(false);
    else this.#timer = setTimeout(() => this.#go(this.#neighbour(1)), length);
  }
}
