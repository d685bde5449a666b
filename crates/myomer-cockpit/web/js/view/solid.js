// Flat-shaded prisms, from which rocks and mechs are made.

import { shade } from "./palette.js";

/**
 * Two rings of as many corners each. A hollow one has sides and no ends.
 * @typedef {{base: Point[], cap: Point[], colour: Colour, glows?: boolean, isHollow?: boolean}} Solid
 */

/** @type {Point} */
const SUN = [-0.62, -0.42, 0.66];

/** @param {Solid} solid @returns {Point} */
export function middle({ base, cap }) {
  let x = 0;
  let y = 0;
  let z = 0;
  for (let at = 0; at < base.length; at++) {
    const a = /** @type {Point} */ (base[at]);
    const b = /** @type {Point} */ (cap[at]);
    x += a[0] + b[0];
    y += a[1] + b[1];
    z += a[2] + b[2];
  }
  return [x / base.length / 2, y / base.length / 2, z / base.length / 2];
}

/**
 * Draws the faces that look towards the eye.
 * @param {Pen} pen @param {Camera} camera @param {Palette} palette @param {Solid} solid
 * @param {number} haze @param {number} edge How much lighter the edges are; 0 for none.
 */
export function drawSolid(pen, camera, palette, solid, haze, edge) {
  const { base, cap, colour } = solid;
  const centre = middle(solid);
  if (edge > 0) pen.strokeStyle = shade(palette, colour, 0.75 + edge, haze);
  for (let at = solid.isHollow ? 0 : -2; at < base.length; at++) {
    const next = (at + 1) % base.length;
    const face = /** @type {Point[]} */ (
      at === -2 ? base : at === -1 ? cap : [base[at], base[next], cap[next], cap[at]]
    );
    const light = lightOn(face, centre, camera.eye);
    if (light === 0) continue;
    pen.beginPath();
    camera.trace(pen, face);
    pen.fillStyle = shade(palette, colour, solid.glows ? 1 : light, haze);
    pen.fill();
    if (edge > 0) pen.stroke();
  }
}

/**
 * How bright a face is, or 0 if it looks away. It runs a thousand times a frame, so it allocates nothing.
 * @param {Point[]} face @param {Point} centre Of its solid. @param {Point} eye
 */
function lightOn(face, centre, eye) {
  const a = /** @type {Point} */ (face[0]);
  const b = /** @type {Point} */ (face[1]);
  const c = /** @type {Point} */ (face[2]);
  const d = /** @type {Point} */ (face[3]);
  const x = (c[1] - a[1]) * (d[2] - b[2]) - (c[2] - a[2]) * (d[1] - b[1]);
  const y = (c[2] - a[2]) * (d[0] - b[0]) - (c[0] - a[0]) * (d[2] - b[2]);
  const z = (c[0] - a[0]) * (d[1] - b[1]) - (c[1] - a[1]) * (d[0] - b[0]);
  const outward =
    Math.sign(x * (a[0] - centre[0]) + y * (a[1] - centre[1]) + z * (a[2] - centre[2])) /
    Math.sqrt(x * x + y * y + z * z);
  const towards = outward * (x * (eye[0] - a[0]) + y * (eye[1] - a[1]) + z * (eye[2] - a[2]));
  if (!(towards > 0)) return 0;
  const distance = Math.sqrt((eye[0] - a[0]) ** 2 + (eye[1] - a[1]) ** 2 + (eye[2] - a[2]) ** 2);
  return 0.42 + (0.26 * towards) / distance + 0.5 * Math.max(0, outward * (x * SUN[0] + y * SUN[1] + z * SUN[2]));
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
