// What a mech is painted with.

import { MATERIAL } from "../render/shapes.js";

/** @typedef {import("../render/shapes.js").Finish} Finish */

/** @type {Colour[]} */
const PAINTS = [
  [0.3, 0.32, 0.33],
  [0.37, 0.31, 0.2],
  [0.19, 0.24, 0.31],
  [0.22, 0.26, 0.18],
  [0.4, 0.41, 0.4],
];

/** @param {Look} look @returns {Finish} */
export const paintOf = ({ style }) => ({
  colour: PAINTS[style % PAINTS.length] ?? [1, 1, 1],
  material: MATERIAL.paint,
});

/** In its side's colour. @type {Finish} */ export const TRIM = { colour: [1, 1, 1], material: MATERIAL.trim };
/** @type {Finish} */ export const FRAME = { colour: [0.055, 0.058, 0.065], material: MATERIAL.matte };
/** @type {Finish} */ export const STEEL = { colour: [0.16, 0.165, 0.175], material: MATERIAL.matte };
/** @type {Finish} */ export const PALE = { colour: [0.62, 0.6, 0.54], material: MATERIAL.matte };
/** @type {Finish} */ export const HOLE = { colour: [0.006, 0.006, 0.008], material: MATERIAL.matte };
/** @type {Finish} */ export const GLASS = { colour: [0.02, 0.13, 0.2], material: MATERIAL.glass };

/** @param {Colour} colour @returns {Finish} */
export const glowing = (colour) => ({ colour, material: MATERIAL.light });
