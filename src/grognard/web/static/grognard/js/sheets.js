// The panels beside the board: record sheets, meters and tables.

import { html, redraw, silhouette } from "./dom.js";
import { graph } from "./graph.js";

export class Sheets {
  /** @param {HTMLElement} element @param {(spot: string) => void} onClick */
  constructor(element, onClick) {
    this.element = element;
    this.onClick = onClick;
  }

  /** @param {Panel[]} panels @param {string[]} seats @param {Record<string, string>} icons */
  show(panels, seats, icons) {
    const sheets = panels.map((panel) =>
      html(
        "section",
        {
          class: `sheet ${panel.compact ? "compact" : ""} ${panel.dense ? "dense" : ""} ${panel.seat ? `side-${seats.indexOf(panel.seat)}` : "neutral"}`,
        },
        html(
          "header",
          {},
          silhouette(icons[panel.icon]),
          html("h2", {}, panel.title),
          html("span", {}, panel.subtitle),
        ),
        ...panel.widgets.map((widget) => this.#widget(widget, seats)),
      ),
    );
    redraw(this.element, sheets);
  }

  /** @param {Set<string>} clickable @param {Set<string>} picked */
  light(clickable, picked) {
    for (const track of this.element.querySelectorAll("button")) {
      const spot = track.dataset.spot ?? "";
      track.disabled = !clickable.has(spot);
      track.setAttribute("aria-pressed", String(picked.has(spot)));
    }
  }

  /** Light the column of each table that a preview names. @param {Preview} [preview] */
  lightColumns(preview) {
    for (const table of this.element.querySelectorAll("table")) {
      const heads = [...table.querySelectorAll("th")].map((cell) => cell.textContent);
      const column = heads.indexOf(String(preview?.[table.dataset.litBy ?? ""]));
      for (const cell of table.querySelectorAll("th, td")) {
        cell.classList.toggle(
          "lit",
          /** @type {HTMLTableCellElement} */ (cell).cellIndex === column,
        );
      }
    }
  }

  /** @param {Widget} widget @param {string[]} seats */
  #widget(widget, seats) {
    switch (widget.kind) {
      case "track":
        return this.#track(widget);
      case "graph":
        return graph(widget, seats);
      case "note":
        return html("p", { class: "small quiet" }, widget.text);
      case "meter":
        return html(
          "label",
          { class: "meter" },
          html("span", {}, widget.label),
          html("strong", {}, `${widget.value} of ${widget.limit}`),
          html("progress", { value: widget.value, max: widget.limit }),
        );
      case "table": {
        /** @type {(tag: "th" | "td", cells: string[], seat?: string) => HTMLElement} */
        const row = (tag, cells, seat) =>
          html(
            "tr",
            { class: seat && `side-${seats.indexOf(seat)}` },
            ...cells.map((text) => html(tag, {}, text)),
          );
        return html(
          "table",
          { "data-lit-by": widget.lit_by },
          html("thead", {}, row("th", widget.head)),
          html("tbody", {}, ...widget.rows.map((cells, n) => row("td", cells, widget.seats[n]))),
        );
      }
    }
  }

  /** @param {TrackWidget} track */
  #track({ label, note, boxes, spot, per_line }) {
    const most = boxes.filter((box) => box !== "lost").length;
    const least = most - boxes.filter((box) => box === "doubtful").length;
    const left = least < most ? `${least}–${most}` : most;
    const line = html("span", { class: per_line ? "boxes ruled" : "boxes" });
    line.append(...boxes.map((box) => html("i", { class: box })));
    line.style.setProperty("--per-line", String(per_line));
    return html(
      "button",
      {
        class: "track",
        "data-spot": spot,
        "data-key": spot,
        disabled: true,
        onclick: () => this.onClick(spot),
      },
      html("strong", {}, label),
      html("span", { class: "note" }, note),
      html("span", { class: "left" }, String(left), html("span", {}, ` of ${boxes.length}`)),
      line,
    );
  }
}
