// Builds flat-shaded solids. A vertex is its place, its normal, its colour, and its bone, section and material.

import { add, between, cross, dot, length, scaled, unit } from "../vectors.js";

/** How the solids' shader treats a face. */
export const MATERIAL = { matte: 0, paint: 1, trim: 2, glass: 3, light: 4, wall: 5, rock: 6 };

/** A cut across a solid: the x, y and z of its middle, and its two sizes, in the order of the axes. @typedef {[number, number, number, number, number]} Slice */
/** @typedef {{colour: Colour, material: number}} Finish */

/** The bevel that makes a square a regular octagon. */
export const ROUND = 0.586;

export class Shapes {
  /** @type {number[]} */ vertices = [];
  /** What the next solids move with and belong to. Scenery has no bones, and gives its share of sunlight there. */
  bone = 0;
  section = 0;

  /** @param {boolean} isDetailed Whether edges are bevelled. */
  constructor(isDetailed) {
    this.isDetailed = isDetailed;
  }

  /** A flat polygon that faces away from a point. @param {Point[]} corners @param {Point} inside @param {Finish} finish */
  face(corners, inside, { colour, material }, shade = 1) {
    const [a, b, c, d = a] = /** @type {[Point, Point, Point, Point?]} */ (corners);
    const normal = cross(between(a, c), between(b, d));
    if (length(normal) < 1e-9) return;
    const way = dot(normal, between(inside, a)) < 0 ? -1 : 1;
    const rest = [...unit(scaled(normal, way)), ...scaled(colour, shade), this.bone, this.section, material];
    for (let at = 2; at < corners.length; at++)
      for (const corner of way > 0 ? [0, at - 1, at] : [0, at, at - 1])
        this.vertices.push(.../** @type {Point} */ (corners[corner]), ...rest);
  }

  /** Joins rings of as many points each, and closes both ends. @param {Point[][]} rings @param {Finish} finish @param {(side: number) => number} [shade] */
  loft(rings, finish, shade) {
    const middles = rings.map((ring) => ring.reduce((sum, point) => add(sum, point, 1 / ring.length), [0, 0, 0]));
    for (const [at, ring] of rings.entries()) {
      const [before, middle] = [rings[at - 1], /** @type {Point} */ (middles[at])];
      const neighbour = /** @type {Point} */ (middles[at - 1] ?? middles[1]);
      if (at === 0 || at === rings.length - 1) this.face(ring, neighbour, finish);
      for (let side = 0; before && side < ring.length; side++) {
        const next = (side + 1) % ring.length;
        const corners = /** @type {Point[]} */ ([before[side], before[next], ring[next], ring[side]]);
        this.face(corners, scaled(add(middle, neighbour), 0.5), finish, shade?.(side));
      }
    }
  }

  /** A solid through rectangular slices along an axis. `bevel` is the share of the shorter side that its corners lose. @param {"x" | "y" | "z"} axis @param {Slice[]} slices @param {Finish} finish */
  hull(axis, slices, finish, bevel = 0.25) {
    const isBevelled = bevel > 0 && this.isDetailed;
    const rings = slices.map(([x, y, z, width, height]) => {
      const [u, v, cut] = [width / 2, height / 2, (Math.min(width, height) * bevel) / 2];
      const across = isBevelled ? [u, u - cut, cut - u, -u, -u, cut - u, u - cut, u] : [u, -u, -u, u];
      const along = isBevelled ? [v - cut, v, v, v - cut, cut - v, -v, -v, cut - v] : [v, v, -v, -v];
      return across.map((first, at) => {
        const second = along[at] ?? 0;
        if (axis === "x") return /** @type {Point} */ ([x, y + first, z + second]);
        return /** @type {Point} */ (axis === "y" ? [x + first, y, z + second] : [x + first, y + second, z]);
      });
    });
    // Narrow bevels are paler, as worn edges are.
    this.loft(rings, finish, (side) => (isBevelled && bevel < 0.4 && side % 2 === 0 ? 1.3 : 1));
  }

  /** @param {Point} middle @param {Point} size @param {Finish} finish */
  box([x, y, z], [width, depth, height], finish, bevel = 0) {
    /** @param {number} end @returns {Slice} */
    const slice = (end) => [x, y, z + (end * height) / 2, width, depth];
    this.hull("z", [slice(-1), slice(1)], finish, bevel);
  }

  /** A round bar between two points, which lie mostly along the axis. @param {"x" | "y" | "z"} axis @param {Point} from @param {Point} to @param {number} width @param {Finish} finish */
  rod(axis, from, to, width, finish) {
    /** @param {Point} end @returns {Slice} */
    const slice = (end) => [...end, width, width];
    this.hull(axis, [slice(from), slice(to)], finish, ROUND);
  }
}

/** A level ring of points. @param {Point} middle @param {number} count @param {(at: number) => number} radius @returns {Point[]} */
export function ring([x, y, z], count, radius) {
  return Array.from({ length: count }, (_, at) => {
    const angle = (at / count) * 2 * Math.PI;
    return [x + Math.cos(angle) * radius(at), y + Math.sin(angle) * radius(at), z];
  });
}
