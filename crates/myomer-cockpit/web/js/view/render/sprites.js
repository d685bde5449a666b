// The soft things of one frame: smoke, fire, beams, and marks on the ground.

import { between, length } from "../vectors.js";

/** A glow and a puff face the eye. A streak and a cone run along their axis. A blot lies across it. */
export const SHAPE = { glow: 0, puff: 1, streak: 2, cone: 3, blot: 4 };

/**
 * Its colour is as the screen shows it. With a `cover` of 0 it only adds light, and with 1 it hides what is behind.
 * @typedef {{shape: number, at: Point, radius: number, axis?: Point, colour: Colour, strength: number, cover?: number}} Sprite
 */

export class Sprites {
  /** @type {Sprite[]} */ all = [];

  /** @param {Sprite} sprite */
  add(sprite) {
    this.all.push(sprite);
  }

  /** @param {Point} at @param {number} radius @param {Colour} colour */
  glow(at, radius, colour, strength = 1) {
    this.add({ shape: SHAPE.glow, at, radius, colour, strength });
  }

  /** @param {Point} from @param {Point} to @param {number} radius @param {Colour} colour */
  streak(from, to, radius, colour, strength = 1, cover = 0) {
    this.add({ shape: SHAPE.streak, at: from, axis: between(from, to), radius, colour, strength, cover });
  }

  /**
   * Those in view, furthest first, as the shader takes them. Puffs are left out once they have filled so many screens.
   * @param {View.Camera} camera @param {number} screens
   */
  pack(camera, screens) {
    let room = screens * camera.width * camera.height;
    const shown = [];
    // The newest come first, so that it is the faintest that go.
    for (let at = this.all.length - 1; at >= 0; at--) {
      const sprite = /** @type {Sprite} */ (this.all[at]);
      const isLong = sprite.shape === SHAPE.streak || sprite.shape === SHAPE.cone;
      if (!isLong && !camera.sees(sprite.at, sprite.radius)) continue;
      const distance = length(between(camera.eye, sprite.at));
      if (sprite.shape === SHAPE.puff) {
        if (room < 0) continue;
        room -= Math.min(camera.height, (2 * sprite.radius * camera.focal) / distance) ** 2;
      }
      shown.push({ sprite, distance: sprite.shape === SHAPE.blot ? 1e9 : distance });
    }
    shown.sort((one, other) => other.distance - one.distance);
    const packed = new Float32Array(shown.length * 12);
    for (const [place, { sprite }] of shown.entries()) {
      const { shape, at, radius, axis, colour, strength, cover = 0 } = sprite;
      const start = place * 12;
      packed.set(at, start);
      packed[start + 3] = radius;
      if (axis) packed.set(axis, start + 4);
      packed[start + 7] = shape;
      packed.set([colour[0] * strength, colour[1] * strength, colour[2] * strength, cover * strength], start + 8);
    }
    return packed;
  }
}
