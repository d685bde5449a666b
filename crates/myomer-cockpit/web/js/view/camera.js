// Perspective. The world runs x east, y north and z up, in metres.

import { RADIANS } from "../words.js";

const NEAR = 0.6;

export class Camera {
  /**
   * @param {Point} eye @param {number} bearing @param {number} elevation
   * @param {number} focal Pixels that one metre covers at one metre's distance.
   * @param {number} width @param {number} height
   */
  constructor(eye, bearing, elevation, focal, width, height) {
    this.eye = eye;
    this.bearing = bearing;
    this.focal = focal;
    this.width = width;
    this.height = height;
    this.east = Math.sin(bearing * RADIANS);
    this.north = Math.cos(bearing * RADIANS);
    this.up = Math.sin(elevation * RADIANS);
    this.level = Math.cos(elevation * RADIANS);
    /** Like all that is drawn, it is measured from the middle of the screen. */
    this.horizon = (focal * this.up) / this.level;
  }

  /** Metres to the right, upwards and ahead. @param {Point} point @returns {Point} */
  relative(point) {
    const x = point[0] - this.eye[0];
    const y = point[1] - this.eye[1];
    const z = point[2] - this.eye[2];
    const ahead = x * this.east + y * this.north;
    return [x * this.north - y * this.east, z * this.level - ahead * this.up, ahead * this.level + z * this.up];
  }

  /** Where a ball is on the screen and its pixels per metre, or null if none of it is. @param {Point} point */
  place(point, radius = 0) {
    const { 0: right, 1: up, 2: depth } = this.relative(point);
    const halfWidth = (Math.max(depth, 0) * this.width * 0.6) / this.focal;
    if (depth < NEAR - radius || Math.abs(right) > halfWidth + radius * 1.5) return null;
    const scale = this.focal / Math.max(depth, NEAR);
    return { x: right * scale, y: -up * scale, scale, depth };
  }

  /** Adds a polygon, or a line of two points, to the pen's path, cut off where it passes behind the eye. @param {Pen} pen @param {Point[]} points */
  trace(pen, points) {
    let started = false;
    let from = this.relative(/** @type {Point} */ (points[points.length - 1]));
    for (let at = 0; at < points.length; at++) {
      const to = this.relative(/** @type {Point} */ (points[at]));
      if (from[2] < NEAR !== to[2] < NEAR) {
        const share = (NEAR - from[2]) / (to[2] - from[2]);
        started = this.#visit(
          pen,
          started,
          from[0] + (to[0] - from[0]) * share,
          from[1] + (to[1] - from[1]) * share,
          NEAR,
        );
      }
      if (to[2] >= NEAR) started = this.#visit(pen, started, to[0], to[1], to[2]);
      from = to;
    }
    if (started && points.length > 2) pen.closePath();
  }

  /** @param {Pen} pen @param {boolean} started @param {number} right @param {number} up @param {number} depth */
  #visit(pen, started, right, up, depth) {
    const scale = this.focal / depth;
    if (started) pen.lineTo(right * scale, -up * scale);
    else pen.moveTo(right * scale, -up * scale);
    return true;
  }

  /** @param {number} x @param {number} y */
  distanceTo(x, y) {
    return Math.hypot(x - this.eye[0], y - this.eye[1]);
  }
}

/** The same number from 0 to 1 for the same place, so that scenery stays put. @param {number} a @param {number} b */
export function noise(a, b) {
  const mixed = Math.imul(Math.imul(a | 0, 0x27d4eb2d) ^ Math.imul(b | 0, 0x165667b1) ^ 0x5bd1e995, 0x2c1b3c6d);
  return (Math.imul(mixed ^ (mixed >>> 15), 0x297a2d39) >>> 8) / 2 ** 24;
}
