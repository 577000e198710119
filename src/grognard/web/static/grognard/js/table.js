// The table: what the player's clicks mean, and what is shown for them.

import { Advice } from "./advice.js";
import { agrees, askText } from "./ask.js";
import { Bulletin } from "./bulletin.js";
import { Chooser } from "./chooser.js";
import { Dock } from "./dock.js";
import { byId, html, redraw } from "./dom.js";
import { listKeys } from "./keys.js";
import { results } from "./log.js";
import { Replay } from "./replay.js";
import { Session } from "./session.js";
import { Stage } from "./stage.js";

const HOVER_MS = 60;

export class Table {
  chooser = new Chooser();
  stage = new Stage((spot) => this.click([spot]));
  board = this.stage.board;
  advice = new Advice(this.board);
  replay = new Replay(
    this.stage,
    () => this.#resume(),
    (error) => this.refuse(error),
  );
  session = new Session(this.stage, {
    watching: () => this.#stepAside("playback"),
    settled: (last) => this.#settle(last),
    informed: (sitting) => this.bulletin.show(sitting),
    failed: (error) => this.refuse(error),
    isAway: () => this.replay.open,
  });
  bulletin = new Bulletin((path, body) => this.session.interrupt(path, body));
  dock = new Dock(byId("controls"), this.chooser, {
    press: (button) => this.press(button),
    changed: () => this.refresh(),
    adjusting: () => this.#previewForm(),
    submit: () => this.submit(),
    cancel: () => this.cancel(),
    reuse: (action) => this.send({ action, choice: { action } }),
    keep: (action) => this.#keep(action),
    discard: (name) => this.#discard(name),
    handOver: () => this.handOver(),
  });
  #showOverlays = false;
  #lastWaiting = "";
  #phase = "";
  #hoverTimer = 0;
  // Each request for a preview takes a ticket, and only the latest is shown.
  #tickets = { hover: 0, form: 0 };

  /** The present, if a person may act in it. */
  get live() {
    const { busy, sitting } = this.session;
    return busy || this.replay.open || sitting?.next_seat ? null : sitting;
  }

  /** @param {string[]} under @param {boolean} [adding] */
  click(under, adding = false) {
    if (byId("caption").hasChildNodes() && this.session.busy) return this.stage.skip();
    if (!this.live || !under.length) return;
    const next = this.chooser.buttonAt(under[0] ?? "");
    if (next) return void this.press(next);
    // A target that shares its hex is hit by a click anywhere in the hex.
    const { lit } = this.chooser;
    const marked = this.board.pieces.filter(({ id, cell }) => cell === under.at(-1) && lit.has(id));
    const target = marked.find(({ id }) => id === under[0]) ?? marked[0];
    const spots = target ? [target.id, target.cell] : under;
    this.refuse("");
    const refused = this.chooser.actionAt(spots);
    const result = (adding && this.chooser.addToGroup(spots[0] ?? "")) || this.chooser.click(spots);
    if (typeof result === "object") return void this.send(result);
    if (!result && refused) {
      this.session
        .preview(refused)
        .then(({ legal, text }) => legal || this.refuse(text), this.refuse);
    }
    this.refresh();
    this.hover(spots);
  }

  /** Say what is there, and what clicking would do. @param {string[]} spots */
  hover(spots) {
    const ticket = ++this.#tickets.hover;
    const action = this.live && spots.length ? this.chooser.actionAt(spots) : "";
    clearTimeout(this.#hoverTimer);
    byId("tip").textContent = this.board.describe(spots.at(-1) ?? "");
    byId("tip").classList.toggle("aloft", this.board.isLow(spots.at(-1) ?? ""));
    if (this.chooser.finished?.tone) return; // its own lines of fire stay on show
    this.board.trace("plans", []);
    const isJustPicked = this.chooser.clicks.at(-1)?.[0] === spots[0];
    if (!action || isJustPicked || !this.chooser.next(spots)) return;
    this.#hoverTimer = setTimeout(async () => {
      const preview = await this.session.preview(action).catch(() => null);
      if (!preview || ticket !== this.#tickets.hover || !this.live) return;
      if (this.chooser.next(spots)?.submit) return;
      byId("tip").textContent = preview.text;
      this.board.trace("plans", preview.paths ?? []);
    }, HOVER_MS);
  }

  /** @param {string} button */
  async press(button) {
    if (!this.live) return;
    this.refuse("");
    // What has been changed in a piece's form is meant, and must not be lost by going on.
    const { order: changed, values } = this.chooser;
    if (changed?.choice.spot && values.size) {
      if (!(await this.send(changed)) || changed.choice.button === button) return;
    }
    const order = this.chooser.press(button);
    if (order) this.send(order);
    else this.refresh();
  }

  submit() {
    const order = this.live && this.chooser.order;
    if (order) this.send(order);
  }

  cancel() {
    if (this.replay.open) return this.replay.close();
    if (!this.live) return;
    this.refuse("");
    this.advice.clear();
    this.chooser.reset();
    this.refresh();
  }

