// What lasts for as long as its cause does: shots in flight, jets, searchlights, and all that streams from a mech.

import { direction } from "../render/camera.js";
import { SHAPE } from "../render/sprites.js";
import { add, between, dot, ease, length, mix, scaled, unit } from "../vectors.js";

/** Streams give off particles this many times a second. */
export const BEATS = 15;
/** The arena fires from the middle of the torso. A shot is drawn from its muzzle, and joins its true line within this many metres. */
const CONVERGED = 160;
/** @type {Colour} */ const LAMP = [1, 0.95, 0.8];

/** @typedef {import("./particles.js").Particles} Particles */

/** Where a shot is drawn. @param {Shot} shot @param {View.Figure | undefined} shooter */
export function placeOf({ at, source }, shooter) {
  const muzzle = shooter?.muzzle(source?.[1]);
  if (!shooter || !muzzle) return at;
  return add(at, between(shooter.torso, muzzle), ease(CONVERGED, 0, length(between(shooter.torso, at))));
}

/** @param {View.Sprites} sprites @param {Shot} shot @param {Point} at */
export function drawProjectile(sprites, { velocity, missile, flame }, at) {
  const tail = add(at, unit(velocity), missile ? -4 : -14);
  sprites.streak(at, tail, missile ? 0.22 : 0.14, missile || flame ? [1, 0.55, 0.15] : [1, 0.85, 0.45], 1, 0.5);
  sprites.glow(at, missile || flame ? 0.9 : 0.6, [1, 0.7, 0.3], 1.2);
}

/** @param {View.Sprites} sprites @param {View.Figure} figure */
export function drawJets(sprites, figure) {
  for (const nozzle of figure.nozzles()) {
    const reach = figure.height * (0.5 + Math.random() * 0.15);
    for (let step = 0; step < 1; step += 0.1)
      sprites.add({
        shape: SHAPE.glow,
        at: add(nozzle, [0, 0, -reach * step]),
        radius: 1.5 - step * 0.8,
        colour: mix([0.75, 0.85, 1], [1, 0.42, 0.08], Math.min(1, step * 2.5)),
        strength: 1.4 - step * 0.6,
        cover: 0.6,
      });
  }
}

/** A lit searchlight, with its shaft and its glare. @param {View.Sprites} sprites @param {View.Figure} figure @param {View.Camera} camera @param {View.Weather} weather @param {number} reach @returns {View.Lamp} */
export function shine(sprites, figure, camera, weather, reach) {
  const { heading, twist = 0, elevation = 0 } = figure.pose;
  // It is dipped, so that it lights the ground as well as what stands on it.
  const aim = direction(heading + twist, elevation - 4);
  const { at, size } = /** @type {Look.Section} */ (figure.look.sections[0]);
  const lens = figure.holdsEye ? camera.eye : figure.place([0, at[1] + size[1] * 0.62, at[2]]);
  if (!figure.holdsEye) {
    const facing = ease(0.75, 1, -dot(aim, unit(between(camera.eye, lens))));
    sprites.glow(lens, 1.3 + facing * (3 + length(between(camera.eye, lens)) * 0.02), LAMP, 0.8 + facing);
    const strength = weather.sight === "NIGHT" ? 0.3 + weather.fog * 0.3 : 0.04;
    sprites.add({ shape: SHAPE.cone, at: lens, axis: scaled(aim, 190), radius: 46, colour: LAMP, strength });
  }
  return { at: lens, aim, reach };
}

/** One beat of what streams from a mech. @param {Particles} particles @param {View.Figure} figure @param {View.Land} land @param {number} beat */
export function stream(particles, figure, land, beat) {
  const [{ pose, feet, middle, look }, time] = [figure, beat / BEATS];
  /** @type {Point} */
  const ground = [feet[0], feet[1], land.heights.surface(feet[0], feet[1]) + 0.5];
  if (pose.flushing && figure.holdsEye) {
    const ahead = add(
      middle,
      direction(pose.heading + (pose.twist ?? 0), -12),
      17 + Math.max(0, pose.speed ?? 0) * 0.6,
    );
    particles.emit("coolant", ahead, time, { count: 3, speed: 13, life: 1.6, size: 2.2 });
  } else if (pose.flushing) particles.emit("coolant", middle, time, { count: 2, speed: 11, life: 3, size: 5 });
  if (figure.holdsEye) return;
  if (pose.fallen !== undefined) {
    const heap = add(feet, [0, 0, 3]);
    if (beat % 3 === 0) particles.emit("smoke", heap, time, { speed: 1, wind: [3, 2, 3], life: 6, size: 2.2 });
    if (beat % 2 === 0) particles.emit("fire", heap, time, { speed: 3.5, life: 0.8, size: 1.1 });
    return;
  }
  const kicked = pose.immersion || land.ground.climate === "arctic" ? "spray" : "dust";
  const aloft = feet[2] - ground[2];
  if (pose.jetting) particles.emit("trail", add(feet, [0, 0, -1]), time, { speed: 2, life: 1.3, size: 0.9 });
  if (pose.jetting && aloft < 18) particles.emit(kicked, ground, time, { count: 2, speed: 18, life: 1.2, size: 1.6 });
  else if (aloft < 1 && Math.abs(pose.speed ?? 0) > 4 && beat % 3 === 0)
    particles.emit(kicked, ground, time, { speed: 3, life: 1.8, size: 1.3 });
  for (const [at, section] of look.sections.entries()) {
    // Where the design has no zone for a section, the core smokes for it.
    if (at > 0 && section.zone === look.sections[0]?.zone) continue;
    const [damage, isLeaking] = [figure.damageOf(section), pose.leaks?.includes(section.zone)];
    if (damage < 0.75 && !isLeaking) continue;
    const [x, y, z] = section.at;
    const place = figure.place([figure.hasLost(section) ? x * 0.6 : x, y, z + section.size[2] * 0.3]);
    if (isLeaking && (beat + at) % 2 === 0) particles.emit("vapour", place, time, { speed: 2, life: 1.5, size: 0.5 });
    if (damage >= 0.75 && (beat + at) % 4 === 0)
      particles.emit("smoke", place, time, { speed: 1, life: 2.2, size: 0.7 });
    if (damage >= 1 && Math.random() < 0.15)
      particles.emit("spark", place, time, { count: 3, speed: 9, life: 0.6, size: 0.05 });
  }
}
