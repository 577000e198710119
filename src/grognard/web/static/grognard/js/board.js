// The board on the page: the server's picture, and the lights, zones and cursor drawn over it.

import { Camera } from "./camera.js";
import { svg } from "./dom.js";
import { drawSignposts } from "./signposts.js";

const GUNSIGHT = "M-6 4a6 6 0 1 0 12 0a6 6 0 1 0-12 0M0-5v5M0 8v5M-9 4h5M4 4h5";
const LAYERS = /** @type {const} */ ([
  "chart",
  "zones",
  "lights",
  "terrain",
  "trails",
  "plans",
  "pieces",
  "tags",
  "advice",
  "cursor",
  "effects",
]);

export class Board {
  /** @type {Chart} */
  chart = { key: "", svg: "", box: [0, 0, 1, 1], icons: {}, cells: {} };
  /** @type {Piece[]} */ pieces = [];
  cursor = "";
  /** @type {Map<string, Element>} */ #cells = new Map();

  /** @param {HTMLElement} holder */
  constructor(holder) {
    this.element = svg("svg", { class: "board", "aria-hidden": "true" });
    this.layers = /** @type {Record<(typeof LAYERS)[number], SVGGElement>} */ (
      Object.fromEntries(LAYERS.map((name) => [name, svg("g", { class: `layer-${name}` })]))
    );
    this.element.append(...Object.values(this.layers));
    holder.append(this.element);
    this.camera = new Camera(this.element, () => drawSignposts(this));
  }

  /** @param {Chart} chart */
  lay(chart) {
    this.chart = chart;
    this.camera.confine(chart.box);
    this.layers.chart.innerHTML = chart.svg; // made and escaped by the one renderer, kit/svg.py
    // Lights go under the terrain, or they would wash out the ridges.
    this.layers.terrain.replaceChildren(
      ...this.layers.chart.querySelectorAll(".marks, .labels, .captions"),
    );
    const cells = [...this.layers.chart.querySelectorAll(".cell")];
    this.#cells = new Map(cells.map((cell) => [cell.getAttribute("data-spot") ?? "", cell]));
    this.layers.effects.replaceChildren();
    this.placeCursor(this.cursor in chart.cells ? this.cursor : "");
  }

  /** @param {Frame} frame */
  show(frame) {
    this.pieces = frame.pieces;
    this.layers.pieces.innerHTML = frame.svg;
    for (const [id, cell] of this.#cells) {
      const [was, now] = [cell.classList[2], frame.tints[id]];
      if (was && was !== now) cell.classList.remove(was);
      if (now) cell.classList.add(now);
    }
    drawSignposts(this);
  }

  /** What lies under an event's target, topmost first. @param {EventTarget | null} target */
  spotsUnder(target) {
    const spot =
      target instanceof Element && target.closest("[data-spot]")?.getAttribute("data-spot");
    return spot ? this.spotsAt(spot) : [];
  }

  /**
   * A piece and its cell, or a cell and its top piece; and then any cell that that one is a part of.
   * @param {string} spot
   */
  spotsAt(spot) {
    const clicked = this.pieces.find((each) => each.id === spot);
    const cell = clicked?.cell ?? spot;
    const whole = this.chart.cells[cell]?.within;
    const piece = clicked ?? this.#piecesIn(whole || cell).at(-1);
    return [piece?.id ?? [], cell, whole || []].flat();
  }

