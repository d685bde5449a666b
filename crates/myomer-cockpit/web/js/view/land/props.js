// What stands on the ground. Rocks and buildings are the arena's. Trees and stones are scenery, too low to hide a mech.

import { MATERIAL, ring, Shapes } from "../render/shapes.js";
import { hash, mix, noise, scaled } from "../vectors.js";
import { fertility } from "./soil.js";

/** @typedef {NonNullable<Ground["buildings"]>[number]} Building */

/** @type {Colour[]} */
const FACADES = [
  [0.34, 0.32, 0.29],
  [0.25, 0.13, 0.09],
  [0.17, 0.2, 0.24],
  [0.42, 0.36, 0.26],
  [0.22, 0.22, 0.22],
];
/** @type {Colour[]} */
const CARS = [
  [0.55, 0.55, 0.52],
  [0.3, 0.04, 0.03],
  [0.05, 0.12, 0.26],
  [0.45, 0.33, 0.06],
];
/** How far a rock or a building reaches into the ground, so that it meets a slope. */
const FOOTING = 25;

const matte = (/** @type {Colour} */ colour) => ({ colour, material: MATERIAL.matte });

/** @param {View.Land} land @param {(Obstacle | Building)[]} things @param {boolean} isDetailed */
export function structures(land, things, isDetailed) {
  const shapes = new Shapes(isDetailed);
  for (const thing of things) {
    const base = land.heights.at(thing.x, thing.y);
    shapes.bone = land.heights.sunlight([thing.x, thing.y, base + thing.height * 0.7]);
    if ("radius" in thing) butte(shapes, thing, base, land.colours.rock);
    else building(shapes, thing, base, land.colours.paving);
  }
  return shapes;
}

/** It keeps close to the cylinder that stops shots. @param {Shapes} shapes @param {Obstacle} rock @param {number} base @param {Colour} colour */
function butte(shapes, { x, y, radius, height }, base, colour) {
  const sides = shapes.isDetailed ? 22 : 10;
  const tiers = shapes.isDetailed ? [0, 0.08, 0.2, 0.42, 0.47, 0.72, 0.77, 0.95, 1] : [0, 0.2, 0.9, 1];
  const rings = [-FOOTING / height, ...tiers].map((share, tier) => {
    const flare = share <= 0 ? 1.16 : share === 1 ? 0.7 : 1.08 - share * 0.16;
    const out = (/** @type {number} */ at) =>
      radius * flare * (0.85 + 0.18 * hash(x + at, y) + 0.1 * hash(x + at, y + Math.ceil(tier / 2) + 1));
    const points = ring([x, y, base + height * share], sides, out);
    for (const [at, point] of points.entries())
      if (share > 0 && share < 1) point[2] -= height * share * 0.2 * noise(x + at * 0.6, y);
    return points;
  });
  shapes.loft(rings, { colour: scaled(colour, 1.15), material: MATERIAL.rock });
}

/** @param {Shapes} shapes @param {Building} building @param {number} base @param {Colour} paving */
function building(shapes, { x, y, width, length, height }, base, paving) {
  const chance = (/** @type {number} */ salt) => hash(x + salt * 131, y);
  const colour = scaled(FACADES[Math.floor(chance(0) * FACADES.length)] ?? paving, 0.85 + chance(1) * 0.3);
  /** A storey between two heights, wider than the walls by a margin. @param {number} from @param {number} to @param {number} margin @param {import("../render/shapes.js").Finish} finish */
  const storey = (from, to, margin, finish) =>
    shapes.box([x, y, base + (from + to) / 2], [width + margin, length + margin, to - from], finish);
  storey(-FOOTING, height - 1, 0, { colour, material: MATERIAL.wall });
  storey(height - 1.6, height, 0.7, matte(scaled(colour, 0.8)));
  if (!shapes.isDetailed) return;
  storey(-FOOTING, 0.3, 7, matte(scaled(paving, 2.2)));
  storey(0, 1.6, 0.4, matte(scaled(colour, 0.5)));
  storey(5, 5.7, 0.9, matte(scaled(colour, 1.2)));
  for (const east of [-0.5, 0.5])
    for (const north of [-0.5, 0.5])
      shapes.box([x + east * width, y + north * length, base + height / 2 - 0.5], [1.8, 1.8, height], matte(colour));
  furnishStreet(shapes, { x, y, width, length, height }, base);
  for (let unit = 0; unit < 3; unit++) {
    const [east, north] = [x + (chance(2 + unit) - 0.5) * width * 0.6, y + (chance(5 + unit) - 0.5) * length * 0.6];
    shapes.box([east, north, base + height + 1], [width * 0.2, length * 0.16, 2 + unit], matte(scaled(colour, 0.6)));
  }
  if (chance(8) < 0.6) return;
  shapes.box([x, y, base + height + 6], [0.4, 0.4, 12], matte(paving));
  shapes.box([x, y, base + height + 12], [0.9, 0.9, 0.9], { colour: [1, 0.05, 0.03], material: MATERIAL.light });
}

