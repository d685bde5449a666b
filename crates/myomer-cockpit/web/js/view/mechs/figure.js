// One mech as it stands in one frame: its bones, the state of its sections, and where its muzzles are.

import { clamp } from "../../words.js";
import { Shapes } from "../render/shapes.js";
import { add, between, transformed } from "../vectors.js";
import { bend, hips, leg, legsOf } from "./legs.js";
import { BUILDERS, nozzles } from "./torso.js";
import { weapon } from "./weapons.js";

/** The height that a look's lengths are given for. */
const LOOK_HEIGHT = 12;
/** The sections that fall off when their zone is destroyed. The others stay, burnt out. */
const LOSABLE = ["arm", "gun-arm", "rack", "flank"];
const [HIPS, TORSO, FIRST_LEG] = [0, 1, 2];

/**
 * @typedef {object} Pose
 * @property {number} heading
 * @property {number} [speed]
 * @property {number} [twist]
 * @property {number} [elevation]
 * @property {number} [gait]
 * @property {number} [immersion]
 * @property {boolean} [jetting]
 * @property {boolean} [flushing]
 * @property {boolean} [searchlight]
 * @property {Record<string, number>} [damage]
 * @property {Record<string, number> | null} [heat]
 * @property {string[]} [leaks]
 * @property {number} [fallen] For a wreck, from 0 as it dies to 1 when it lies still.
 */

/** @type {WeakMap<Look, string>} */
const keys = new WeakMap();

/** @param {Record<string, number> | null | undefined} byZone @param {string} zone */
const readingOf = (byZone, zone) => (byZone && Object.hasOwn(byZone, zone) && byZone[zone]) || 0;

/** Where a temperature lies in the thermal sight's colours. The coldest mech still stands out. @param {number} kelvin */
export const warmthOf = (kelvin) => 0.33 + 0.67 * clamp((kelvin - 77) / 1600, 0, 1) ** 0.8;

export class Figure {
  /** Whether the camera is in its cockpit. Then it shows only as a shadow. */
  holdsEye = false;
  /** @type {Point} */ #shift = [0, 0, 0];
  #upperBody;

  /**
   * @param {{look: Look, height: number, torso_height?: number}} build @param {Point} feet @param {Pose} pose @param {Colour} trim
   * @param {(x: number, y: number) => number} [groundAt] For feet that follow a slope.
   */
  constructor({ look, height, torso_height = 0 }, feet, pose, trim, groundAt) {
    this.look = look;
    this.height = height;
    this.feet = feet;
    this.pose = pose;
    this.trim = trim;
    this.scale = height / LOOK_HEIGHT;
    const { heading, speed = 0, twist = 0, elevation = 0, gait = 0, fallen = 0 } = pose;
    const [legs, pace, turn] = [legsOf(look), clamp(speed / 8, -1, 1), gait * 2 * Math.PI];
    const [waist, isBird] = [legs[0]?.at[2] ?? 0, look.stance === "hunched"];
    const sunk = Math.abs(pace) * (0.3 + 0.16 * Math.cos(2 * turn)) + fallen * (waist - 1.9);
    const stance = new DOMMatrix()
      .translateSelf(...feet)
      .rotateSelf(0, 0, -heading)
      .scale3dSelf(this.scale);
    const pelvis = stance.translate(0, 0, -sunk);
    const pitch = elevation * 0.6 - pace * 4 - fallen * (isBird ? 22 : 62);
    this.#upperBody = pelvis.translate(0, 0, waist).rotateSelf(0, 0, -twist - fallen * 25);
    this.#upperBody.rotateSelf(pitch, Math.sin(turn) * pace * 2 + fallen * 17, 0).translateSelf(0, 0, -waist);

    const frames = legs.flatMap((section, at) => {
      // The left foot lands at 0, and a quad's diagonal pairs step together.
      const phase = turn + Math.PI * (at + Math.floor(at / 2));
      const stride = Math.cos(phase) * pace * (isBird ? 2.7 : 2.1) * (legs.length > 3 ? 0.6 : 1);
      const ahead = pose.jetting ? -1 : stride + fallen * (at % 2 ? 2.6 : -2.2);
      const [x, y] = transformed(stance, [section.at[0], section.at[1] + ahead, 0]);
      const slope = groundAt ? (groundAt(x, y) - groundAt(feet[0], feet[1])) / this.scale : 0;
      const lift = pose.jetting ? 0.9 : Math.max(0, -Math.sin(phase)) * Math.abs(pace) * 1.4;
      return bend(pelvis, section, look, ahead, sunk + lift + clamp(slope, -1.5, 1.5));
    });
    this.bones = new Float32Array(16 * (FIRST_LEG + frames.length));
    for (const [at, frame] of [pelvis, this.#upperBody, ...frames].entries())
      this.bones.set(frame.toFloat32Array(), at * 16);
    this.sections = look.sections.flatMap((section) => [
      pose.fallen === undefined ? this.damageOf(section) : 1,
      pose.fallen === undefined ? warmthOf(readingOf(pose.heat, section.zone)) : warmthOf(300),
      Number(this.hasLost(section)),
    ]);
    /** Where the arena fires its shots from. */
    this.torso = add(feet, [0, 0, torso_height]);
    this.middle = add(feet, [0, 0, height / 2]);
  }

  /** @param {Look.Section} section */
  damageOf(section) {
    return readingOf(this.pose.damage, section.zone);
  }

  /** @param {Look.Section} section */
  hasLost(section) {
    return (
      LOSABLE.includes(section.form) && section.zone !== this.look.sections[0]?.zone && this.damageOf(section) >= 1
    );
  }

  /** Puts the camera in its cockpit, so that its muzzles lie where its pilot would see them. @param {Point} eye */
  seat(eye) {
    const head = this.look.sections.find((section) => section.form === "head");
    [this.#shift, this.holdsEye] = [between(this.place(add(head?.at ?? [0, 0, 0], [0, -1, 0.6])), eye), true];
  }

  /** Where a point of its look is in the world. @param {Point} point */
  place(point) {
    return add(transformed(this.#upperBody, point), this.#shift);
  }

  /** @param {number | undefined} mount */
  muzzle(mount) {
    const found = this.look.mounts[mount ?? -1];
    return found && this.place(found.muzzle);
  }

  nozzles() {
    return this.look.sections
      .flatMap((section) => (section.form === "pack" ? nozzles(section) : []))
      .map((at) => this.place(at));
  }

  /** @param {boolean} isDetailed @returns {View.Model} */
  model(isDetailed) {
    const key = keys.get(this.look) ?? JSON.stringify(this.look);
    keys.set(this.look, key);
    return { key: `${isDetailed} ${key}`, build: () => assemble(this.look, isDetailed) };
  }
}

/** @param {Look} look @param {boolean} isDetailed */
function assemble(look, isDetailed) {
  const [shapes, legs] = [new Shapes(isDetailed), legsOf(look)];
  shapes.bone = HIPS;
  hips(shapes, look);
  for (const [at, section] of look.sections.entries()) {
    shapes.section = at;
    shapes.bone = section.form === "leg" ? FIRST_LEG + 3 * legs.indexOf(section) : TORSO;
    (section.form === "leg" ? leg : BUILDERS[section.form])(shapes, section, look);
  }
  for (const mount of look.mounts) {
    [shapes.section, shapes.bone] = [mount.section, look.sections[mount.section]?.form === "leg" ? HIPS : TORSO];
    weapon(shapes, mount, look);
  }
  return shapes;
}
