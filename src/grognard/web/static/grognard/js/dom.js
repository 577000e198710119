// Building elements. Text only ever goes in as text.

/** @typedef {Node | string | false | null | undefined} Child */
/** @typedef {Record<string, string | number | boolean | undefined | ((event: any) => unknown)>} Attributes */

/**
 * @template {Element} E
 * @param {E} element
 * @param {Attributes} attributes
 * @param {Child[]} children
 */
function fill(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") element.addEventListener(name.slice(2), value);
    else if (value === true) element.setAttribute(name, "");
    else if (value !== false && value !== undefined) element.setAttribute(name, String(value));
  }
  for (const child of children) if (child) element.append(child);
  return element;
}

/**
 * @template {keyof HTMLElementTagNameMap} K
 * @param {K} tag
 * @param {Attributes} attributes
 * @param {Child[]} children
 */
export function html(tag, attributes = {}, ...children) {
  return fill(document.createElement(tag), attributes, children);
}

/**
 * @template {keyof SVGElementTagNameMap} K
 * @param {K} tag
 * @param {Attributes} attributes
 * @param {Child[]} children
 */
export function svg(tag, attributes = {}, ...children) {
  return fill(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

/**
 * @template {HTMLElement} [E=HTMLElement]
 * @param {string} id
 * @param {new () => E} [_kind]
 */
export function byId(id, _kind) {
  return /** @type {E} */ (document.getElementById(id));
}

/**
 * @param {string} label
 * @param {() => void} onclick
 * @param {Attributes} attributes
 * @param {Child} [before]
 * @param {Child} [after]
 */
export function button(label, onclick, attributes = {}, before = null, after = null) {
  const all = { "data-key": label, onclick, ...attributes };
  return html("button", all, before, html("span", {}, label), after);
}

/** @param {string} title @param {string} style @param {HTMLElement[]} children */
export function group(title, style, children) {
  const row = html("div", { class: style }, ...children);
  return title ? html("fieldset", {}, html("legend", {}, title), row) : row;
}

/** @param {string | undefined} path */
export function silhouette(path) {
  const attributes = { class: "silhouette", viewBox: "-18 -12 36 23", "aria-hidden": "true" };
  return path && svg("svg", attributes, svg("path", { d: path }));
}

/**
 * Replace an element's children without losing the keyboard's place: focus returns to the element
 * with the same data-key or, if that is gone, to the board.
 * @param {HTMLElement} parent
 * @param {Child[]} children
 */
export function redraw(parent, children) {
  const focused = document.activeElement;
  const key =
    parent !== focused && parent.contains(focused) && (focused?.getAttribute("data-key") ?? "");
  parent.replaceChildren();
  fill(parent, {}, children);
  if (key === false) return;
  const twin = parent.querySelector(`[data-key="${CSS.escape(key)}"]:not(:disabled)`);
  (twin instanceof HTMLElement ? twin : byId("board")).focus({ preventScroll: true });
}

export const prefersStillness = () => matchMedia("(prefers-reduced-motion: reduce)").matches;
