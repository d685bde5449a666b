// The shapes of a mech from the waist up. Each fills the box that the look gives its section.

import { ROUND } from "../render/shapes.js";
import { FRAME, GLASS, glowing, HOLE, PALE, paintOf, STEEL, TRIM } from "./finishes.js";

/** @typedef {import("../render/shapes.js").Finish} Finish */

/**
 * Builds in a section's own measure: its box runs from -0.5 to 0.5 each way, and x points away from the mech's middle.
 * A solid's slices are given flat, five numbers each.
 * @param {View.Shapes} shapes @param {Pick<Look.Section, "at" | "size">} section
 */
export function within(shapes, { at, size: [width, length, height] }) {
  const out = at[0] < 0 ? -width : width;
  /** @param {"x" | "y" | "z"} axis @param {Finish} finish @param {number} bevel @param {...[number, number, number, number, number]} slices */
  const solid = (axis, finish, bevel, ...slices) => {
    const [first, second] = [axis === "x" ? length : width, axis === "z" ? length : height];
    shapes.hull(
      axis,
      slices.map(([x, y, z, u, v]) => [at[0] + x * out, at[1] + y * length, at[2] + z * height, u * first, v * second]),
      finish,
      bevel,
    );
  };
  /** A small box, which is left out at a distance. @param {Finish} finish @param {Point} middle @param {Point} size */
  const detail = (finish, [x, y, z], [u, v, w]) => {
    if (shapes.isDetailed) solid("z", finish, 0, [x, y, z - w / 2, u, v], [x, y, z + w / 2, u, v]);
  };
  return { solid, detail };
}

/** @typedef {(shapes: View.Shapes, section: Look.Section, look: Look) => void} Builder */

/** @type {Builder} */
function core(shapes, section, look) {
  const [{ solid, detail }, paint] = [within(shapes, section), paintOf(look)];
  const bottom = section.at[2] - section.size[2] / 2;
  shapes.rod("z", [0, 0, bottom - 0.5], [0, 0, bottom + 0.5], section.size[0] * 0.62, FRAME);
  if (look.stance === "hunched") {
    solid(
      "y",
      paint,
      0.5,
      [0, -0.5, 0.05, 0.7, 0.65],
      [0, -0.36, 0.03, 1, 0.95],
      [0, 0.05, 0, 1, 1],
      [0, 0.32, -0.1, 0.82, 0.72],
      [0, 0.48, -0.2, 0.48, 0.4],
    );
    solid("y", TRIM, 0.5, [0, 0.48, -0.2, 0.48, 0.4], [0, 0.54, -0.23, 0.24, 0.2]);
    solid("y", TRIM, 0.3, [0, -0.38, 0.44, 0.3, 0.16], [0, -0.3, 0.48, 0.36, 0.2], [0, 0.02, 0.46, 0.3, 0.16]);
    for (const side of [-1, 1]) detail(HOLE, [side * 0.45, 0.17, -0.1], [0.07, 0.12, 0.16]);
    return;
  }
  solid(
    "z",
    paint,
    0.3,
    [0, 0, -0.46, 0.66, 0.58],
    [0, 0, -0.28, 0.86, 0.8],
    [0, 0.02, 0.04, 1.06, 1],
    [0, 0, 0.36, 1.1, 0.98],
    [0, -0.06, 0.5, 0.95, 0.7],
  );
  solid("y", paint, 0.3, [0, 0.4, 0.2, 0.95, 0.36], [0, 0.6, 0.17, 0.62, 0.2]);
  detail(TRIM, [0, 0.6, 0.17], [0.36, 0.03, 0.09]);
  for (const z of [-0.3, -0.36, -0.42]) detail(FRAME, [0, 0.36 + (z + 0.3) * 0.5, z], [0.42, 0.12, 0.03]);
}

/** @type {Builder} */
function head(shapes, section, look) {
  const [{ solid, detail }, paint] = [within(shapes, section), paintOf(look)];
  if (look.stance === "hunched") {
    solid("y", GLASS, 0.5, [0, -0.4, 0.12, 0.9, 0.95], [0, 0.05, -0.02, 0.95, 0.9], [0, 0.5, -0.6, 0.55, 0.55]);
    solid("y", paint, 0.45, [0, -0.7, 0.1, 0.8, 0.9], [0, -0.33, 0.14, 1.04, 1.08]);
    solid("y", FRAME, 0, [0, -0.4, 0.58, 0.07, 0.08], [0, 0.05, 0.41, 0.07, 0.08], [0, 0.51, -0.33, 0.07, 0.08]);
    detail(FRAME, [0.4, -1.1, 1.3], [0.03, 0.025, 1.8]);
    return;
  }
  // The heaviest have a pale, round skull with two eyes, and the rest a helmet with a visor.
  const isSkull = look.bulk > 0.9;
  solid(
    "z",
    isSkull ? PALE : paint,
    isSkull ? 0.55 : 0.3,
    [0, 0.05, -0.5, 0.66, 0.75],
    [0, 0.03, -0.15, 0.95, 0.98],
    [0, 0, 0.18, 1, 1],
    [0, -0.03, 0.42, 0.8, 0.8],
    [0, -0.05, 0.53, 0.42, 0.46],
  );
  if (isSkull) {
    for (const side of [-1, 1]) {
      solid("y", HOLE, 0.4, [side * 0.2, 0.3, 0.07, 0.32, 0.24], [side * 0.19, 0.51, 0.07, 0.27, 0.2]);
      detail(glowing([1, 0.16, 0.04]), [side * 0.19, 0.51, 0.07], [0.11, 0.03, 0.08]);
    }
    for (const x of [-0.15, -0.05, 0.05, 0.15]) detail(HOLE, [x, 0.45, -0.33], [0.04, 0.12, 0.2]);
    return;
  }
  solid("y", GLASS, 0.3, [0, 0.1, 0.08, 1.04, 0.3], [0, 0.56, 0.04, 0.72, 0.24]);
  solid("y", look.style % 2 ? TRIM : FRAME, 0.3, [0, -0.5, 0.45, 0.14, 0.5], [0, 0.35, 0.4, 0.14, 0.16]);
  detail(FRAME, [0.52, -0.2, 0.7], [0.05, 0.05, 1.2]);
}

