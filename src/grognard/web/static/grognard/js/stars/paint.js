// Drawing the stars in depth on a canvas.

/** @import { Eye, Point, Spot } from "./eye.js" */
/**
 * @typedef {object} System
 * @property {string} name
 * @property {Point} at
 * @property {[Point, Point] | null} bar The near and far limits of its distance.
 * @property {string} letter
 * @property {string} colour
 * @property {number} size
 * @property {boolean} multiple
 * @property {boolean} doubtful
 * @property {string[]} about
 */
/**
 * @typedef {object} Sky
 * @property {System[]} systems The most important first.
 * @property {[number, number][]} links
 * @property {number[]} route
 * @property {[number, string][]} rings
 * @property {[string, string]} axes
 */
/** @typedef {Spot & {system: System, index: number, radius: number}} Shown */
/** @typedef {(point: Point) => Spot} Lens */
/** @typedef {[number, number, number, number]} Box */

const FONT = 'system-ui, "Segoe UI", Roboto, "Liberation Sans", sans-serif';
const MOST_LABELS_TRIED = 400;
const PIXELS_A_LABEL = 11000;
const MOST_IN_DETAIL = 150;

export class Painter {
  /** @type {Shown[]} */
  seen = [];
  isCrowded = false;

  /** @param {HTMLCanvasElement} canvas @param {Eye} eye */
  constructor(canvas, eye) {
    this.canvas = canvas;
    this.eye = eye;
    this.pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
    this.style = getComputedStyle(canvas);
  }

  /** @param {Sky} sky @param {number} chosen */
  paint(sky, chosen) {
    const { canvas, pen } = this;
    const [width, height] = [canvas.clientWidth, canvas.clientHeight];
    canvas.width = width * devicePixelRatio;
    canvas.height = height * devicePixelRatio;
    pen.scale(devicePixelRatio, devicePixelRatio);
    pen.lineCap = pen.lineJoin = "round";
    pen.textBaseline = "middle";
    const lens = this.eye.lens(width, height);
    // Stars shrink in a crowd, and grow again as the eye comes close.
    const room = (Math.min(width, height) * this.eye.zoom) / Math.sqrt(sky.systems.length + 1);
    const bulk = Math.max(0.3, Math.min(1.25, room / 60));
    const all = sky.systems.map((system, index) => {
      const { x, y, depth, size } = lens(system.at);
      return { x, y, depth, size, system, index, radius: system.size * bulk * size };
    });
    this.seen = all.filter(({ x, y }) => x > 0 && y > 0 && x < width && y < height);
    this.isCrowded = this.seen.length > MOST_IN_DETAIL;
    const picked = all[chosen];

    this.plane(sky, lens);
    this.lines(sky, lens, all, picked);
    for (const star of [...this.seen].sort((a, b) => a.depth - b.depth)) this.star(star);
    if (picked) this.ring(picked, picked.radius + 6, this.ink("route"), 2.5);
    this.labels(sky, lens, picked);
  }

  /** The system under a pointer, or -1. @param {number} x @param {number} y @param {number} reach */
  find(x, y, reach) {
    let [found, least] = [-1, reach];
    for (const star of this.seen) {
      const gap = Math.hypot(star.x - x, star.y - y);
      if (gap < least) [found, least] = [star.index, gap];
    }
    return found;
  }

  /** @param {string} name */
  ink(name) {
    return this.style.getPropertyValue(`--${name}`);
  }

  /** @param {Spot[][]} paths @param {string} ink @param {number} width @param {number[]} dashes */
  stroke(paths, ink, width, dashes = []) {
    const { pen } = this;
    Object.assign(pen, { strokeStyle: this.ink(ink), lineWidth: width });
    pen.setLineDash(dashes);
    for (const path of paths) {
      pen.beginPath();
      for (const { x, y } of path) pen.lineTo(x, y);
      pen.stroke();
    }
    pen.setLineDash([]);
  }

  /** @param {Spot} spot @param {number} radius @param {string} colour @param {number} width */
  ring({ x, y }, radius, colour, width) {
    Object.assign(this.pen, { strokeStyle: colour, lineWidth: width });
    this.pen.beginPath();
    this.pen.arc(x, y, radius, 0, 2 * Math.PI);
    this.pen.stroke();
  }

  /** @param {Sky} sky @param {Lens} lens */
  plane(sky, lens) {
    /** @param {number} radius @param {number} steps */
    const circle = (radius, steps) =>
      Array.from({ length: steps + 1 }, (_, step) => {
        const angle = (2 * Math.PI * step) / steps;
        return lens([radius * Math.cos(angle), radius * Math.sin(angle), 0]);
      });
    this.stroke([circle(1, 120)], "grid", 1.5);
    this.pen.fillStyle = this.ink("plane");
    this.pen.fill();
    const spokes = circle(1, 12).map((end) => [lens([0, 0, 0]), end]);
    this.stroke([...sky.rings.map(([radius]) => circle(radius, 120)), ...spokes], "grid", 0.6);
  }

