// Wires the page to the table.

import { byId } from "./dom.js";
import { onKey } from "./keys.js";
import { Table } from "./table.js";

const ZOOM_STEP = 1.3;

const table = new Table();
const { board, session, stage } = table;
const menu = byId("menu", HTMLDetailsElement);

/** @type {Record<string, () => unknown>} */
const buttons = {
  undo: () => table.undo(),
  next: () => table.pickNext(),
  hint: () => table.askForHint(),
  "take-advice": () => table.takeHint(),
  "drop-advice": () => table.advice.clear(),
  arrive: () => session.arrive(),
  delegate: () => table.delegate(),
  "hand-over": () => table.handOver(),
  "take-back-seat": () => session.interrupt("handover", { to_bot: false }),
  resign: () => table.resign(),
  skip: () => session.busy && stage.skip(),
  review: () => table.review(),
  "show-replay": () => table.review(),
  "show-help": () => byId("help", HTMLDialogElement).showModal(),
  "show-text": () => byId("as-text", HTMLDialogElement).showModal(),
  "show-dice": () => byId("dice", HTMLDialogElement).showModal(),
  "zoom-in": () => board.camera.zoom(ZOOM_STEP),
  "zoom-out": () => board.camera.zoom(1 / ZOOM_STEP),
  "zoom-fit": () => board.camera.fit(),
};
for (const [id, command] of Object.entries(buttons)) byId(id).addEventListener("click", command);

byId("export").addEventListener("click", (event) => table.warnOfSecrets(event));

board.element.addEventListener("click", (event) => {
  if (board.camera.dragged) return;
  board.placeCursor("");
  table.click(board.spotsUnder(event.target), event.shiftKey);
});
board.element.addEventListener("pointerover", (event) => {
  if (event.pointerType === "mouse") table.hover(board.spotsUnder(event.target));
});
board.element.addEventListener("mouseleave", () => table.hover([]));

byId("typed").addEventListener("submit", async (event) => {
  event.preventDefault();
  const field = byId("typed-action", HTMLTextAreaElement);
  const text = field.value;
  if (text.trim() && (await table.type(text)) && field.value === text) field.value = "";
});

byId("typed-action").addEventListener("keydown", (event) => {
  if (event.key !== "Enter" || event.shiftKey || event.isComposing) return;
  event.preventDefault();
  byId("typed", HTMLFormElement).requestSubmit();
});
document.getElementById("agree-draw")?.addEventListener("click", () => table.agreeToADraw());

document.addEventListener("keydown", (event) => onKey(table, event));
document.addEventListener("click", (event) => {
  if (event.target !== menu.querySelector("summary")) menu.open = false;
});

await session.open();

// The review links to a step of the replay.
const step = location.hash.match(/^#step-(\d+)$/)?.[1];
if (step) table.review(Number(step));