  /** @param {Order} order */
  async send({ action, choice }) {
    if (choice.confirm && !(await agrees(choice.confirm, choice.button ?? "Yes"))) return false;
    this.refuse("");
    return this.session.send("actions", { action }, choice);
  }

  /** A typed action asks the same questions as its button would. @param {string} text */
  async type(text) {
    if (!this.live) return false;
    const meant = await this.session.preview(text).then(
      (preview) => preview.action,
      () => text,
    );
    const choice = this.chooser.choices.find((each) => each.action === meant);
    return this.send({ action: text, choice: choice ?? { action: text } });
  }

  /** Pick the next piece that has yet to act. */
  pickNext() {
    const waiting = this.board.pieces.filter((piece) => piece.status === "waiting");
    const piece =
      waiting[(waiting.findIndex(({ id }) => id === this.#lastWaiting) + 1) % waiting.length];
    if (!this.live || !piece) return;
    this.#lastWaiting = piece.id;
    this.chooser.reset();
    this.moveCursor(piece.cell);
    this.click([piece.id, piece.cell]);
  }

  /** @param {string} cell */
  moveCursor(cell) {
    const [point] = this.board.points([cell]);
    if (point) this.board.camera.reveal(point);
    this.board.placeCursor(cell);
    byId("board").focus({ preventScroll: true });
    this.hover(this.board.spotsAt(cell));
  }

  toggleOverlays() {
    this.#showOverlays = !this.#showOverlays;
    if (this.live) this.#drawOverlays(this.live.overlays);
  }

  undo() {
    if (this.live?.can_undo) this.session.send("undo");
  }

  async askForHint() {
    const sitting = this.live;
    if (!sitting?.choices.length || sitting.club) return;
    const button = byId("hint");
    if (button.ariaBusy === "true") return;
    this.cancel();
    button.ariaBusy = "true";
    const hint = await this.session.hint().catch(this.refuse);
    button.ariaBusy = "false";
    if (hint && this.live === sitting) this.advice.show(hint);
  }

  takeHint() {
    const { action } = this.advice;
    if (this.live && action) this.send({ action, choice: { action } });
  }

  /** @param {MouseEvent} event A click on the link to the record. */
  async warnOfSecrets(event) {
    if (!this.session.sitting?.secrets) return;
    event.preventDefault();
    const warning =
      "The record holds every side's secrets, and the seed of the dice. " +
      "Whoever reads it before the game is over will know them all.";
    if (await agrees(warning, "Export anyway"))
      html("a", { href: byId("export", HTMLAnchorElement).href, download: true }).click();
  }

  delegate() {
    if (this.live?.choices.length && !this.live.club) this.session.send("delegate");
  }

  handOver() {
    if (this.live) this.session.send("handover", { to_bot: true });
  }

  async agreeToADraw() {
    if (this.live?.seat && (await agrees("End the game in a draw? Bots have no vote.", "Draw")))
      this.session.send("vote", { motion: "draw", agree: true });
  }

  async resign() {
    if (!this.live?.seat) return;
    const { seat, seats, sides, club } = this.live;
    const then = club && seats.length > 2 ? " Your seat opens to a replacement." : "";
    if (await agrees(`Resign as ${sides[seat]}?${then}`, "Resign")) this.session.send("resign");
  }

  /** @param {number} [at] */
  review(at) {
    const sitting = this.live;
    if (!sitting) return;
    this.#stepAside();
    this.replay.begin(sitting.version, at);
  }

  /** @param {unknown} error */
  refuse(error) {
    const text = error instanceof Error ? error.message : String(error);
    byId("refusal").textContent = text;
    byId("curtain-error").textContent = byId("curtain").hidden ? "" : text;
  }

  /** Draw the choices as they now stand. */
  refresh() {
    const { sitting } = this.session;
    if (!sitting) return;
    const { chooser, stage } = this;
    const gathering =
      !chooser.begun && !chooser.idle && "Click a marked target, or more of your units to join in.";
    stage.say(chooser.prompt || gathering || sitting.prompt);
    this.board.light(chooser.lit, chooser.picked);
    const places = chooser.clicks.length && !chooser.finished ? [...chooser.lit.keys()] : [];
    const picked = places.length ? chooser.clicks.flat() : [];
    this.board.camera.closeIn(this.board.points([...places, ...picked]));
    const tracks = chooser.choices.flatMap((choice) =>
      choice.button ? [] : (choice.path?.[0] ?? []),
    );
    stage.sheets.light(new Set(tracks), chooser.picked);
    this.dock.show(sitting, this.board.chart.icons);
    this.#previewForm();
  }

  async #previewForm() {
    const ticket = ++this.#tickets.form;
    const { order, finished } = this.chooser;
    if (finished && !order) this.dock.showPreview("Tick at least one.");
    const preview =
      (order && (await this.session.preview(order.action).catch(this.refuse))) || undefined;
    if (ticket !== this.#tickets.form) return;
    if (preview) this.dock.showPreview(preview);
    else if (!finished) this.dock.showPreview("");
    this.stage.sheets.lightColumns(preview);
    if (!preview || finished?.tone) this.board.trace("plans", preview?.paths ?? []);
  }

  /** @param {Choice} [last] */
  #settle(last) {
    const { sitting } = this.session;
    if (!sitting) return;
    const { seat, outcome, choices, club } = sitting;
    this.refuse("");
    this.advice.clear();
    this.dock.showPreview("");
    this.chooser.offer(choices, last);
    this.#tickets.hover++;
    // On a phone the log is out of sight, so the result of a roll stays on the board.
    const latest = this.stage.log.entries.findLast((entry) => entry.events.length);
    const rolled = last && latest?.seat === seat && latest.events.some((event) => event.flash);
    byId("tip").textContent = rolled ? results(latest) : "";
    this.#showOnly(outcome ? "afterwards" : "tools");
    this.#introduce(sitting);
    // On a narrow screen the prompt for a new phase may have been scrolled away.
    if (sitting.frame.title !== this.#phase) byId("rail").scrollTop = 0;
    this.#phase = sitting.frame.title;
    byId("table").dataset.outcome = outcome ? "over" : "";
    byId("table").className =
      `table side-${sitting.seats.indexOf((outcome ? outcome.winners[0] : seat) ?? "")}`;
    byId("undo", HTMLButtonElement).disabled = !sitting.can_undo;
    byId("typed").hidden = Boolean(club && (outcome || !seat));
    byId("undo").hidden = byId("typed").hidden || sitting.simultaneous;
    for (const id of ["hint", "delegate"]) byId(id).hidden = !choices.length || Boolean(club);
    byId("next").hidden = !this.board.pieces.some((piece) => piece.status === "waiting");
    for (const id of ["resign", "hand-over"])
      byId(id).hidden = Boolean(outcome) || !seat || club?.stage === "gathering";
    document
      .getElementById("agree-draw")
      ?.toggleAttribute("hidden", byId("resign").hidden === true);
    this.bulletin.show(sitting);
    listKeys(sitting.keys);
    if (sitting.seed) byId("seed").textContent = sitting.seed;
    this.board.trace("trails", outcome ? [] : this.stage.log.lastTrails(seat));
    this.#drawOverlays(sitting.overlays);
    this.refresh();
  }

  /** Who the player is, and until his first move what he is trying to do. @param {Sitting} sitting */
  #introduce({ seat, seats, sides, simultaneous, outcome }) {
    const isOpening = !outcome && this.stage.log.isOpening(seat);
    const isOneOfMany = seats.length > (simultaneous ? 1 : 2);
    byId("brief").hidden = !isOpening;
    byId("playing").textContent =
      seat && (isOpening || isOneOfMany) ? `You are ${sides[seat]}` : "";
  }

  #resume() {
    if (this.session.sitting) this.stage.show(this.session.sitting.frame, true);
    this.#settle();
    byId("board").focus({ preventScroll: true });
  }

  /** Clear away all that belongs to the player's own move. @param {string} [row] */
  #stepAside(row) {
    const { sitting } = this.session;
    this.advice.clear();
    this.chooser.offer([]);
    this.#tickets.form++;
    this.dock.clear();
    this.board.light(new Map(), new Set());
    this.board.camera.closeIn([]);
    this.board.trace("plans", []);
    this.board.trace("trails", []);
    this.#drawOverlays([]);
    const isHandedOver = sitting?.seat && sitting.seat in sitting.bots;
    byId("take-back-seat").hidden = !isHandedOver || Boolean(sitting.club);
    if (sitting) this.#introduce(sitting);
    this.#showOnly(row);
  }

