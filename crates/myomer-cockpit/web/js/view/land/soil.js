// The meshes of the ground and of its pools, and the colours of each climate.

import { ring } from "../render/shapes.js";
import { ease, mix, noise, scaled, unit } from "../vectors.js";

/** @typedef {{lush: Colour, dry: Colour, shore: Colour, rock: Colour, plant: Colour, paving: Colour}} Colours */

/** @type {Colours} */
const TEMPERATE = {
  lush: [0.062, 0.115, 0.03],
  dry: [0.2, 0.185, 0.065],
  shore: [0.26, 0.22, 0.14],
  rock: [0.19, 0.16, 0.13],
  plant: [0.04, 0.09, 0.035],
  paving: [0.12, 0.12, 0.122],
};

/** @type {Record<string, Partial<Colours>>} */
const CLIMATES = {
  desert: { lush: [0.32, 0.175, 0.08], dry: [0.44, 0.3, 0.15], rock: [0.3, 0.125, 0.06], plant: [0.1, 0.11, 0.04] },
  arctic: {
    lush: [0.56, 0.63, 0.72],
    dry: [0.72, 0.75, 0.8],
    shore: [0.3, 0.38, 0.45],
    rock: [0.13, 0.135, 0.15],
    plant: [0.05, 0.085, 0.075],
    paving: [0.25, 0.27, 0.31],
  },
};

/** @param {string} climate @returns {Colours} */
export const coloursOf = (climate) => ({ ...TEMPERATE, ...CLIMATES[climate] });

/** How well things grow at a place, from 0 to 1. @param {number} x @param {number} y */
export const fertility = (x, y) => ease(0.3, 0.7, noise(x / 260, y / 260) * 0.65 + noise(x / 70, y / 70) * 0.35);

/**
 * A square of ground, with a skirt that hides the cracks between it and coarser neighbours.
 * @param {View.Land} land @param {number} west @param {number} south @param {number} cell @param {number} cells A side.
 */
export function patch(land, west, south, cell, cells) {
  const { heights, colours } = land;
  // A rim of points all round gives the slopes at the edge, and then hangs down as the skirt.
  const side = cells + 3;
  const grid = Float32Array.from({ length: side * side }, (_, at) =>
    heights.at(west + ((at % side) - 1) * cell, south + (Math.floor(at / side) - 1) * cell),
  );
  const heightOf = (/** @type {number} */ at) => grid[at] ?? 0;
  const inside = (/** @type {number} */ line) => Math.min(side - 2, Math.max(1, line));
  const water = Math.max(heights.waterLevel, -1000);
  const [vertices, indices] = /** @type {[number[], number[]]} */ ([[], []]);
  for (let at = 0; at < grid.length; at++) {
    const [column, row] = [inside(at % side), inside(Math.floor(at / side))];
    const here = row * side + column;
    const [x, y, z] = [west + (column - 1) * cell, south + (row - 1) * cell, heightOf(here)];
    const [east, north, back, down] = [
      heightOf(here + 1),
      heightOf(here + side),
      heightOf(here - 1),
      heightOf(here - side),
    ];
    const hollow = ease(-0.05, 0.05, ((east + north + back + down) / 4 - z) / cell);
    let colour = mix(colours.dry, colours.lush, fertility(x, y) * 0.7 + hollow * 0.3);
    colour = mix(colour, colours.paving, land.paved(x, y));
    colour = scaled(mix(colour, colours.shore, ease(water + 1.6, water + 0.2, z)), 1.1 - hollow * 0.2);
    const normal = unit([back - east, down - north, 2 * cell]);
    vertices.push(x, y, here === at ? z : z - cell, ...normal, ...colour, heights.sunlight([x, y, z + 1]), water, 0);
    if (at % side < side - 1 && at < side * (side - 1))
      indices.push(at, at + 1, at + side + 1, at, at + side + 1, at + side);
  }
  return { vertices, indices };
}

/** A pool's bed, for the water's shader, which lifts it to just over the ground. @param {View.Land} land @param {Ground["pools"][number]} pool */
export function poolBed({ heights }, { x, y, radius, depth }) {
  const [count, vertices, indices] = /** @type {[number, number[], number[]]} */ ([40, [], []]);
  for (const out of [radius + 0.5, Math.max(0, radius - 8), 0])
    for (const [east, north] of ring([x, y, 0], count, () => out)) {
      const surface = heights.at(east, north) + 0.25;
      vertices.push(east, north, surface - (out > radius ? 0 : depth), 0, 0, 1, 0, 0, 0, 1, surface, 0);
    }
  for (let at = 0; at < 2 * count; at++) {
    const next = at - (at % count) + ((at + 1) % count);
    indices.push(at, next, next + count, at, next + count, at + count);
  }
  return { vertices, indices };
}
