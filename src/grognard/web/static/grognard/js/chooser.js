// Narrowing the choices on offer as the player clicks. It knows no rules and touches no element.

import { nudged, steppersOf } from "./budgets.js";

/** @param {Choice} [choice] @returns {OneOfField[]} */
const oneOfsOf = (choice) => (choice?.fields ?? []).filter((field) => "options" in field);

/** @param {Choice} choice @returns {PickField[]} */
const picksOf = (choice) => (choice.fields ?? []).filter((field) => "items" in field);

export class Chooser {
  /** @type {Choice[]} */ choices = [];
  button = "";
  /** For each click, the spots that lay under it. @type {string[][]} */
  clicks = [];
  wantedMode = "";
  /** Pieces picked before a choice was, which its form then opens with. @type {Set<string>} */
  gathered = new Set();
  /** @type {import("./budgets.js").Values} */
  values = new Map();

  /** @param {Choice[]} choices @param {Choice} [last] The choice that led to these. */
  offer(choices, last) {
    const again = last?.repeats && choices.some((choice) => choice.button === last.button);
    this.choices = choices;
    this.reset();
    if (again) {
      this.button = last.button ?? "";
      this.wantedMode = last.mode ?? "";
    }
  }

  reset() {
    this.button = this.wantedMode = "";
    this.clicks = [];
    this.gathered.clear();
    this.values.clear();
  }

  get begun() {
    return Boolean(this.button || this.clicks.length);
  }

  get idle() {
    return !this.begun && !this.gathered.size;
  }

