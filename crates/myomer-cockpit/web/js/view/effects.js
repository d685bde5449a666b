// Beams, explosions, smoke and the flush cloud. They are decoration, started by events and timed by the mission's clock.

import { RADIANS } from "../words.js";
import { css } from "./palette.js";

const MOST_PUFFS = 360;
const BEAM_SECONDS = 0.3;
/** @type {Record<string, Colour>} */
const TINTS = {
  fire: [255, 150, 50],
  // Painted over and not added, which would turn it white against a bright sky.
  flame: [255, 112, 24],
  flash: [255, 244, 210],
  smoke: [52, 48, 48],
  trail: [205, 200, 196],
  coolant: [130, 200, 255],
  arc: [110, 170, 255],
};
const GLOWING = ["fire", "flash", "arc"];

/** @typedef {{tint: string, at: Point, drift: Point, born: number, life: number, size: number}} Puff */

/** @type {Map<string, HTMLCanvasElement>} */
const sprites = new Map();

/** A soft disc. @param {Pen} pen @param {string} tint @param {number} x @param {number} y @param {number} radius */
export function glow(pen, tint, x, y, radius) {
  let sprite = sprites.get(tint);
  if (!sprite) {
    sprite = Object.assign(document.createElement("canvas"), { width: 64, height: 64 });
    const brush = /** @type {Pen} */ (sprite.getContext("2d"));
    const gradient = brush.createRadialGradient(32, 32, 0, 32, 32, 32);
    for (const [stop, alpha] of [
      [0, 1],
      [0.45, 0.6],
      [1, 0],
    ])
      gradient.addColorStop(stop ?? 0, css(TINTS[tint] ?? [0, 0, 0], alpha));
    brush.fillStyle = gradient;
    brush.fillRect(0, 0, 64, 64);
    sprites.set(tint, sprite);
  }
  pen.drawImage(sprite, x - radius, y - radius, radius * 2, radius * 2);
}

const spread = () => Math.random() * 2 - 1;

export class Effects {
  /** @type {Puff[]} */ puffs = [];
  /** @type {{from: Point, to: Point, born: number, isArc: boolean, side: number}[]} */ beams = [];
  /** Where each mech was last seen, by name. @type {Map<string, Point>} */ #places = new Map();
  #fed = 0;
  #side = 1;

  /** @param {Mission} mission */
  constructor(mission) {
    this.mission = mission;
  }