  /** @param {string} cell */
  #piecesIn(cell) {
    if (!cell) return [];
    return this.pieces.filter(
      (p) =>
        p.cell === cell || p.covers?.includes(cell) || this.chart.cells[p.cell]?.within === cell,
    );
  }

  /** @param {string} cell */
  describe(cell) {
    const here = this.#piecesIn(cell).map((piece) => piece.description);
    const ground = this.chart.cells[cell]?.description;
    return [...here.reverse(), ground && `${cell}: ${ground}`].filter(Boolean).join(" · ");
  }

  /** Whether words along the foot of the board would be in the way of a cell. @param {string} cell */
  isLow(cell) {
    const { bottom, height } = this.element.getBoundingClientRect();
    return (this.#cells.get(cell)?.getBoundingClientRect().bottom ?? 0) > bottom - height / 4;
  }

  /** @param {Map<string, Tone>} lit @param {Set<string>} picked */
  light(lit, picked) {
    const lights = [...lit].flatMap(([spot, tone]) => {
      const hex = this.#outline(spot, `light ${tone}`);
      return hex && tone === "strike"
        ? [hex, this.#outline(spot, "gunsight", GUNSIGHT) ?? ""]
        : (hex ?? []);
    });
    this.layers.lights.replaceChildren(...lights);
    for (const piece of this.layers.pieces.querySelectorAll(".piece")) {
      const spot = piece.getAttribute("data-spot") ?? "";
      const { cell = "", covers } = this.pieces.find(({ id }) => id === spot) ?? {};
      // A wide piece hides the lights under it.
      const isMarked = [cell, ...(covers ?? [])].some((at) => (lit.get(at) ?? "plain") !== "plain");
      piece.classList.toggle("picked", picked.has(spot) || picked.has(cell));
      piece.classList.toggle("target", lit.has(spot) || Boolean(covers && isMarked));
    }
  }

  /** @param {Overlay[]} overlays */
  shade(overlays) {
    const hexes = overlays.flatMap((overlay) =>
      overlay.zones.flatMap((zone, rank) =>
        zone.cells.flatMap((cell) => this.#outline(cell, `zone zone-${rank}`) ?? []),
      ),
    );
    this.layers.zones.replaceChildren(...hexes);
    this.element.classList.toggle("shaded", hexes.length > 0);
  }

  /** @param {"plans" | "trails" | "advice"} layer @param {string[][]} paths */
  trace(layer, paths) {
    const lines = paths.map((path) => {
      const points = this.points(path);
      const end = points.at(-1);
      const line = svg("polyline", { points: points.map(({ x, y }) => `${x},${y}`).join(" ") });
      return svg(
        "g",
        { class: "trace" },
        line,
        end && svg("circle", { cx: end.x, cy: end.y, r: 3.5 }),
      );
    });
    this.layers[layer].replaceChildren(...lines);
  }

  /** @param {string[]} spots Cells, or pieces. @returns {Point[]} */
  points(spots) {
    const { cells } = this.chart;
    const cellOf = (/** @type {string} */ spot) => this.pieces.find(({ id }) => id === spot)?.cell;
    return spots.flatMap((spot) => cells[spot] ?? cells[cellOf(spot) ?? ""] ?? []);
  }

  /** @param {string} cell */
  placeCursor(cell) {
    this.cursor = cell;
    this.layers.cursor.replaceChildren(this.#outline(cell, "cursor") ?? "");
  }

  /** The nearest cell that lies the given way from the cursor. @param {number} dx @param {number} dy */
  cellTowards(dx, dy) {
    const from = this.chart.cells[this.cursor] ?? this.camera;
    /** @type {[number, string]} */
    let best = [Infinity, this.cursor];
    for (const [id, cell] of Object.entries(this.chart.cells)) {
      const ahead = (cell.x - from.x) * dx + (cell.y - from.y) * dy;
      const aside = (cell.x - from.x) * dy + (cell.y - from.y) * dx;
      // Sideways, two hexes tie. Favouring the same row number keeps the cursor from drifting.
      const drift = id.slice(-2) === this.cursor.slice(-2) ? 0 : 1;
      const cost = ahead + 2 * Math.abs(aside) + drift;
      if (ahead > 1 && ahead > Math.abs(aside) && cost < best[0]) best = [cost, id];
    }
    return best[1];
  }

  /** @param {string} cell @param {string} style */
  #outline(cell, style, shape = "") {
    const drawn = this.#cells.get(cell);
    return (
      drawn &&
      svg("path", {
        class: style,
        d: shape || (drawn.getAttribute("d") ?? ""),
        transform: drawn.getAttribute("transform") ?? undefined,
        "data-cell": cell,
      })
    );
  }
}
