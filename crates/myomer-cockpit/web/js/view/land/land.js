// A mission's ground, cut into squares that are built as they come into view, and coarser with distance.

import { ease } from "../vectors.js";
import { Heights } from "./heights.js";
import { structures, undergrowth } from "./props.js";
import { coloursOf, patch, poolBed } from "./soil.js";

/** The side of a square of props, in metres. */
const PLOT = 200;
/** Metres from a building within which the ground is paved. */
const STREET = 45;

/** @type {{text: string, land: Land} | undefined} */
let latest;
let made = 0;

/** The viewer is told its mission again at every seek, so the last land is kept. @param {Ground} ground */
export function landOf(ground) {
  const text = JSON.stringify(ground);
  if (latest?.text !== text) latest = { text, land: new Land(ground) };
  return latest.land;
}

export class Land {
  #id = ++made;
  /** The rocks and buildings whose middles are in each plot. @type {Map<string, {middle: Point, radius: number, things: Parameters<typeof structures>[1]}>} */
  #plots = new Map();
  /** The lowest and highest point of each square that has been asked about. @type {Map<string, [number, number]>} */
  #spans = new Map();
  /** The buildings whose streets reach into each plot. @type {Map<string, NonNullable<Ground["buildings"]>>} */
  #streets = new Map();

  /** @param {Ground} ground */
  constructor(ground) {
    this.ground = ground;
    this.heights = new Heights(ground);
    this.colours = coloursOf(ground.climate);
    for (const thing of [...ground.obstacles, ...(ground.buildings ?? [])]) {
      const [x, y] = plotOf(thing.x, thing.y);
      const plot = this.#plots.get(`${x} ${y}`) ?? { middle: this.#middleOf(x, y), radius: 0, things: [] };
      const across = "radius" in thing ? thing.radius * 1.3 : Math.hypot(thing.width, thing.length) / 2;
      plot.radius = Math.max(plot.radius, Math.hypot(PLOT * 0.8 + across, thing.height));
      plot.things.push(thing);
      this.#plots.set(`${x} ${y}`, plot);
    }
    for (const building of ground.buildings ?? []) {
      const reach = Math.max(building.width, building.length) / 2 + STREET;
      for (const corner of squaresAround([building.x, building.y, 0], reach, PLOT, 0))
        this.#streets.set(corner.join(), [...(this.#streets.get(corner.join()) ?? []), building]);
    }
  }