  /** The choices that fit all that has been done so far, in any mode. */
  get #fitting() {
    return this.choices.filter(
      (choice) =>
        (choice.button ?? "") === this.button &&
        this.clicks.every((spots, n) => spots.some((spot) => choice.path?.[n]?.includes(spot))) &&
        (!this.gathered.size || [...this.gathered].some((spot) => this.#offersPiece(choice, spot))),
    );
  }

  get modes() {
    return this.begun ? [...new Set(this.#fitting.flatMap((choice) => choice.mode || []))] : [];
  }

  get mode() {
    const modes = this.modes;
    return modes.includes(this.wantedMode) ? this.wantedMode : (modes[0] ?? "");
  }

  get candidates() {
    const mode = this.mode;
    return this.#fitting.filter((choice) => !mode || !choice.mode || choice.mode === mode);
  }

  /** The choice whose clicks are all made, if there is one. */
  get finished() {
    const isDone = (/** @type {Choice} */ choice) =>
      (choice.path?.length ?? 0) === this.clicks.length;
    return this.begun ? this.candidates.find(isDone) : undefined;
  }

  /** The choice whose prompt and form are shown. */
  get current() {
    return this.finished ?? (this.begun ? this.candidates[0] : undefined);
  }

  get prompt() {
    const choice = this.current;
    const isLast = choice?.path?.length === this.clicks.length + 1;
    return (isLast && choice.last_prompt) || choice?.prompt;
  }

  /** The spots worth lighting for the next click. @returns {Map<string, Tone>} */
  get lit() {
    const lit = new Map();
    for (const choice of this.candidates) {
      const tone = choice.tone ?? "plain";
      const picksUpAPiece = choice.path?.length !== 1 || (choice.submit && tone === "plain");
      const goesAnywhere = choice.fields && !choice.submit && !choice.exact;
      if (goesAnywhere || (!this.begun && picksUpAPiece)) continue;
      for (const spot of choice.path?.[this.clicks.length] ?? []) lit.set(spot, tone);
    }
    const aims = this.finished?.spot ? this.finished.fields : [];
    for (const field of aims ?? []) {
      const items = "options" in field ? field.options : "high" in field ? [field] : [];
      for (const { spot } of items) if (spot) lit.set(spot, "strike");
    }
    return lit;
  }

  /** The spots that have been clicked or ticked. */
  get picked() {
    const choice = this.current;
    if (!choice) return new Set(this.gathered);
    const ticked = picksOf(choice).flatMap((field) =>
      field.items.filter((item) => this.ticked(field).includes(item.value)),
    );
    const clicked = choice.path?.slice(0, this.clicks.length).flat() ?? [];
    const chosen = oneOfsOf(choice).flatMap(({ name, options, value }) =>
      options.filter((option) => option.value === (this.values.get(name) ?? value)),
    );
    const spots = [choice, ...ticked, ...chosen].flatMap((each) => each.spot ?? []);
    return new Set([...clicked, ...spots]);
  }

  /** @param {PickField} field */
  ticked(field) {
    const value = this.values.get(field.name);
    if (Array.isArray(value)) return value;
    const gathered = field.items.filter((item) => this.gathered.has(item.spot ?? ""));
    // One piece may carry every item, and then picking it says nothing about which are wanted.
    const tellsApart = field.items.some((item) => item.spot !== field.items[0]?.spot);
    return gathered.length && tellsApart ? gathered.map((item) => item.value) : field.ticked;
  }

  /** @param {PickField} field @param {string[]} values */
  toggle(field, values) {
    const now = this.ticked(field);
    const clearing = values.every((value) => now.includes(value));
    const keeps = (/** @type {string} */ value) =>
      values.includes(value) ? !clearing : now.includes(value);
    this.values.set(field.name, field.items.map((item) => item.value).filter(keeps));
  }

  /** @param {string} mode */
  setMode(mode) {
    this.wantedMode = mode;
    this.values.clear();
  }

  /** @param {string} button @returns {Order | undefined} An order, if pressing it is enough. */
  press(button) {
    const releasing = this.button === button && !this.clicks.length;
    this.reset();
    if (releasing) return undefined;
    this.button = button;
    return this.#orderIfDue();
  }

  /**
   * @param {string[]} spots What lies under the pointer, topmost first.
   * @returns {Order | boolean} An order to send, or else whether the click meant anything.
   */
  click(spots) {
    const top = spots[0] ?? "";
    if (this.#tick(top) || spots.some((spot) => this.#aim(spot))) return true;
    const standsFor = this.buttonAt(top);
    if (standsFor) return this.press(standsFor) ?? true;
    if (this.clicks.length === 1 && this.clicks[0]?.[0] === top && !this.next(spots)) {
      this.reset();
      return true;
    }
    if (!this.next(spots)) {
      const fresh = new Chooser();
      fresh.offer(this.choices);
      if (!fresh.next(spots)) return this.#gather(top);
      const gathered = this.finished?.submit && fresh.next(spots)?.submit ? [...this.gathered] : [];
      this.reset();
      this.gathered = new Set(gathered);
      if (!this.next(spots)) this.gathered.clear();
    }
    this.clicks.push(spots);
    return this.#orderIfDue() ?? true;
  }

  /** The button that a piece stands for, unless the open form has a use for it. @param {string} spot */
  buttonAt(spot) {
    return this.lit.has(spot) ? "" : this.choices.find((each) => each.spot === spot)?.button;
  }

  /** Start or add to a group, as a shift-click does. @param {string} spot */
  addToGroup(spot) {
    if (this.#tick(spot)) return true;
    const choice = this.choices.find((each) => each.button && this.#offersPiece(each, spot));
    if (!choice) return false;
    const held = this.button ? [] : (this.clicks[0] ?? []).slice(0, 1);
    this.press(choice.button ?? "");
    this.gathered = new Set([...held, spot]);
    return true;
  }

  /** The choice that a click on these spots would carry forward. @param {string[]} spots */
  next(spots) {
    const n = this.clicks.length;
    return this.candidates.find((choice) => spots.some((spot) => choice.path?.[n]?.includes(spot)));
  }

  /**
   * The action that one more click would make, even where it is not on offer: its preview then
   * says why not.
   * @param {string[]} spots
   */
  actionAt(spots) {
    const offered = this.next(spots);
    const n = this.clicks.length;
    if (offered) {
      const isLast = offered.path?.length === n + 1 && (this.begun || this.lit.size);
      return isLast && (!offered.submit || offered.tone)
        ? this.#text(offered, [...this.clicks, spots])
        : "";
    }
    const open = this.candidates.find(
      (c) => c.path?.length === n + 1 && c.action.includes(`{${n}}`),
    );
    return open ? this.#text(open, [...this.clicks, spots]) : "";
  }

  /** The finished choice as its form now stands. @returns {Order | undefined} */
  get order() {
    const choice = this.finished;
    const action = choice && this.#text(choice, this.clicks);
    return choice && action ? { action, choice } : undefined;
  }

  #orderIfDue() {
    const choice = this.finished;
    if (!choice || choice.submit) return undefined;
    const order = this.order;
    this.clicks.pop(); // if it is refused, the player need only click again
    if (!choice.path) this.button = "";
    return order;
  }

  /** @param {Choice} choice @param {string[][]} clicks @returns {string} Empty if nothing is ticked. */
  #text(choice, clicks) {
    if (picksOf(choice).some((field) => !this.ticked(field).length)) return "";
    return choice.action.replace(/\{\{|\}\}|\{(\w+)\}/g, (brace, name) => {
      if (name === undefined) return brace.charAt(0);
      const field = choice.fields?.find((each) => each.name === name);
      if (field) {
        return "items" in field
          ? this.ticked(field).join("+")
          : String(this.values.get(name) ?? field.value);
      }
      const spots = clicks[Number(name)] ?? [];
      return (
        spots.find((spot) => choice.path?.[Number(name)]?.includes(spot)) ?? spots.at(-1) ?? ""
      );
    });
  }

  /** @param {Choice} choice @param {string} spot */
  #offersPiece(choice, spot) {
    return picksOf(choice).some((field) => field.items.some((item) => item.spot === spot));
  }

  /** @param {string} spot */
  #tick(spot) {
    for (const field of this.current ? picksOf(this.current) : []) {
      const values = field.items.filter((item) => item.spot === spot).map((item) => item.value);
      if (values.length) {
        this.toggle(field, values);
        return true;
      }
    }
    return false;
  }

  /** Choose the option, or raise the stepper, that a spot stands for. @param {string} spot */
  #aim(spot) {
    const { current, values } = this;
    if (!current) return false;
    for (const { name, options } of oneOfsOf(current)) {
      const option = options.find((each) => each.spot === spot);
      if (option) return Boolean(values.set(name, option.value));
    }
    const field = steppersOf(current).find((each) => each.spot === spot);
    if (!field) return false;
    for (const [name, value] of nudged(current, field, values, 1)) values.set(name, value);
    return true;
  }

  /** @param {string} spot */
  #gather(spot) {
    if (!this.choices.some((choice) => !choice.button && this.#offersPiece(choice, spot)))
      return false;
    if (this.begun) this.reset();
    if (!this.gathered.delete(spot)) this.gathered.add(spot);
    return true;
  }
}
