// The shapes of weapons. Each ends at its muzzle.

import { ROUND } from "../render/shapes.js";
import { FRAME, glowing, HOLE, PALE, paintOf, STEEL, TRIM } from "./finishes.js";
import { within } from "./torso.js";

const MOST_TUBES = 20;

/** @param {View.Shapes} shapes @param {Look.Mount} mount @param {Look} look */
export function weapon(shapes, { kind, muzzle, size, tubes, rear }, look) {
  // In this measure y runs from -1 at the breech to 0 at the muzzle.
  const { solid, detail } = within(shapes, { at: muzzle, size: [size[0], rear ? -size[1] : size[1], size[2]] });
  /** @param {import("../render/shapes.js").Finish} finish @param {number} from @param {number} to @param {number} width */
  const tube = (finish, from, to, width, bevel = ROUND) =>
    solid("y", finish, bevel, [0, from, 0, width, width], [0, to, 0, width, width]);
  const lip = 0.03 / size[1];
  /** @param {import("../render/shapes.js").Finish} finish @param {number} width */
  const mouth = (finish, width) => shapes.isDetailed && tube(finish, -lip, lip, width);
  if (kind === "missile-launcher") {
    tube(paintOf(look), -1, -lip, 1, 0.14);
    tube(FRAME, -0.1, 0, 0.86, 0.1);
    if (size[1] > 2) solid("y", TRIM, 0, [0, -0.4, 0.5, 1.03, 0.08], [0, 0.06, 0.5, 1.03, 0.08]);
    const count = Math.min(tubes, MOST_TUBES);
    const columns = Math.ceil(Math.sqrt(count));
    const rows = Math.ceil(count / columns);
    for (let at = 0; at < count; at++) {
      const [x, z] = [((at % columns) + 0.5) / columns - 0.5, (Math.floor(at / columns) + 0.5) / rows - 0.5];
      detail(PALE, [x * 0.8, 0, z * 0.8], [0.42 / columns, lip * 5, 0.42 / columns]);
    }
  } else if (kind === "laser") {
    tube(STEEL, -1, -0.3, 1, 0.3);
    tube(FRAME, -0.3, 0, 0.8);
    mouth(glowing([0.9, 0.06, 0.04]), 0.45);
  } else if (kind === "ppc") {
    tube(STEEL, -1, -0.55, 1, 0.3);
    tube(FRAME, -0.55, -0.12, 0.66);
    for (const at of shapes.isDetailed ? [-0.48, -0.37, -0.26] : [])
      tube(glowing([0.06, 0.3, 0.9]), at, at + 0.03, 0.74);
    tube(STEEL, -0.16, 0, 0.9);
    mouth(glowing([0.1, 0.4, 1]), 0.5);
  } else if (kind === "gauss") {
    tube(STEEL, -1, -0.6, 1, 0.3);
    tube(FRAME, -0.6, -0.05, 0.45);
    for (const z of [-0.3, 0.3]) solid("y", STEEL, 0.2, [0, -0.6, z, 0.7, 0.26], [0, 0, z, 0.5, 0.16]);
  } else if (kind === "melee") {
    tube(FRAME, -1, 0, 0.35);
    solid("y", PALE, 0, [0, -0.35, -0.3, 0.25, 1.4], [0, 0.1, -0.4, 0.08, 2.4]);
  } else {
    tube(STEEL, -1, -0.55, 1, 0.3);
    tube(FRAME, -0.55, -0.14, 0.62);
    tube(STEEL, -0.14, 0, 0.8);
    mouth(HOLE, 0.52);
  }
}