  /** @param {string} [row] */
  #showOnly(row) {
    for (const id of ["playback", "afterwards", "tools"]) {
      if (id !== row && byId(id).contains(document.activeElement))
        byId("board").focus({ preventScroll: true });
      byId(id).hidden = id !== row;
    }
  }

  /** @param {Overlay[]} overlays */
  #drawOverlays(overlays) {
    const shown = this.#showOverlays;
    this.board.shade(shown ? overlays : []);
    const keys = overlays.flatMap(({ label, zones }) => [
      html(
        "button",
        {
          "aria-pressed": String(shown),
          "data-key": label,
          title: `${label} (R)`,
          onclick: () => this.toggleOverlays(),
        },
        label,
      ),
      ...zones.map(
        (zone, rank) =>
          shown && zone.cells.length > 0 && html("span", { class: `zone-${rank}` }, zone.label),
      ),
    ]);
    redraw(byId("overlays"), keys);
  }

  /** @param {string} [action] A form's, if it is not the scene's own that is to be kept. */
  async #keep(action) {
    const name = await askText(`A name for this ${this.live?.keepsake?.noun}`, "Keep it");
    if (name) this.session.send("keep", { name, action });
  }

  /** @param {string} name */
  async #discard(name) {
    if (await agrees(`Discard “${name}” from your shelf?`, "Discard"))
      this.session.send("discard", { name });
  }
}
