// The light and the air: by day, by night, in fog, through the thermal sight, and indoors.

import { unit } from "./vectors.js";

/**
 * Colours are linear, and 1 is about a white wall in the sun.
 * @typedef {object} Weather
 * @property {"DAY" | "NIGHT" | "THERMAL"} sight
 * @property {Colour} sunlight Or the moon's.
 * @property {Colour} skylight
 * @property {Colour} bounce The light that comes up from the ground.
 * @property {Colour} zenith
 * @property {Colour} haze What all fades to, and the sky at the horizon.
 * @property {number} reach Metres at which scenery has faded away.
 * @property {number} fog 1 where it hides the sky, and otherwise 0.
 * @property {number} brightness Of smoke and dust, from 0 to 1.
 */

/** The way to the sun, and by night to the moon: low in the south-west. */
export const SUN = unit([-0.76, -0.46, 0.43]);

/** @type {Weather} */
const DAY = {
  sight: "DAY",
  sunlight: [1.75, 1.42, 1.02],
  skylight: [0.2, 0.28, 0.42],
  bounce: [0.12, 0.11, 0.08],
  zenith: [0.035, 0.115, 0.36],
  haze: [0.4, 0.5, 0.63],
  reach: 7000,
  fog: 0,
  brightness: 1,
};

/** How other climates' days differ from a temperate one. @type {Record<string, Partial<Weather>>} */
const CLIMATES = {
  desert: { haze: [0.66, 0.56, 0.45], zenith: [0.03, 0.15, 0.36], bounce: [0.24, 0.15, 0.08] },
  arctic: { haze: [0.5, 0.58, 0.72], sunlight: [1.3, 1.08, 0.86], bounce: [0.3, 0.33, 0.4] },
};

/** @type {Partial<Weather>} */
const FOG = { sunlight: [0.3, 0.29, 0.26], skylight: [0.52, 0.56, 0.6], haze: [0.33, 0.36, 0.385], fog: 1 };

/** @type {Weather} */
const NIGHT = {
  ...DAY,
  sight: "NIGHT",
  sunlight: [0.1, 0.17, 0.42],
  skylight: [0.035, 0.06, 0.17],
  bounce: [0.008, 0.011, 0.02],
  zenith: [0.002, 0.005, 0.018],
  haze: [0.016, 0.028, 0.058],
  reach: 4500,
  brightness: 0.22,
};

/** For a mech that is shown by itself. @type {Weather} */
export const INDOORS = { ...DAY, skylight: [0.36, 0.44, 0.54], bounce: [0.1, 0.17, 0.16], reach: 1e6 };

/** @param {Mission} mission @param {Pick<Own, "thermal_sight" | "searchlight">} own @returns {Weather} */
export function weatherFor({ ground: { light, fog, climate }, sight_range, searchlight_range }, own) {
  if (own.thermal_sight) return { ...DAY, sight: "THERMAL", reach: fog ? 1200 : 3500, brightness: 0.2 };
  const reach = 1.6 * (own.searchlight ? searchlight_range : sight_range);
  if (light !== "night") return { ...DAY, ...CLIMATES[climate], ...(fog && { ...FOG, reach }) };
  if (!fog) return NIGHT;
  return {
    ...NIGHT,
    sunlight: [0.02, 0.03, 0.05],
    skylight: [0.06, 0.08, 0.13],
    haze: [0.022, 0.032, 0.05],
    fog: 1,
    reach,
  };
}