  /** @param {Sky} sky @param {Lens} lens @param {Shown[]} all @param {Shown} [picked] */
  lines({ links, route }, lens, all, picked) {
    const { pen, isCrowded } = this;
    /** @param {Shown} star */
    const foot = ({ system }) => lens([system.at[0], system.at[1], 0]);
    /** @param {Shown} star */
    const stalk = (star) => [foot(star), star];
    /** @param {number[]} places */
    const through = (places) => places.flatMap((place) => all[place] ?? []);
    // In a crowd, stalks and bars would hide the stars. Coming closer shows more of them.
    const chief = this.seen.slice(0, MOST_IN_DETAIL);
    pen.globalAlpha = isCrowded ? 0.4 : 0.8;
    this.stroke(chief.filter(({ system }) => system.at[2] >= 0).map(stalk), "stalk", 1);
    this.stroke(chief.filter(({ system }) => system.at[2] < 0).map(stalk), "stalk", 1, [2, 4]);
    for (const star of chief) this.ring(foot(star), 1, this.ink("stalk"), 1.5);
    this.stroke(links.map(through), "jump", isCrowded ? 0.7 : 1.2);
    for (const { system } of chief) this.bar(system, lens, 1.8);
    pen.globalAlpha = 1;
    this.stroke([through(route)], "route", 4);
    if (!picked) return;
    this.stroke([stalk(picked)], "ink", 1.5);
    this.bar(picked.system, lens, 3);
  }

  /** @param {System} system @param {Lens} lens @param {number} width */
  bar({ bar, doubtful }, lens, width) {
    if (bar)
      this.stroke([bar.map(lens)], doubtful ? "doubt" : "bar", width, doubtful ? [5, 5] : []);
  }

  /** @param {Shown} spot */
  star(spot) {
    const { system, radius } = spot;
    const { pen } = this;
    if (system.multiple && radius > 3) this.ring(spot, radius + 2.5, this.ink("ink"), 0.9);
    this.ring(spot, radius, "#27221a", radius > 3 ? 1.6 : 0.6);
    pen.fillStyle = system.colour;
    pen.fill();
    if (radius < 4.2) return;
    Object.assign(pen, { fillStyle: "#16130e", textAlign: "center" });
    pen.font = `700 ${Math.round(radius * 1.35)}px ${FONT}`;
    pen.fillText(system.letter, spot.x, spot.y + radius * 0.08);
  }

  /** As many as fit, the most important first.
   * @param {Sky} sky @param {Lens} lens @param {Shown} [picked] */
  labels(sky, lens, picked) {
    const { pen } = this;
    const [width, height] = [this.canvas.clientWidth, this.canvas.clientHeight];
    const tried = this.seen.slice(0, MOST_LABELS_TRIED);
    // In a crowd, only the chief stars are kept clear, or nothing could be named.
    /** @type {Box[]} */
    const taken = tried
      .slice(0, MOST_IN_DETAIL)
      .map(({ x, y, radius }) => [x - radius - 1, y - radius - 1, 2 * radius + 2, 2 * radius + 2]);
    Object.assign(pen, { textAlign: "left", strokeStyle: this.ink("card"), lineWidth: 3.5 });

    /** @param {string} text @param {Spot} spot @param {number} gap @param {boolean} must */
    const write = (text, { x, y }, gap, must = false) => {
      const long = pen.measureText(text).width;
      /** @type {Box[]} */
      const boxes = [
        [x + gap, y - 7, long, 14],
        [x - gap - long, y - 7, long, 14],
        [x - long / 2, y - gap - 14, long, 14],
        [x - long / 2, y + gap, long, 14],
      ];
      const inside = boxes.filter(
        ([x, y, w, h]) => x > 0 && y > 0 && x + w < width && y + h < height,
      );
      const free = inside.find((box) => !taken.some((other) => overlap(box, other)));
      const box = free ?? (must ? inside[0] : undefined);
      if (!box) return false;
      taken.push(box);
      pen.strokeText(text, box[0], box[1] + 7);
      pen.fillText(text, box[0], box[1] + 7);
      return true;
    };

    Object.assign(pen, { fillStyle: this.ink("ink"), font: `700 13px ${FONT}` });
    if (picked) write(picked.system.name, picked, picked.radius + 9, true);
    pen.font = `12px ${FONT}`;
    let left = Math.max(30, (width * height) / PIXELS_A_LABEL);
    for (const star of tried) {
      if (star === picked || left <= 0) continue;
      if (write(star.system.name, star, star.radius + 5, star.index === 0)) left -= 1;
    }
    Object.assign(pen, { fillStyle: this.ink("quiet"), font: `italic 12px ${FONT}` });
    write(sky.axes[0], lens([1, 0, 0]), 6);
    write(sky.axes[1], lens([0, 1, 0]), 6);
    for (const [radius, text] of sky.rings) write(text, lens([0, -radius, 0]), 2);
  }
}

/** @param {Box} a @param {Box} b */
function overlap(a, b) {
  return a[0] < b[0] + b[2] && b[0] < a[0] + a[2] && a[1] < b[1] + b[3] && b[1] < a[1] + a[3];
}
