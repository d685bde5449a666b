// Perspective.

import { RADIANS } from "../../words.js";
import { add, between, cross, dot, scaled } from "../vectors.js";

const [NEAR, FAR] = [1.5, 12_000];

export class Camera {
  /**
   * Angles are in degrees. `focal` is the pixels that a metre covers at a metre's distance.
   * @param {Point} eye @param {{bearing: number, elevation: number, roll?: number}} angles
   * @param {number} focal @param {View.Size} size
   */
  constructor(eye, { bearing, elevation, roll = 0 }, focal, { width, height }) {
    this.eye = eye;
    this.focal = focal;
    this.width = width;
    this.height = height;
    this.ahead = direction(bearing, elevation);
    const level = direction(bearing + 90, 0);
    this.right = add(scaled(level, Math.cos(roll * RADIANS)), cross(level, this.ahead), -Math.sin(roll * RADIANS));
    this.up = cross(this.right, this.ahead);
  }

  /**
   * One that looks at a point from a distance.
   * @param {Point} point @param {number} distance @param {{bearing: number, elevation: number}} angles
   * @param {number} focal @param {View.Size} size
   */
  static facing(point, distance, angles, focal, size) {
    return new Camera(add(point, direction(angles.bearing, angles.elevation), -distance), angles, focal, size);
  }

  /** Where a point is, in pixels right of and below the middle, and its pixels per metre; null if it is behind. @param {Point} point */
  place(point) {
    const line = between(this.eye, point);
    const depth = dot(line, this.ahead);
    const scale = this.focal / depth;
    return depth < NEAR ? null : { x: dot(line, this.right) * scale, y: -dot(line, this.up) * scale, scale };
  }

  /** Whether any of a ball may be in the picture. @param {Point} centre @param {number} radius */
  sees(centre, radius) {
    const line = between(this.eye, centre);
    const depth = dot(line, this.ahead);
    /** @param {Point} axis @param {number} slope */
    const isWithin = (axis, slope) => Math.abs(dot(line, axis)) - depth * slope < radius * Math.hypot(1, slope);
    return isWithin(this.right, this.width / 2 / this.focal) && isWithin(this.up, this.height / 2 / this.focal);
  }

  /** From the world to clip space, column by column. */
  matrix() {
    const stretch = (FAR + NEAR) / (FAR - NEAR);
    return columns(this.eye, [
      [scaled(this.right, (2 * this.focal) / this.width), 0],
      [scaled(this.up, (2 * this.focal) / this.height), 0],
      [scaled(this.ahead, stretch), -NEAR * (1 + stretch)],
      [this.ahead, 0],
    ]);
  }
}

/** @param {number} bearing @param {number} elevation @returns {Point} */
export function direction(bearing, elevation) {
  const level = Math.cos(elevation * RADIANS);
  return [Math.sin(bearing * RADIANS) * level, Math.cos(bearing * RADIANS) * level, Math.sin(elevation * RADIANS)];
}

/** The matrix whose rows each measure along an axis from an origin, and add a number. @param {Point} origin @param {[Point, number][]} rows */
export function columns(origin, rows) {
  const whole = rows.map(([axis, more]) => [...axis, more - dot(axis, origin)]);
  return [0, 1, 2, 3].flatMap((column) => whole.map((row) => row[column] ?? 0));
}
