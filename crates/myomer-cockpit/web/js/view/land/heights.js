// The shape of the ground: the arena's own relief, and mountains beyond its edge that are only scenery.

import { clamp } from "../../words.js";
import { ease, noise, unit } from "../vectors.js";
import { SUN } from "../weather.js";

/** Metres between points where the ground is flat. */
const FLAT_CELL = 16;
const MOUNTAIN_HEIGHT = 520;

export class Heights {
  /** @param {Ground} ground */
  constructor({ relief, size, water_level }) {
    this.relief = relief;
    this.cell = relief?.cell ?? FLAT_CELL;
    /** The x and the y of the relief's first point. */
    this.corner = relief ? (-(relief.side - 1) / 2) * relief.cell : 0;
    this.edge = size === null ? Infinity : size / 2;
    this.waterLevel = water_level ?? -Infinity;
  }

  /** @param {number} x @param {number} y */
  at(x, y) {
    const beyond = Math.max(Math.abs(x), Math.abs(y)) - this.edge;
    return this.#inArena(x, y) + (beyond > 30 ? mountains(x, y) * ease(30, 2200, beyond) : 0);
  }

  /** The ground, or the water over it. @param {number} x @param {number} y */
  surface(x, y) {
    return Math.max(this.at(x, y), this.waterLevel);
  }

  /** @param {number} x @param {number} y @param {number} span Metres either way that it is smoothed over. */
  normal(x, y, span) {
    return unit([this.at(x - span, y) - this.at(x + span, y), this.at(x, y - span) - this.at(x, y + span), 2 * span]);
  }

  /** The share of the sun that the arena's hills let through to a point. @param {Point} point */
  sunlight([x, y, z]) {
    let share = 1;
    for (let metres = this.cell; this.relief && metres < 500 && share > 0; metres *= 1.35) {
      const clearance = z + SUN[2] * metres - this.#inArena(x + SUN[0] * metres, y + SUN[1] * metres);
      share = Math.min(share, 0.5 + (clearance / metres) * 6);
    }
    return Math.max(0, share);
  }

  /** Each cell is two triangles, split from its south-west corner to its north-east. @param {number} x @param {number} y */
  #inArena(x, y) {
    if (!this.relief) return 0;
    const { side, heights, step } = this.relief;
    const east = clamp((x - this.corner) / this.cell, 0, side - 1.000001);
    const north = clamp((y - this.corner) / this.cell, 0, side - 1.000001);
    const first = Math.floor(north) * side + Math.floor(east);
    const most = Math.max(east % 1, north % 1);
    const least = Math.min(east % 1, north % 1);
    const third = heights[first + (east % 1 > north % 1 ? 1 : side)] ?? 0;
    return (
      ((heights[first] ?? 0) * (1 - most) + third * (most - least) + (heights[first + side + 1] ?? 0) * least) * step
    );
  }
}

/** @param {number} x @param {number} y */
function mountains(x, y) {
  let sum = 0;
  for (let octave = 0, span = 1500, weight = 0.62; octave < 5; octave++, span /= 2.3, weight /= 2.3)
    sum += (1 - Math.abs(2 * noise((x * 0.8 + y * 0.6) / span + octave * 7, (y * 0.8 - x * 0.6) / span) - 1)) * weight;
  return sum * sum * MOUNTAIN_HEIGHT;
}
