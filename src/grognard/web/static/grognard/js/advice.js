// A hint: what a bot would do in the player's place, in words and on the board.

import { byId } from "./dom.js";

export class Advice {
  /** The action advised, while it is on show. */
  action = "";

  /** @param {import("./board.js").Board} board */
  constructor(board) {
    this.board = board;
  }

  /** @param {Hint} hint */
  show({ action, reason, preview }) {
    const chances = Object.entries(preview.chances ?? {}).map(
      ([result, chance]) => `${Math.round(100 * chance)}% ${result}`,
    );
    const odds = chances.length ? `${chances.join(", ")}.` : "";
    this.#write(action, reason && `${reason.replace(/\.$/, "")}.`, `${preview.text} ${odds}`);
    const paths = preview.paths ?? [];
    this.board.trace("advice", paths);
    const [end] = this.board.points(paths[0]?.slice(-1) ?? []);
    if (end) this.board.camera.reveal(end);
    byId("advice").scrollIntoView({ block: "nearest" });
  }

  clear() {
    if (byId("advice").contains(document.activeElement))
      byId("board").focus({ preventScroll: true });
    this.#write("", "", "");
    this.board.trace("advice", []);
  }

  /** @param {string} action @param {string} reason @param {string} outlook */
  #write(action, reason, outlook) {
    this.action = action;
    byId("advice").hidden = !action;
    byId("advice-action").textContent = action;
    byId("advice-reason").textContent = reason;
    byId("advice-outlook").textContent = outlook;
  }
}
