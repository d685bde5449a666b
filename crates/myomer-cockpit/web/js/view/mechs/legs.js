// A mech's hips and legs: their shapes, and how they step.

import { clamp, RADIANS } from "../../words.js";
import { FRAME, paintOf, STEEL, TRIM } from "./finishes.js";
import { within } from "./torso.js";

const ANKLE = 0.8;

/** @param {Look} look */
export const legsOf = (look) => look.sections.filter((section) => section.form === "leg");

/** The length of a thigh, and of a shin. A bird's leg is bent even at a stand. @param {Look} look @param {Look.Section} leg */
const boneLength = (look, leg) => ((leg.at[2] - ANKLE) / 2) * (look.stance === "hunched" ? 1.2 : 1.035);

/** @param {View.Shapes} shapes @param {Look} look */
export function hips(shapes, look) {
  const legs = legsOf(look);
  const [span, length] = [0, 1].map((axis) => Math.max(...legs.map((leg) => Math.abs(leg.at[axis] ?? 0))) * 2);
  const [height = 0, thickness = 0] = [legs[0]?.at[2], legs[0]?.size[0]];
  const size = /** @type {Point} */ ([(span ?? 0) - thickness * 0.8, (length ?? 0) + thickness + 0.8, 1.7]);
  const { solid } = within(shapes, { at: [0, 0, height], size });
  solid("z", paintOf(look), 0.3, [0, 0, -0.62, 0.5, 0.6], [0, 0.03, -0.1, 1, 1.05], [0, 0, 0.3, 1.1, 0.95]);
  for (const { at } of legs) shapes.rod("x", [at[0] * 0.1 - 0.01, at[1], at[2]], at, thickness * 0.7, FRAME);
}

/** The thigh, the shin and the foot, on three bones from the present one. Each hangs from its own joint. @param {View.Shapes} shapes @param {Look.Section} section @param {Look} look */
export function leg(shapes, section, look) {
  const [thickness, paint, isBird] = [section.size[0], paintOf(look), look.stance === "hunched"];
  const { solid, detail } = within(shapes, { at: [0, 0, 0], size: [thickness, thickness, boneLength(look, section)] });
  /** @param {number} width @param {number} across */
  const joint = (width, across) =>
    shapes.rod("x", [-thickness * across, 0, 0], [thickness * across, 0, 0], thickness * width, FRAME);

  joint(0.8, 0.6);
  const depth = isBird ? 1.75 : 1.2;
  solid(
    "z",
    paint,
    0.3,
    [0, 0, 0.24, 0.7, depth * 0.65],
    [0, 0, 0.04, 1, depth],
    [0, 0, -0.45, 1, depth * 0.92],
    [0, 0, -0.9, 0.72, 0.8],
  );
  for (const side of [-1, 1]) detail(TRIM, [side * 0.5, 0, -0.32], [0.05, depth * 0.5, 0.12]);

  shapes.bone++;
  joint(0.85, 0.5);
  if (isBird) {
    solid("z", paint, 0.3, [0, 0, 0.08, 0.6, 0.8], [0, 0.05, -0.2, 0.8, 1.1], [0, 0, -0.65, 0.62, 0.75]);
    solid("z", STEEL, 0.4, [0, 0, -0.6, 0.46, 0.52], [0, 0, -1, 0.46, 0.52]);
  } else {
    solid(
      "z",
      paint,
      0.3,
      [0, 0, -0.08, 0.8, 0.9],
      [0, -0.06, -0.35, 1.08, 1.3],
      [0, 0, -0.75, 1, 1.1],
      [0, 0, -1, 1.12, 1.25],
    );
    solid("z", TRIM, 0.3, [0, 0.52, 0.2, 0.5, 0.2], [0, 0.58, 0, 0.78, 0.42], [0, 0.56, -0.25, 0.6, 0.25]);
  }

  shapes.bone++;
  joint(0.65, 0.42);
  const width = 0.5 + thickness * 0.85;
  const foot = within(shapes, { at: [0, 0, 0], size: [width, width, ANKLE] });
  if (!isBird)
    return foot.solid("z", STEEL, 0.3, [0, 0.2, -1, 1.05, 1.65], [0, 0.2, -0.55, 1.05, 1.6], [0, 0, 0.1, 0.75, 0.9]);
  foot.solid("z", paint, 0.4, [0, 0, -0.9, 0.8, 0.8], [0, 0, -0.1, 0.6, 0.65]);
  for (const [x, y] of /** @type {const} */ ([
    [-0.5, 1.2],
    [0.5, 1.2],
    [0, -0.95],
  ]))
    foot.solid(
      "y",
      STEEL,
      0.3,
      [x * 0.3, 0, -0.6, 0.42, 0.8],
      [x * 0.8, y * 0.7, -0.7, 0.42, 0.6],
      [x, y, -0.88, 0.26, 0.24],
    );
}

/**
 * The frames of a leg's three bones, given the hips'.
 * @param {DOMMatrix} hips @param {Look.Section} section @param {Look} look
 * @param {number} ahead How far the foot is ahead of its hip. @param {number} raised How far above where it stands.
 */
export function bend(hips, section, look, ahead, raised) {
  const [length, drop] = [boneLength(look, section), Math.max(1, section.at[2] - ANKLE - raised)];
  const swing = Math.atan2(ahead, drop) / RADIANS;
  const isKneeAhead = look.stance === "upright" || section.at[1] > 0;
  const fold = (Math.acos(clamp(Math.hypot(ahead, drop) / (2 * length), 0, 1)) / RADIANS) * (isKneeAhead ? 1 : -1);
  const thigh = hips.translate(...section.at).rotateSelf(swing + fold, 0, 0);
  const shin = thigh.translate(0, 0, -length).rotateSelf(-2 * fold, 0, 0);
  return [thigh, shin, shin.translate(0, 0, -length).rotateSelf(fold - swing, 0, 0)];
}