/** The radiator, and the jets if it has any. @type {Builder} */
function pack(shapes, section, look) {
  const { solid, detail } = within(shapes, section);
  solid("y", paintOf(look), 0.3, [0, 0.6, 0, 1, 1], [0, -0.2, 0, 1, 0.95], [0, -0.45, -0.03, 0.8, 0.75]);
  for (const z of [-0.24, -0.08, 0.08, 0.24]) detail(FRAME, [0, -0.45, z], [0.66, 0.14, 0.09]);
  for (const [x, y, z] of look.jets ? nozzles(section) : [])
    shapes.hull(
      "z",
      [
        [x, y, z, 1, 1],
        [x, y, z + 0.6, 0.6, 0.6],
        [x, y + 0.1, z + 1.9, 0.8, 0.8],
      ],
      STEEL,
      ROUND,
    );
}

/** Where the jets' flames begin. @param {Look.Section} pack @returns {Point[]} */
export const nozzles = ({ at, size }) =>
  [-1, 1].map((side) => [side * size[0] * 0.5, at[1] - 0.3, at[2] - size[2] * 0.5 - 0.3]);

/** @type {Builder} */
function flank(shapes, section, look) {
  const [{ solid, detail }, paint] = [within(shapes, section), paintOf(look)];
  if (look.stance === "hunched")
    solid(
      "y",
      paint,
      0.3,
      [-0.3, -0.55, 0, 1, 0.7],
      [-0.15, -0.35, 0, 1.3, 1],
      [-0.15, 0.35, 0, 1.3, 1],
      [-0.2, 0.5, -0.03, 1.1, 0.8],
    );
  else
    solid(
      "z",
      paint,
      0.25,
      [-0.35, 0, -0.62, 0.7, 0.7],
      [0, 0, -0.35, 1.05, 1],
      [0, 0, 0.38, 1.05, 1],
      [-0.1, 0, 0.52, 0.9, 0.78],
    );
  detail(TRIM, [0, 0, 0.51], [0.5, 0.55, 0.04]);
}

/** @type {Builder} */
function arm(shapes, section, look) {
  const [{ solid, detail }, paint] = [within(shapes, section), paintOf(look)];
  const [[x, y, z], [width, length]] = [section.at, section.size];
  const isUpright = look.stance === "upright";
  const [shoulder, elbow] = [isUpright ? 9.7 : z + 0.2 + look.bulk * 1.3, y - length * 0.36];
  const thickness = Math.min(width, 0.9 + look.bulk * 0.7);
  shapes.rod("x", [x - Math.sign(x) * (width / 2 + 0.7), -0.2, shoulder], [x, -0.2, shoulder], thickness * 0.7, FRAME);
  shapes.rod("z", [x, elbow, z], [x, -0.2, shoulder + 0.01], thickness * 0.72, STEEL);
  if (isUpright || look.bulk > 0.3) {
    const size = thickness * (isUpright ? 1.3 + (look.style % 3) * 0.08 : 0.85);
    const cap = within(shapes, { at: [x, -0.15, shoulder + 0.2], size: [size, size * 1.3, size * 1.05] });
    cap.solid(
      "z",
      TRIM,
      0.4,
      [0.06, 0, -0.5, 0.85, 0.85],
      [0.03, 0, -0.25, 1, 1],
      [0, 0, 0.25, 1, 1],
      [-0.12, 0, 0.52, 0.62, 0.7],
    );
  }
  solid("y", paint, 0.3, [0, -0.55, 0, 0.7, 0.7], [0, -0.35, 0, 1, 1], [0, 0.3, 0, 1.04, 1.04], [0, 0.46, 0, 0.9, 0.9]);
  detail(TRIM, [0.52, 0, 0], [0.05, 0.4, 0.4]);
  if (section.form !== "arm") return;
  solid("y", FRAME, 0.3, [0, 0.46, 0, 0.5, 0.5], [0, 0.56, -0.03, 0.82, 0.86], [0, 0.8, -0.06, 0.78, 0.8]);
  for (const finger of [-0.27, -0.09, 0.09, 0.27]) detail(STEEL, [finger, 0.8, -0.05], [0.14, 0.1, 0.66]);
}

/** @type {Builder} */
function rack(shapes, section, look) {
  const { solid, detail } = within(shapes, section);
  solid("y", paintOf(look), 0.16, [0, -0.55, 0.05, 0.8, 0.7], [0, -0.35, 0, 1, 1], [0, 0.48, 0, 1, 1]);
  solid("y", TRIM, 0.2, [0, 0.15, 0.5, 1.04, 0.1], [0, 0.68, 0.56, 1.04, 0.06]);
  solid("x", FRAME, ROUND, [-1, -0.05, -0.5, 0.3, 0.4], [-0.3, -0.05, -0.25, 0.3, 0.4]);
  detail(TRIM, [0.5, -0.05, 0], [0.04, 0.45, 0.22]);
}

/** @type {Record<Exclude<Look.Section["form"], "leg">, Builder>} */
export const BUILDERS = { core, head, pack, flank, arm, "gun-arm": arm, rack };