  /** @param {number} west @param {number} south @returns {Point} */
  #middleOf(west, south) {
    return [west + PLOT / 2, south + PLOT / 2, this.heights.at(west + PLOT / 2, south + PLOT / 2)];
  }

  /** @param {Point} point */
  sunlight(point) {
    return this.heights.sunlight(point);
  }

  /** 1 in a street, and 0 in open country. @param {number} x @param {number} y */
  paved(x, y) {
    let nearest = Infinity;
    for (const one of this.#streets.get(plotOf(x, y).join()) ?? [])
      nearest = Math.min(nearest, Math.max(Math.abs(x - one.x) - one.width / 2, Math.abs(y - one.y) - one.length / 2));
    return ease(STREET, STREET * 0.6, nearest);
  }

  /**
   * What a camera sees within a reach, and the props that may cast a shadow in a square.
   * @param {View.Camera} camera @param {number} reach @param {boolean} isFine @param {{middle: Point, reach: number}} shadow
   */
  scenery(camera, reach, isFine, shadow) {
    /** @type {Record<"ground" | "water" | "props" | "casters", View.Model[]>} */
    const found = { ground: [], water: [], props: [], casters: [] };
    /** @param {Point} from @param {Point} to */
    const apart = (from, to) => Math.hypot(from[0] - to[0], from[1] - to[1]);
    /** @param {Point} middle @param {number} radius @param {number} within @param {string} name @param {View.Model["build"]} build */
    const offer = (middle, radius, within, name, build) => {
      const model = { key: `${this.#id} ${isFine} ${name}`, build };
      if (apart(camera.eye, middle) - radius > Math.min(reach, within)) return;
      if (camera.sees(middle, radius)) found.props.push(model);
      if (apart(shadow.middle, middle) - radius < shadow.reach) found.casters.push(model);
    };
    for (const [name, { middle, radius, things }] of this.#plots)
      offer(middle, radius, reach, name, () => structures(this, things, isFine));
    const grown = isFine ? 800 : 200;
    for (const [west, south] of squaresAround(camera.eye, grown, PLOT, 0)) {
      const middle = this.#middleOf(west, south);
      offer(middle, PLOT * 0.8, grown, `growth ${west} ${south}`, () => undergrowth(this, west, south, PLOT, isFine));
    }
    for (const [at, pool] of this.ground.pools.entries())
      if (camera.sees([pool.x, pool.y, this.heights.at(pool.x, pool.y)], pool.radius))
        found.water.push({ key: `${this.#id} pool ${at}`, build: () => poolBed(this, pool) });
    this.#cover(camera, reach, isFine, found);
    return found;
  }

  /** Finds the patches of ground, nearest first. @param {View.Camera} camera @param {number} reach @param {boolean} isFine @param {Record<"ground" | "water", View.Model[]>} found */
  #cover(camera, reach, isFine, found) {
    const { cell, corner, waterLevel } = this.heights;
    const cells = isFine ? 32 : 12;
    // A square is split while it is nearer than this many of its own sides.
    const splitWithin = (isFine ? 1.5 : 1) * Math.sqrt(Math.max(1, camera.focal / camera.width));
    /** @type {{away: number, isWet: boolean, model: View.Model}[]} */
    const patches = [];
    /** @param {number} west @param {number} south @param {number} side */
    const visit = (west, south, side) => {
      const [half, name] = [side / 2, `${Math.round(west)} ${Math.round(south)} ${side}`];
      const outside = (/** @type {number} */ metres) => Math.max(0, Math.abs(metres) - half);
      const away = Math.hypot(outside(west + half - camera.eye[0]), outside(south + half - camera.eye[1]));
      if (away > reach) return;
      const [low, high] = this.#span(name, west, south, side);
      if (!camera.sees([west + half, south + half, (low + high) / 2], Math.hypot(side * 0.75, (high - low) / 2)))
        return;
      if (side > cell * cells * 1.5 && away < side * splitWithin) {
        for (const east of [0, half]) for (const north of [0, half]) visit(west + east, south + north, half);
        return;
      }
      const model = { key: `${this.#id} ${cells} ${name}`, build: () => patch(this, west, south, side / cells, cells) };
      patches.push({ away, isWet: low < waterLevel + 2, model });
    };
    const largest = cell * cells * 2 ** Math.max(0, Math.round(Math.log2(3500 / (cell * cells))));
    for (const [west, south] of squaresAround(camera.eye, reach, largest, corner)) visit(west, south, largest);
    for (const { isWet, model } of patches.sort((one, other) => one.away - other.away)) {
      found.ground.push(model);
      if (isWet) found.water.push(model);
    }
  }

  /** @param {string} name @param {number} west @param {number} south @param {number} side */
  #span(name, west, south, side) {
    let span = this.#spans.get(name);
    if (!span) {
      const samples = Array.from({ length: 17 * 17 }, (_, at) =>
        this.heights.at(west + ((at % 17) * side) / 16, south + (Math.floor(at / 17) * side) / 16),
      );
      span = [Math.min(...samples), Math.max(...samples)];
      this.#spans.set(name, span);
    }
    return span;
  }
}

/** The south-west corner of a point's plot. @param {number} x @param {number} y @returns {[number, number]} */
const plotOf = (x, y) => [Math.floor(x / PLOT) * PLOT, Math.floor(y / PLOT) * PLOT];

/** The south-west corners of a grid's squares near a point. @param {Point} point @param {number} reach @param {number} side @param {number} origin @returns {[number, number][]} */
function squaresAround([x, y], reach, side, origin) {
  /** @param {number} middle */
  const lines = (middle) => {
    const [first, last] = [Math.floor((middle - reach - origin) / side), Math.floor((middle + reach - origin) / side)];
    return Array.from({ length: last - first + 1 }, (_, at) => origin + (first + at) * side);
  };
  return lines(x).flatMap((west) => lines(y).map((south) => /** @type {[number, number]} */ ([west, south])));
}
