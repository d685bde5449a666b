// The ground from above, for the radar and the instructor's map: its relief, water, rocks and buildings.

import { INK } from "../../words.js";
import { Heights } from "./heights.js";

const SIDE = 512;
const CONTOUR_METRES = 10;
/** The upward share of the normal of a slope of 40 degrees, from which it is a cliff. */
const CLIFF = 0.766;

/** @type {WeakMap<Ground, HTMLCanvasElement>} */
const reliefs = new WeakMap();

/** Draws the ground with its middle at the pen's origin and north up. @param {Pen} pen @param {Ground} ground @param {number} scale Pixels a metre. */
export function drawChart(pen, ground, scale) {
  if (ground.relief) {
    const side = (ground.relief.side - 1) * ground.relief.cell * scale;
    const picture = reliefs.get(ground) ?? shadedRelief(ground);
    reliefs.set(ground, picture);
    pen.drawImage(picture, -side / 2, -side / 2, side, side);
  }
  for (const thing of [...ground.pools, ...ground.obstacles]) {
    pen.fillStyle = "depth" in thing ? INK.water : "#2f6d61";
    pen.beginPath();
    pen.arc(thing.x * scale, -thing.y * scale, Math.max(1.5, thing.radius * scale), 0, 2 * Math.PI);
    pen.fill();
  }
  pen.fillStyle = "#2f6d61";
  for (const { x, y, width, length } of ground.buildings ?? [])
    pen.fillRect((x - width / 2) * scale, -(y + length / 2) * scale, width * scale, length * scale);
}

/** Higher ground is paler, with contours. Water is blue, and cliffs are brown. @param {Ground} ground */
function shadedRelief(ground) {
  const heights = new Heights(ground);
  const step = (-2 * heights.corner) / SIDE;
  const grid = Float32Array.from({ length: SIDE * SIDE }, (_, at) =>
    heights.at(heights.corner + ((at % SIDE) + 0.5) * step, -heights.corner - (Math.floor(at / SIDE) + 0.5) * step),
  );
  const [low, high] = [grid.reduce((a, b) => Math.min(a, b)), grid.reduce((a, b) => Math.max(a, b))];
  const image = new ImageData(SIDE, SIDE);
  const band = (/** @type {number} */ z) => Math.floor(z / CONTOUR_METRES);
  for (const [at, z] of grid.entries()) {
    const [east, south] = [at % SIDE < SIDE - 1 ? (grid[at + 1] ?? z) : z, grid[at + SIDE] ?? z];
    const isContour = band(z) !== band(east) || band(z) !== band(south);
    const light =
      0.55 + (z - low) / Math.max(30, high - low) + ((east + south - 2 * z) / step) * 0.5 + (isContour ? 0.35 : 0);
    let colour = [13 * light, 48 * light, 43 * light];
    if (step / Math.hypot(step, east - z, south - z) < CLIFF) colour = [92, 70, 40];
    if (z < heights.waterLevel) colour = [23, 74, 122];
    image.data.set([...colour, 255], at * 4);
  }
  const canvas = Object.assign(document.createElement("canvas"), { width: SIDE, height: SIDE });
  canvas.getContext("2d")?.putImageData(image, 0, 0);
  return canvas;
}
