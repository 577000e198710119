// The buttons and forms for the choices on offer, and the preview of the one under way.

import { button, group, html, redraw, silhouette } from "./dom.js";
import { Form, outcomes } from "./form.js";

/**
 * @typedef {object} DockHandlers
 * @property {(button: string) => void} press
 * @property {() => void} changed
 * @property {() => void} adjusting A slider is on the move.
 * @property {() => void} submit
 * @property {() => void} cancel
 * @property {(action: string) => void} reuse
 * @property {(action?: string) => void} keep
 * @property {(name: string) => void} discard
 * @property {() => void} handOver
 */

export class Dock {
  preview = html("div", { class: "preview", id: "preview", "aria-live": "polite" });

  /** @param {HTMLElement} element @param {import("./chooser.js").Chooser} chooser @param {DockHandlers} on */
  constructor(element, chooser, on) {
    this.element = element;
    this.chooser = chooser;
    this.on = on;
  }

  clear() {
    redraw(this.element, []);
  }

  /** @param {Sitting} sitting @param {Record<string, string>} icons */
  show(sitting, icons) {
    const { chooser } = this;
    const choice = chooser.current;
    const hasForm = Boolean(choice?.fields || (choice?.submit && choice.tone));
    const buttons = hasForm ? [] : this.#buttons(icons);
    const underWay = [this.#modes(), choice?.submit && !hasForm && this.#submit(choice)];
    // The top row always has its place, so that the buttons below it never shift under the pointer.
    const top = underWay.some(Boolean)
      ? html("div", { class: "row" }, ...underWay)
      : buttons[0] || html("div", { class: "row" });
    top.classList.add("lead");
    this.element.classList.toggle("sharing", Boolean(choice?.budgets || choice?.spot));
    redraw(this.element, [
      ...(hasForm && choice ? this.#form(choice, sitting.keepsake) : [top]),
      ...buttons.slice(1),
      !hasForm && sitting.keepsake && this.#shelf(sitting.keepsake),
      sitting.foregone && chooser.idle && this.#offerOfABot(sitting.foregone),
    ]);
  }

  /** @param {Preview | string} preview */
  showPreview(preview) {
    const {
      text,
      chances = {},
      legal,
      grid = undefined,
    } = typeof preview === "string" ? { text: preview, legal: false } : preview;
    const bars = Object.entries(chances).map(([result, chance]) => {
      const bar = html("i");
      bar.style.width = `${100 * chance}%`;
      return html(
        "li",
        {},
        html("strong", {}, `${Math.round(100 * chance)}%`),
        html("span", {}, result),
        bar,
      );
    });
    this.preview.classList.toggle("refused", !legal);
    this.preview.replaceChildren(
      html("p", {}, text),
      grid ? outcomes(grid) : html("ul", {}, ...bars),
    );
  }

  /** One row for the buttons with no group, then one for each group. @param {Record<string, string>} icons */
  #buttons(icons) {
    /** @type {Map<string, Map<string, Choice>>} */
    const groups = new Map([["", new Map()]]);
    for (const choice of this.chooser.choices) {
      if (!choice.button) continue;
      const group = groups.get(choice.group ?? "") ?? new Map();
      groups.set(choice.group ?? "", group.set(choice.button, group.get(choice.button) ?? choice));
    }
    return [...groups].map(([title, choices]) => {
      const buttons = [...choices].map(([label, choice]) =>
        button(
          label,
          () => this.on.press(label),
          {
            class: choice.icon ? "counter-button" : !choice.submit && choice.tone,
            title: choice.key && `${label} (${choice.key.toUpperCase()})`,
            "aria-label": choice.erases && `Erase ${label}. ${choice.note ?? ""}`.trim(),
            "aria-pressed": choice.path && String(this.chooser.button === label),
          },
          silhouette(icons[choice.icon ?? ""]),
          choice.note && html("small", {}, choice.note),
        ),
      );
      const [first] = choices.values();
      const isTray = [...choices.values()].some((choice) => choice.icon);
      const layout = first?.explained ? "explained" : isTray ? "tray" : "row";
      return Boolean(first) && group(title, first?.erases ? "written" : layout, buttons);
    });
  }

  /** @param {Choice} choice @param {Keepsake | null} keepsake */
  #form(choice, keepsake) {
    const keep = () => this.on.keep(this.chooser.order?.action);
    const cancel = button("Cancel", this.on.cancel, { title: "Cancel (Esc)" });
    return [
      html(
        "div",
        { class: "row" },
        choice.submit && this.#submit(choice),
        cancel,
        choice.keeps && keepsake && button(`Keep this ${keepsake.noun}`, keep),
      ),
      this.#modes(),
      this.chooser.finished && this.preview,
      ...new Form(this.chooser, choice, this.on).draw(),
    ];
  }

  /** @param {Choice} choice */
  #submit({ submit = "", tone }) {
    const style =
      tone === "strike" || tone === "danger"
        ? "danger wide"
        : tone === "primary"
          ? "primary wide"
          : "";
    return button(submit, this.on.submit, {
      id: "submit",
      class: style,
      title: `${submit} (F)`,
      disabled: !this.chooser.order,
    });
  }

  #modes() {
    const { modes, mode } = this.chooser;
    const buttons = modes.map((each) =>
      button(each, () => this.#switchTo(each), { "aria-pressed": String(each === mode) }),
    );
    const isUnderWay = modes.length > 0 && this.chooser.clicks.length > 1;
    return (modes.length > 1 || isUnderWay) && html("div", { class: "chips modes" }, ...buttons);
  }

  /** @param {Keepsake} keepsake */
  #shelf({ noun, action, kept }) {
    const things = Object.entries(kept).map(([name, text]) =>
      html(
        "span",
        { class: "kept" },
        button(name, () => this.on.reuse(text), { "data-key": `kept ${name}` }),
        button("×", () => this.on.discard(name), { "aria-label": `Discard ${name}` }),
      ),
    );
    const isNew = action && !Object.values(kept).includes(action);
    if (isNew) things.push(button(`Keep this ${noun}`, () => this.on.keep()));
    return things.length > 0 && group("Your shelf", "row", things);
  }

  /** @param {string} why */
  #offerOfABot(why) {
    return html(
      "div",
      { class: "offer" },
      html("p", {}, why),
      button("Let a bot finish", this.on.handOver),
    );
  }

  /** @param {string} mode */
  #switchTo(mode) {
    this.chooser.setMode(mode);
    this.on.changed();
    if (this.chooser.finished?.at_once) this.on.submit();
  }
}