  /** @param {string} tint @param {Point} at @param {number} born @param {{count?: number, speed?: number, life: number, size: number}} how */
  #puff(tint, at, born, { count = 1, speed = 0, life, size }) {
    for (let made = 0; made < count; made++) {
      /** @type {Point} */
      const drift = [spread() * speed, spread() * speed, Math.random() * speed * 0.6 + (tint === "smoke" ? 5 : 0)];
      this.puffs.push({ tint, at, drift, born, life: life * (0.7 + Math.random() * 0.5), size });
    }
    if (this.puffs.length > MOST_PUFFS) this.puffs.splice(0, this.puffs.length - MOST_PUFFS);
  }

  /** @param {Point} at @param {number} time @param {number} size */
  #explode(at, time, size, tint = "fire") {
    this.#puff("smoke", at, time + 0.1, { count: 3, speed: size * 0.5, life: 1.2 + size / 8, size });
    this.#puff(tint, at, time, { count: 5, speed: size * 1.8, life: 0.4 + size / 20, size });
    this.#puff("flash", at, time, { life: 0.2, size });
    this.#puff("flash", at, time, { count: 5, speed: size * 6, life: 0.6, size: 0.45 });
  }

  /** A tongue of fire that rolls along a line. @param {Point} from @param {Point} to @param {number} time @param {boolean} isOwn */
  #flame(from, to, time, isOwn) {
    const length = Math.hypot(to[0] - from[0], to[1] - from[1], to[2] - from[2]);
    for (let step = 1; step <= 14; step++) {
      const share = (step / 14) ** 2;
      const at = /** @type {Point} */ (from.map((start, axis) => start + ((to[axis] ?? 0) - start) * share));
      // From an arm, so that it does not blind its own pilot.
      if (isOwn) at[2] -= 3 * (1 - share);
      if (share * length > 6)
        this.#puff("flame", at, time + share * 0.25, { speed: 2, life: 0.5, size: 0.8 + share * 4 });
    }
  }

  /** @param {MissionEvent} event */
  take({ event, time, mech, point, from, to, type, flame, resource, delay = 0 }) {
    const place = this.#places.get(mech ?? "");
    const isOwn = mech === this.mission.mechs[this.mission.you ?? -1]?.name;
    if (flame && from && to) this.#flame(from, to, time, isOwn);
    else if (event === "beam" && from && to) {
      if (isOwn) this.#side = -this.#side;
      this.beams.push({ from, to, born: time, isArc: type === "energy", side: isOwn ? this.#side : 0 });
    } else if (event === "terrain-hit" && point) this.#explode(point, time, 3);
    else if (event === "explosion" && point && !isOwn)
      this.#explode(point, time + delay, resource === 1 ? 2 : 4, resource === 2 ? "arc" : "fire");
    else if (!place || isOwn) return;
    else if (event === "fired") this.#puff("flash", place, time, { life: 0.15, size: 4 });
    else if (event === "intercepted") this.#puff("flash", place, time, { count: 6, speed: 40, life: 0.4, size: 1.2 });
    else if (event === "landed")
      this.#puff("trail", [place[0], place[1], 1], time, { count: 8, speed: 12, life: 1.2, size: 4 });
    else if (event === "flush-started") this.#puff("coolant", place, time, { count: 10, speed: 9, life: 3, size: 9 });
    else if (event === "destroyed" || event === "exploded") this.#explode(place, time, 8);
    else if (event === "killed") for (const wait of [0, 0.2, 0.5]) this.#explode(place, time + wait, 16);
  }

  /** Starts what streams from things: trails, smoke and coolant. @param {Scene} scene @param {number} time */
  feed({ own, contacts, wrecks, shots }, time) {
    const beat = Math.floor(time * 20);
    if (beat === this.#fed) return;
    this.#fed = beat;
    this.#places.clear();
    for (const { id, x, y, height, seen } of contacts) {
      const mech = this.mission.mechs[id];
      if (!seen || !mech) continue;
      /** @type {Point} */
      const torso = [x, y, height + mech.torso_height];
      this.#places.set(mech.name, torso);
      if (seen.flushing) this.#puff("coolant", torso, time, { count: 2, speed: 9, life: 3, size: 9 });
      if (seen.jetting) this.#puff("trail", [x, y, height + 2], time, { speed: 2, life: 1.2, size: 2.5 });
      const isBurning = Object.values(seen.damage).some((damage) => damage > 0.75);
      if (isBurning && beat % 5 === 0)
        this.#puff("smoke", [x, y, height + mech.height], time, { speed: 1, life: 2, size: 3 });
    }
    if (own.flushing) {
      const [east, north] = [Math.sin(own.aim_bearing * RADIANS), Math.cos(own.aim_bearing * RADIANS)];
      const [ahead, aside] = [14 + Math.max(0, own.speed) * 0.6, spread() * 9];
      this.#puff("coolant", [own.x + east * ahead + north * aside, own.y + north * ahead - east * aside, 4], time, {
        count: 3,
        speed: 7,
        life: 1.8,
        size: 5,
      });
    }
    for (const { x, y } of beat % 3 === 0 ? wrecks : []) {
      this.#puff("smoke", [x, y, 4], time, { speed: 1.5, life: 3.5, size: 6 });
      this.#puff("fire", [x, y, 3], time, { speed: 3, life: 0.7, size: 4 });
    }
    for (const shot of shots) {
      const isClear = Math.hypot(shot.at[0] - own.x, shot.at[1] - own.y) > 25;
      if (shot.missile && isClear) this.#puff("trail", shot.at, time, { speed: 0.6, life: 0.7, size: 1.5 });
    }
  }

  /** Adds what is alive to the things to draw. @param {Pen} pen @param {Camera} camera @param {number} time @param {{depth: number, draw: () => void}[]} things */
  collect(pen, camera, time, things) {
    this.puffs = this.puffs.filter((puff) => time < puff.born + puff.life);
    for (const { tint, at, drift, born, life, size } of this.puffs) {
      const age = (time - born) / life;
      const travel = life * age * (1 - age / 2);
      const spot =
        age >= 0 && camera.place([at[0] + drift[0] * travel, at[1] + drift[1] * travel, at[2] + drift[2] * travel]);
      if (!spot) continue;
      const glows = GLOWING.includes(tint);
      const draw = () => {
        [pen.globalAlpha, pen.globalCompositeOperation] = [
          (1 - age) * (glows ? 0.9 : 0.5),
          glows ? "lighter" : "source-over",
        ];
        glow(pen, tint, spot.x, spot.y, Math.min(camera.height * 0.6, Math.max(1.2, size * (0.5 + age) * spot.scale)));
        [pen.globalAlpha, pen.globalCompositeOperation] = [1, "source-over"];
      };
      things.push({ depth: spot.depth - size, draw });
    }
  }

  /** @param {Pen} pen @param {Camera} camera @param {number} time */
  drawBeams(pen, camera, time) {
    this.beams = this.beams.filter((beam) => time < beam.born + BEAM_SECONDS);
    [pen.globalCompositeOperation, pen.lineCap] = ["lighter", "round"];
    for (const { from, to, born, isArc, side } of this.beams) {
      const { eye, east, north } = camera;
      // The simulation fires from the cockpit itself, from where a beam would be a dot.
      /** @type {Point} */
      const muzzle = side
        ? [eye[0] + north * side * 3 + east * 4, eye[1] - east * side * 3 + north * 4, eye[2] - 2]
        : from;
      pen.beginPath();
      camera.trace(pen, [muzzle, to]);
      let last = muzzle;
      for (let step = 1; isArc && step <= 18; step++) {
        const share = side ? (step / 18) ** 4 : step / 18;
        const jitter = side ? 0.15 + share * 4 : 1.6;
        const next = /** @type {Point} */ (
          muzzle.map((start, axis) => start + ((to[axis] ?? 0) - start) * share + spread() * jitter)
        );
        camera.trace(pen, [last, next]);
        last = next;
      }
      const strength = Math.min(1, 1.4 * (1 - (time - born) / BEAM_SECONDS));
      for (const [width, alpha, isCore] of /** @type {const} */ ([
        [11, 0.2, false],
        [4.5, 0.7, false],
        [1.4, 1, true],
      ])) {
        pen.lineWidth = width * (side ? 1.3 : 0.7);
        pen.strokeStyle = css(isCore ? [255, 255, 255] : isArc ? [70, 140, 255] : [255, 50, 40], alpha * strength);
        pen.stroke();
      }
    }
    [pen.globalCompositeOperation, pen.lineCap] = ["source-over", "butt"];
  }
}
