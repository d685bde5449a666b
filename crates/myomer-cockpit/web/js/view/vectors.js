// Points, directions and colours as triples, and noise. The world runs x east, y north and z up, in metres.

import { clamp } from "../words.js";

/** @param {Point} a @param {Point} b @returns {Point} */
export const add = (a, b, times = 1) => [a[0] + b[0] * times, a[1] + b[1] * times, a[2] + b[2] * times];

/** @param {Point} a @param {number} times @returns {Point} */
export const scaled = (a, times) => [a[0] * times, a[1] * times, a[2] * times];

/** @param {Point} from @param {Point} to */
export const between = (from, to) => add(to, from, -1);

/** @param {Point} from @param {Point} to @param {number} share */
export const mix = (from, to, share) => add(from, between(from, to), share);

/** @param {Point} a @param {Point} b */
export const dot = (a, b) => a[0] * b[0] + a[1] * b[1] + a[2] * b[2];

/** @param {Point} a @param {Point} b @returns {Point} */
export const cross = (a, b) => [a[1] * b[2] - a[2] * b[1], a[2] * b[0] - a[0] * b[2], a[0] * b[1] - a[1] * b[0]];

/** @param {Point} a */
export const length = (a) => Math.sqrt(dot(a, a));

/** @param {Point} a */
export const unit = (a) => scaled(a, 1 / (length(a) || 1));

/** @param {DOMMatrix} frame @param {Point} point @returns {Point} */
export function transformed(frame, [x, y, z]) {
  const moved = frame.transformPoint({ x, y, z });
  return [moved.x, moved.y, moved.z];
}

/** Rises smoothly from 0 to 1 as a value goes from one bound to the other. @param {number} from @param {number} to @param {number} value */
export function ease(from, to, value) {
  const share = clamp((value - from) / (to - from), 0, 1);
  return share * share * (3 - 2 * share);
}

/** The same number from 0 to 1 for the same two whole numbers, so that scenery stays put. @param {number} a @param {number} b */
export function hash(a, b) {
  let mixed = Math.imul(a | 0, 0x27d4eb2d) ^ Math.imul(b | 0, 0x165667b1) ^ 0x5bd1e995;
  mixed = Math.imul(mixed ^ (mixed >>> 13), 0x2c1b3c6d);
  return (Math.imul(mixed ^ (mixed >>> 15), 0x297a2d39) >>> 8) / 2 ** 24;
}

/** Smooth noise from 0 to 1, with a hump about every unit. It repeats after `period`, a power of two. @param {number} x @param {number} y */
export function noise(x, y, period = 2 ** 20) {
  const west = Math.floor(x);
  const south = Math.floor(y);
  const across = ease(0, 1, x - west);
  const wrap = period - 1;
  /** @param {number} row */
  const along = (row) => hash(west & wrap, row & wrap) * (1 - across) + hash((west + 1) & wrap, row & wrap) * across;
  const near = along(south);
  return near + (along(south + 1) - near) * ease(0, 1, y - south);
}
