// The buttons and forms for the choices on offer, and the preview of the one under way.

import { html, redraw, silhouette } from "./dom.js";

/**
 * @typedef {object} DockHandlers
 * @property {(button: string) => void} press
 * @property {() => void} changed
 * @property {() => void} submit
 * @property {() => void} cancel
 * @property {(action: string) => void} reuse
 * @property {() => void} keep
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
    redraw(this.element, [
      ...(hasForm && choice ? this.#form(choice) : [top]),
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
    this.preview.replaceChildren(html("p", {}, text), html("ul", {}, ...bars));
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
        this.#button(
          label,
          () => this.on.press(label),
          {
            class: choice.icon ? "counter-button" : choice.tone,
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
      return (
        Boolean(first) && group(title, first?.erases ? "written" : isTray ? "tray" : "row", buttons)
      );
    });
  }

  /** @param {Choice} choice */
  #form(choice) {
    const cancel = this.#button("Cancel", this.on.cancel, { title: "Cancel (Esc)" });
    return [
      html("div", { class: "row" }, choice.submit && this.#submit(choice), cancel),
      this.#modes(),
      this.chooser.finished && this.preview,
      ...(choice.fields ?? []).map((field) =>
        "items" in field ? this.#pick(field) : this.#stepper(field),
      ),
    ];
  }

  /** @param {Choice} choice */
  #submit({ submit = "", tone }) {
    const style = tone === "strike" || tone === "danger" ? "danger wide" : "";
    return this.#button(submit, this.on.submit, {
      id: "submit",
      class: style,
      title: `${submit} (F)`,
      disabled: !this.chooser.order,
    });
  }

  #modes() {
    const { modes, mode } = this.chooser;
    const buttons = modes.map((each) =>
      this.#button(each, () => this.#change(() => this.chooser.setMode(each)), {
        "aria-pressed": String(each === mode),
      }),
    );
    const isUnderWay = modes.length > 0 && this.chooser.clicks.length > 1;
    return (modes.length > 1 || isUnderWay) && html("div", { class: "chips modes" }, ...buttons);
  }

  /** @param {PickField} field */
  #pick(field) {
    const ticked = this.chooser.ticked(field);
    const presets = (field.presets ?? []).map(({ label, values }) =>
      this.#button(label, () => this.#change(() => this.chooser.values.set(field.name, values)), {
        "aria-pressed": String(
          values.length === ticked.length && values.every((each) => ticked.includes(each)),
        ),
      }),
    );
    const items = field.items.map(({ value, label, note }) =>
      html(
        "label",
        {},
        html("input", {
          type: "checkbox",
          checked: ticked.includes(value),
          "data-key": `item ${value}`,
          onchange: () => this.#change(() => this.chooser.toggle(field, [value])),
        }),
        label,
        note && html("small", {}, note),
      ),
    );
    return html(
      "fieldset",
      {},
      html("legend", {}, field.label),
      presets.length > 1 && html("div", { class: "chips" }, ...presets),
      html("div", { class: "chips items" }, ...items),
    );
  }

  /** @param {StepperField} field */
  #stepper({ name, label, value, low, high }) {
    const now = Number(this.chooser.values.get(name) ?? value);
    /** @type {(sign: string, to: number, says: string) => HTMLElement} */
    const nudge = (sign, to, says) =>
      this.#button(sign, () => this.#change(() => this.chooser.values.set(name, to)), {
        disabled: to < low || to > high,
        "aria-label": `${label}: ${says}`,
        "data-key": `${name} ${sign}`,
      });
    return group(label, "row", [
      nudge("−", now - 1, "less"),
      html("output", {}, String(now)),
      nudge("+", now + 1, "more"),
    ]);
  }

  /** @param {Keepsake} keepsake */
  #shelf({ noun, action, kept }) {
    const things = Object.entries(kept).map(([name, text]) =>
      html(
        "span",
        { class: "kept" },
        this.#button(name, () => this.on.reuse(text), { "data-key": `kept ${name}` }),
        this.#button("×", () => this.on.discard(name), { "aria-label": `Discard ${name}` }),
      ),
    );
    const isNew = action && !Object.values(kept).includes(action);
    if (isNew) things.push(this.#button(`Keep this ${noun}`, this.on.keep));
    return things.length > 0 && group("Your shelf", "row", things);
  }

  /** @param {string} why */
  #offerOfABot(why) {
    return html(
      "div",
      { class: "offer" },
      html("p", {}, why),
      this.#button("Let a bot finish", this.on.handOver),
    );
  }

  /** @param {() => unknown} change */
  #change(change) {
    change();
    this.on.changed();
  }

  /**
   * @param {string} label
   * @param {() => void} onclick
   * @param {import("./dom.js").Attributes} attributes
   * @param {import("./dom.js").Child} [before]
   * @param {import("./dom.js").Child} [after]
   */
  #button(label, onclick, attributes = {}, before = null, after = null) {
    return html(
      "button",
      { "data-key": label, onclick, ...attributes },
      before,
      html("span", {}, label),
      after,
    );
  }
}

/** @param {string} title @param {string} style @param {HTMLElement[]} children */
function group(title, style, children) {
  const row = html("div", { class: style }, ...children);
  return title ? html("fieldset", {}, html("legend", {}, title), row) : row;
}
