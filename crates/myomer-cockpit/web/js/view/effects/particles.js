// Smoke, fire, dust and sparks. Each is a sum of its age, so a pause holds it and a slow frame loses nothing.

import { SHAPE } from "../render/sprites.js";
import { add, ease, mix, scaled } from "../vectors.js";

const MOST_PARTICLES = 1400;

/**
 * @typedef {object} Kind
 * @property {Colour} colour
 * @property {Colour} [cooled] What its colour turns to.
 * @property {number} strength
 * @property {number} cover The share of it that hides what is behind, and that takes the weather's light.
 * @property {number} rise Metres a second that it climbs.
 * @property {number} growth How many times larger it ends.
 * @property {number} [shape]
 */

/** @satisfies {Record<string, Kind>} */
const KINDS = {
  fire: { colour: [1, 0.72, 0.25], cooled: [0.75, 0.14, 0.02], strength: 1, cover: 0.55, rise: 3, growth: 2 },
  flash: { colour: [1, 0.88, 0.6], strength: 1.6, cover: 0, rise: 0, growth: 1.4, shape: SHAPE.glow },
  arc: { colour: [0.4, 0.65, 1], strength: 1.6, cover: 0, rise: 0, growth: 1.6, shape: SHAPE.glow },
  spark: {
    colour: [1, 0.9, 0.55],
    cooled: [1, 0.35, 0.05],
    strength: 1.4,
    cover: 0,
    rise: -7,
    growth: 1,
    shape: SHAPE.streak,
  },
  debris: { colour: [0.1, 0.09, 0.09], strength: 1, cover: 1, rise: -11, growth: 1 },
  smoke: { colour: [0.13, 0.12, 0.12], cooled: [0.33, 0.32, 0.32], strength: 0.7, cover: 1, rise: 5, growth: 3.4 },
  trail: { colour: [0.9, 0.88, 0.85], strength: 0.5, cover: 1, rise: 0.6, growth: 4 },
  wake: { colour: [0.9, 0.88, 0.85], strength: 0.42, cover: 1, rise: 0.5, growth: 5, shape: SHAPE.streak },
  dust: { colour: [0.6, 0.56, 0.5], strength: 0.35, cover: 1, rise: 0.8, growth: 3 },
  spray: { colour: [0.88, 0.94, 0.98], strength: 0.6, cover: 1, rise: 0.3, growth: 2.5 },
  coolant: { colour: [0.28, 0.6, 1], cooled: [0.55, 0.76, 1], strength: 0.55, cover: 0.9, rise: 0.4, growth: 2.6 },
  vapour: { colour: [0.6, 0.82, 1], cooled: [0.85, 0.9, 0.95], strength: 0.65, cover: 1, rise: 3, growth: 5 },
};

/** @typedef {{kind: Kind, at: Point, drift: Point, born: number, life: number, size: number, axis: Point}} Particle */

const spread = () => Math.random() * 2 - 1;

export class Particles {
  /** @type {Particle[]} */ #alive = [];

  /**
   * @param {keyof typeof KINDS} kind @param {Point} at @param {number} born
   * @param {{life: number, size: number, count?: number, speed?: number, wind?: Point}} how They scatter at `speed`, and all share `wind`.
   */
  emit(kind, at, born, { life, size, count = 1, speed = 0, wind = [0, 0, 0] }) {
    for (let made = 0; made < count; made++) {
      const drift = add(wind, [spread(), spread(), Math.random() - 0.2], speed);
      // A puff takes its axis as a place in the noise.
      const axis = kind === "spark" ? scaled(drift, 0.05) : /** @type {Point} */ ([Math.random(), Math.random(), 0]);
      this.#alive.push({ kind: KINDS[kind], at, drift, born, life: life * (0.7 + Math.random() * 0.5), size, axis });
    }
  }

  /** A length of smoke that a missile has left. @param {Point} at @param {Point} axis @param {number} born */
  trail(at, axis, born) {
    this.#alive.push({ kind: KINDS.wake, at, drift: [0, 0, 0], born, life: 1.5, size: 0.22, axis });
  }

  /** @param {View.Sprites} sprites @param {View.Weather} weather @param {number} time */
  show(sprites, weather, time) {
    this.#alive = this.#alive.filter(({ born, life }) => time < born + life).slice(-MOST_PARTICLES);
    for (const { kind, at, drift, born, life, size, axis } of this.#alive) {
      const age = (time - born) / life;
      if (age < 0) continue;
      // The air stops its drift by the end of its life, and what falls gathers speed.
      const place = add(at, drift, life * age * (1 - age / 2));
      place[2] += kind.rise * life * age * (kind.rise < 0 ? life * age : 1);
      const { shape = SHAPE.puff, cover } = kind;
      const lit = cover < 0.8 ? 1 : 1 - cover * (1 - weather.brightness);
      sprites.add({
        shape,
        at: place,
        axis,
        radius: size * (1 + (kind.growth - 1) * Math.sqrt(age)),
        colour: scaled(mix(kind.colour, kind.cooled ?? kind.colour, Math.min(1, age * 1.6)), lit),
        strength: kind.strength * ease(1, 0.15, age),
        cover,
      });
    }
  }
}