/** A lamp by each wall, and some parked cars. @param {Shapes} shapes @param {Building} building @param {number} base */
function furnishStreet(shapes, { x, y, width, length }, base) {
  for (const [wall, [east, north]] of /** @type {const} */ ([
    [1, 0],
    [-1, 0],
    [0, 1],
    [0, -1],
  ]).entries()) {
    /** A box that is so far out from the wall, along it and up. @param {Point} place @param {Point} size @param {import("../render/shapes.js").Finish} finish */
    const put = ([out, along, up], [deep, wide, tall], finish) =>
      shapes.box(
        [x + east * (width / 2 + out) + north * along, y + north * (length / 2 + out) + east * along, base + up],
        east ? [deep, wide, tall] : [wide, deep, tall],
        finish,
      );
    put([3, 0, 2.5], [0.16, 0.16, 5], matte([0.08, 0.08, 0.08]));
    put([3.3, 0, 5], [0.9, 0.4, 0.2], { colour: [0.6, 0.45, 0.25], material: MATERIAL.light });
    for (const along of [-9, -3, 3, 9]) {
      const paint = CARS[Math.floor(hash(x + along, y + wall * 57) * CARS.length * 2.5)];
      if (!paint) continue;
      put([5, along, 0.5], [1.8, 4.3, 0.8], matte(paint));
      put([5, along - 0.2, 1.15], [1.6, 2.2, 0.5], matte(scaled(paint, 0.25)));
    }
  }
}

/** The trees and stones of a square. @param {View.Land} land @param {number} west @param {number} south @param {number} side @param {boolean} isDetailed */
export function undergrowth(land, west, south, side, isDetailed) {
  const [shapes, { heights, colours, ground }] = [new Shapes(false), land];
  for (let seed = 0; seed < (isDetailed ? 420 : 60); seed++) {
    const chance = (/** @type {number} */ salt) => hash(west + seed * 7919, south + salt * 104_729);
    const [x, y] = [west + chance(0) * side, south + chance(1) * side];
    const z = heights.at(x, y);
    const isWet =
      z < heights.waterLevel + 1 || ground.pools.some((pool) => Math.hypot(pool.x - x, pool.y - y) < pool.radius);
    const isWooded = fertility(x, y) * noise(x / 45, y / 45) > 0.36 + chance(2) * 0.22;
    if (isWet || (!isWooded && chance(3) > 0.07) || land.paved(x, y) > 0.3 || heights.normal(x, y, 4)[2] < 0.85)
      continue;
    shapes.bone = heights.sunlight([x, y, z + 2]);
    const leaves = matte(scaled(mix(colours.plant, colours.dry, chance(4) * 0.1), 0.7 + chance(5) * 0.7));
    if (!isWooded)
      lump(shapes, [x, y, z], 0.4 + chance(6) ** 3 * 1.5, matte(scaled(colours.rock, 0.5 + chance(5) * 0.4)));
    else if (ground.climate === "desert" || chance(7) < 0.3) lump(shapes, [x, y, z], 0.5 + chance(6) * 0.7, leaves);
    else conifer(shapes, [x, y, z], 2.2 + chance(6) * 2.4, isDetailed ? 3 : 1, leaves);
  }
  return shapes;
}

/** @param {Shapes} shapes @param {Point} at @param {number} size @param {import("../render/shapes.js").Finish} finish */
function lump(shapes, [x, y, z], size, finish) {
  /** @param {number} up @param {number} out */
  const tier = (up, out) => ring([x, y, z + up * size], 5, (at) => size * out * (0.6 + 0.7 * hash(x + at, y + up * 9)));
  shapes.loft([tier(-0.5, 0.9), tier(0.4, 1), tier(0.85, 0.5)], finish);
}

/** @param {Shapes} shapes @param {Point} at @param {number} height @param {number} tiers @param {import("../render/shapes.js").Finish} finish */
function conifer(shapes, [x, y, z], height, tiers, finish) {
  for (let tier = 0; tier < tiers; tier++) {
    const from = (tier / tiers) * 0.8;
    const skirt = ring(
      [x, y, z + height * from],
      6,
      (at) => height * (1 - from) * (0.22 + 0.12 * hash(x + at, y + tier)),
    );
    /** @type {Point} */
    const tip = [x, y, z + height * (tier === tiers - 1 ? 1 : from + 0.55)];
    for (const [at, corner] of skirt.entries())
      shapes.face([corner, skirt[(at + 1) % skirt.length] ?? corner, tip], [x, y, z], finish, 0.8 + tier * 0.25);
  }
}
