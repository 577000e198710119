// The fields of a choice's form: multi-selects, one-of chips and lists, text, and steppers with their budgets.

import { afforded, amount, nudged, spent, steppersOf } from "./budgets.js";
import { button, group, html } from "./dom.js";

export class Form {
  /** Each brings one element up to date while a slider is being dragged. @type {(() => void)[]} */
  #gauges = [];

  /**
   * @param {import("./chooser.js").Chooser} chooser
   * @param {Choice} choice
   * @param {{changed: () => void, adjusting: () => void}} on
   */
  constructor(chooser, choice, on) {
    this.chooser = chooser;
    this.values = chooser.values;
    this.choice = choice;
    this.on = on;
  }

  draw() {
    const { fields = [], budgets = [], fillings = [] } = this.choice;
    const first = steppersOf(this.choice)[0];
    /** @type {(field: (typeof fields)[number]) => import("./dom.js").Child[]} */
    const rows = (field) => {
      if ("items" in field) return [this.#pick(field)];
      if ("options" in field) return [field.folded ? this.#dropDown(field) : this.#oneOf(field)];
      if ("longest" in field) return [this.#text(field)];
      const heading = field === first && [
        fillings.length > 0 &&
          html("div", { class: "chips" }, ...fillings.map((each) => this.#filling(each))),
        budgets.length > 0 &&
          html("div", { class: "budgets" }, ...budgets.map((each) => this.#budget(each))),
      ];
      return [...(heading || []), field.group ? this.#tallies(field) : this.#stepper(field)];
    };
    return fields.flatMap(rows);
  }

  /** @param {() => unknown} change */
  #changing(change) {
    return () => {
      change();
      this.on.changed();
    };
  }

  /** @param {PickField} field */
  #pick(field) {
    const ticked = this.chooser.ticked(field);
    const presets = (field.presets ?? []).map(({ label, values }) =>
      button(
        label,
        this.#changing(() => this.values.set(field.name, values)),
        {
          "aria-pressed": String(
            values.length === ticked.length && values.every((each) => ticked.includes(each)),
          ),
        },
      ),
    );
    const items = field.items.map(({ value, label, note }) =>
      html(
        "label",
        {},
        html("input", {
          type: "checkbox",
          checked: ticked.includes(value),
          "data-key": `item ${value}`,
          onchange: this.#changing(() => this.chooser.toggle(field, [value])),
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

  /** @param {OneOfField} field */
  #oneOf({ name, label, options, value }) {
    const chips = options.map((option) =>
      button(
        option.label,
        this.#changing(() => this.values.set(name, option.value)),
        {
          "aria-pressed": String(option.value === (this.values.get(name) ?? value)),
          "data-key": `${name} ${option.value}`,
        },
      ),
    );
    return html(
      "div",
      { class: "one-of", role: "group", "aria-label": label },
      html("span", {}, label),
      html("div", { class: "chips" }, ...chips),
    );
  }

  /** @param {OneOfField} field */
  #dropDown({ name, label, options, value }) {
    const list = html(
      "select",
      { "aria-label": label, "data-key": name, onchange: this.#entering(name) },
      ...options.map((each) =>
        html("option", { value: each.value }, each.label, each.note && ` (${each.note})`),
      ),
    );
    list.value = String(this.values.get(name) ?? value);
    return html("label", { class: "entry" }, html("span", {}, label), list);
  }

  /** @param {TextField} field */
  #text({ name, label, value, longest }) {
    const line = html("input", {
      type: "text",
      value: String(this.values.get(name) ?? value),
      maxlength: longest,
      autocomplete: "off",
      spellcheck: "false",
      "data-key": name,
      oninput: this.#entering(name),
    });
    line.addEventListener("focus", () => line.select());
    return html("label", { class: "entry" }, html("span", {}, label), line);
  }

  /** To redraw the form now would lose the caret. @param {string} name */
  #entering(name) {
    return (/** @type {{target: {value: string}}} */ { target }) => {
      this.values.set(name, target.value);
      this.on.adjusting();
    };
  }

  /** @param {Filling} filling */
  #filling({ label, values }) {
    const fields = steppersOf(this.choice);
    const wanted = (/** @type {StepperField} */ field) => values[field.name] ?? field.low;
    const fill = () => {
      for (const field of fields) this.values.set(field.name, wanted(field));
    };
    const isMet = fields.every((field) => amount(field, this.values) === wanted(field));
    return button(label, this.#changing(fill), { "aria-pressed": String(isMet) });
  }

  /** @param {Budget} budget */
  #budget(budget) {
    const [figures, bar] = [html("strong"), html("progress", { max: budget.limit })];
    const update = () => {
      bar.value = spent(this.choice, budget, this.values);
      figures.textContent = `${bar.value} of ${budget.limit} used`;
    };
    update();
    this.#gauges.push(update);
    return html("label", { class: "budget" }, html("span", {}, budget.label), figures, bar);
  }

  /** Less, the value, and more. @param {StepperField} field */
  #nudges(field) {
    const now = amount(field, this.values);
    const label = [field.group, field.label].filter(Boolean).join(" ");
    /** @type {(sign: string, way: number, says: string) => HTMLElement} */
    const nudge = (sign, way, says) => {
      const changes = nudged(this.choice, field, this.values, way);
      const change = () => {
        for (const [name, value] of changes) this.values.set(name, value);
      };
      return button(sign, this.#changing(change), {
        disabled: !changes.length,
        "aria-label": `${label}: ${says}`,
        "data-key": `${field.name} ${sign}`,
      });
    };
    const output = html("output", { "aria-label": label }, String(now));
    return /** @type {const} */ ([nudge("−", -1, "less"), output, nudge("+", 1, "more")]);
  }

  /** @param {StepperField} field */
  #stepper(field) {
    const [less, output, more] = this.#nudges(field);
    if (this.choice.fields?.some((each) => "folded" in each && each.folded)) {
      const nudges = group("", "row", [less, output, more]);
      return html("div", { class: "entry" }, html("span", {}, field.label), nudges);
    }
    if (!this.choice.budgets) return group(field.label, "row", [less, output, more]);
    const step = field.step ?? 1;
    const slider = html("input", {
      type: "range",
      min: field.low,
      max: Math.ceil(field.high / step) * step,
      step,
      value: amount(field, this.values),
      "aria-label": field.label,
      "data-key": `${field.name} slider`,
      // To redraw the form now would take the slider from under the finger.
      oninput: () => {
        this.values.set(
          field.name,
          afforded(this.choice, field, this.values, slider.valueAsNumber),
        );
        output.textContent = slider.value = String(amount(field, this.values));
        for (const update of this.#gauges) update();
        this.on.adjusting();
      },
      onchange: this.on.changed,
    });
    const label = html("span", {}, field.label);
    return html("div", { class: "stepper" }, label, slider, less, output, more);
  }

  /** A group's steppers are all drawn in the place of its first. @param {StepperField} first */
  #tallies(first) {
    const members = steppersOf(this.choice).filter((field) => field.group === first.group);
    if (first !== members[0]) return false;
    const tallies = members.map((field) =>
      html(
        "div",
        { class: amount(field, this.values) ? "tally used" : "tally" },
        html("span", {}, field.label),
        ...this.#nudges(field),
      ),
    );
    return group(first.group ?? "", "tallies", tallies);
  }
}

/** A preview's table of outcomes, with those that are worth anything lit. @param {Grid} grid */
export function outcomes({ caption, head, rows, ringed }) {
  const lines = rows.map(([label, ...cells], row) =>
    html(
      "tr",
      {},
      html("th", { scope: "row" }, label),
      ...cells.map((text, column) => {
        const isRinged = ringed?.[0] === row && ringed[1] === column + 1;
        return html(
          "td",
          { class: `${/\d/.test(text) ? "lit" : ""} ${isRinged ? "ringed" : ""}` },
          text,
        );
      }),
    ),
  );
  return html(
    "table",
    { class: "outcomes" },
    html("caption", {}, caption),
    html("thead", {}, html("tr", {}, ...head.map((text) => html("th", { scope: "col" }, text)))),
    html("tbody", {}, ...lines),
  );
}
