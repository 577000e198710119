// The keyboard. The table's Help lists these keys.

import { byId, html } from "./dom.js";

/** @typedef {import("./table.js").Table} Table */

/** @type {Record<string, [number, number]>} */
const ARROWS = { ArrowUp: [0, -1], ArrowDown: [0, 1], ArrowLeft: [-1, 0], ArrowRight: [1, 0] };

/** Keys that stand for a button, by its id. @type {Record<string, string>} */
const BUTTONS = {
  n: "next",
  u: "undo",
  b: "delegate",
  s: "skip",
  f: "submit",
  t: "show-text",
  "?": "show-help",
  "+": "zoom-in",
  "=": "zoom-in",
  "-": "zoom-out",
  0: "zoom-fit",
};

/** Put the game's own keys in the Help, in place of the usual ones. @param {[string, string][]} keys */
export function listKeys(keys) {
  const rows = keys.map(([key, does]) =>
    html("tr", {}, html("td", {}, html("kbd", {}, key)), html("td", {}, does)),
  );
  if (rows.length) byId("own-keys").replaceChildren(...rows);
}

/** @param {Table} table @param {KeyboardEvent} event */
export function onKey(table, event) {
  if (event.ctrlKey || event.metaKey || event.altKey || document.querySelector("dialog[open]"))
    return;
  const key = event.key.length === 1 ? event.key.toLowerCase() : event.key;
  const typing =
    event.target instanceof Element && event.target.matches("#typed-action, .entry > *");
  if (typing && key === "Enter" && event.target instanceof HTMLInputElement) return table.submit();
  if (key === "Escape") {
    byId("menu", HTMLDetailsElement).open = false;
    if (typing) byId("board").focus();
    else table.cancel();
    return;
  }
  const command =
    !typing &&
    ((event.target === byId("board") && onBoard(table, key, event.shiftKey)) ||
      anywhere(table, key));
  if (!command) return;
  event.preventDefault();
  // A held key must not run through several phases.
  if (!event.repeat || key in ARROWS || "+=-ln".includes(key)) command();
}

/** @param {Table} table @param {string} key @param {boolean} shifted */
function onBoard(table, key, shifted) {
  const { board, replay } = table;
  const arrow = ARROWS[key];
  if (arrow && replay.open && arrow[0]) return () => replay.step(arrow[0]);
  if (arrow) return () => table.moveCursor(board.cellTowards(...arrow));
  if (key !== "Enter" && key !== " ") return undefined;
  return () => board.cursor && table.click(board.spotsAt(board.cursor), shifted);
}

/** @param {Table} table @param {string} key */
function anywhere(table, key) {
  const { chooser } = table;
  const button = chooser.choices.find((choice) => choice.key === key)?.button;
  if (button) return () => table.press(button);
  const id = BUTTONS[key];
  if (id) return () => document.getElementById(id)?.click();
  if (key === "/") return () => byId("typed-action").focus();
  if (key === "h") return () => (table.advice.action ? table.takeHint() : table.askForHint());
  if (key === "r") return () => table.toggleOverlays();
  if (key === "l") return () => toNextLit(table);
  if (key !== "m" || !table.live) return undefined;
  return () => {
    const { modes, mode } = chooser;
    chooser.setMode(modes[(modes.indexOf(mode) + 1) % modes.length] ?? "");
    table.refresh();
  };
}

/** Hexes from which something can be hit come first. @param {Table} table */
function toNextLit(table) {
  const { board } = table;
  const lit = [...table.chooser.lit].sort(
    (a, b) => Number(b[1] === "strike") - Number(a[1] === "strike"),
  );
  const cells = [
    ...new Set(
      lit.flatMap(([spot]) => board.spotsAt(spot).filter((id) => id in board.chart.cells)),
    ),
  ];
  const next = cells[(cells.indexOf(board.cursor) + 1) % cells.length];
  if (next) table.moveCursor(next);
}
