// Flat-shaded prisms, from which rocks and mechs are made.

import { shade } from "./palette.js";

/**
 * Two rings of as many corners each. A hollow one has sides and no ends.
 * @typedef {{base: Point[], cap: Point[], colour: Colour, glows?: boolean, isHollow?: boolean}} Solid
 */

/** @type {Point} */
const SUN = [-0.62, -0.42, 0.66];

/** @param {Point[]} points @returns {Point} */
export function middle(points) {
  let [x, y, z] = [0, 0, 0];
  for (const point of points) {
    x += point[0];
    y += point[1];
    z += point[2];
  }
  return [x / points.length, y / points.length, z / points.length];
}

/**
 * Draws the faces that look towards the eye.
 * @param {Pen} pen @param {Camera} camera @param {Palette} palette @param {Solid} solid
 * @param {number} haze @param {number} edge How much lighter the edges are; 0 for none.
 */
export function drawSolid(pen, camera, palette, { base, cap, colour, glows, isHollow }, haze, edge) {
  const centre = middle([middle(base), middle(cap)]);
  const faces = isHollow ? [] : [base, cap];
  for (let at = 0; at < base.length; at++) {
    const next = (at + 1) % base.length;
    faces.push(/** @type {Point[]} */ ([base[at], base[next], cap[next], cap[at]]));
  }
  for (const face of faces) {
    const [a, b, c, d] = /** @type {[Point, Point, Point, Point]} */ (face);
    const [u, v, spot] = [between(a, c), between(b, d), middle(face)];
    /** @type {Point} */
    const normal = [u[1] * v[2] - u[2] * v[1], u[2] * v[0] - u[0] * v[2], u[0] * v[1] - u[1] * v[0]];
    const outward = Math.sign(dot(normal, between(centre, spot))) / Math.sqrt(dot(normal, normal));
    const toEye = between(spot, camera.eye);
    const facing = (outward * dot(normal, toEye)) / Math.sqrt(dot(toEye, toEye));
    if (!(facing > 0)) continue;
    const light = glows ? 1 : 0.42 + 0.26 * facing + 0.5 * Math.max(0, outward * dot(normal, SUN));
    pen.beginPath();
    camera.trace(pen, face);
    pen.fillStyle = shade(palette, colour, light, haze);
    pen.fill();
    if (edge === 0) continue;
    pen.strokeStyle = shade(palette, colour, light + edge, haze);
    pen.stroke();
  }
}

/** @param {Point} from @param {Point} to @returns {Point} */
function between(from, to) {
  return [to[0] - from[0], to[1] - from[1], to[2] - from[2]];
}

/** @param {Point} a @param {Point} b */
function dot(a, b) {
  return a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
}

/** A flat patch on the ground. @param {Pen} pen @param {Camera} camera @param {number} x @param {number} y @param {(corner: number) => number} radius */
export function traceDisc(pen, camera, x, y, radius, corners = 10) {
  camera.trace(
    pen,
    ring(x, y, () => 0, radius, corners),
  );
}

/**
 * @param {number} x @param {number} y @param {(corner: number) => number} height
 * @param {(corner: number) => number} radius @param {number} corners @returns {Point[]}
 */
export function ring(x, y, height, radius, corners) {
  /** @type {Point[]} */
  const points = [];
  for (let corner = 0; corner < corners; corner++) {
    const [angle, out] = [(corner / corners) * 2 * Math.PI, radius(corner)];
    points.push([x + Math.cos(angle) * out, y + Math.sin(angle) * out, height(corner)]);
  }
  return points;
}
