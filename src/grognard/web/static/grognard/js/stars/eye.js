// Where the stars are seen from. A point is [x, y, z], in radii of the map from its centre.

/** @typedef {[number, number, number]} Point */
/** @typedef {{x: number, y: number, depth: number, size: number}} Spot */

const DISTANCE = 4.5;
const OPENING = { turn: -0.5, tilt: 0.48, zoom: 1 };

export class Eye {
  turn = OPENING.turn;
  /** From edge on, at nought, to straight above, at a quarter turn. */
  tilt = OPENING.tilt;
  zoom = OPENING.zoom;
  /** @type {Point} */
  target = [0, 0, 0];

  reset() {
    Object.assign(this, OPENING, { target: [0, 0, 0] });
  }

  /** @param {number} turn @param {number} tilt */
  swing(turn, tilt) {
    this.turn += turn;
    this.tilt = Math.max(-Math.PI / 2, Math.min(Math.PI / 2, this.tilt + tilt));
  }

  /** @param {number} factor */
  magnify(factor) {
    this.zoom = Math.max(0.5, Math.min(30, this.zoom * factor));
  }

  /** Depth is towards the eye. @param {number} width @param {number} height */
  lens(width, height) {
    const scale = Math.min(width * 0.45, height * 0.47) * this.zoom;
    const [cos, sin] = [Math.cos(this.turn), Math.sin(this.turn)];
    const [level, steep] = [Math.cos(this.tilt), Math.sin(this.tilt)];
    /** @param {Point} point @returns {Spot} */
    return (point) => {
      const { target } = this;
      const [x, y, z] = [point[0] - target[0], point[1] - target[1], point[2] - target[2]];
      const [across, away] = [x * cos - y * sin, x * sin + y * cos];
      const depth = z * steep - away * level;
      const size = DISTANCE / Math.max(0.5, DISTANCE - depth);
      const up = away * steep + z * level;
      return {
        x: width / 2 + across * scale * size,
        y: height / 2 - up * scale * size,
        depth,
        size,
      };
    };
  }
}
