// Smooths the server's ticks over the screen's frames, by showing the world a tick and a half late.

import { clamp, turnBetween } from "../words.js";

const LAG = 0.025;

export class Timeline {
  /** The mission's time that is being shown. */
  time = 0;
  /** @type {{time: number, scene: Scene}[]} */ #recent = [];

  /** @param {number} time @param {Scene} scene */
  add(time, scene) {
    this.#recent.push({ time, scene });
    if (this.#recent.length > 8) this.#recent.shift();
  }

  /** The scene so many seconds after the last call. @param {number} seconds @returns {Scene | undefined} */
  advance(seconds) {
    const latest = this.#recent.at(-1);
    if (!latest) return undefined;
    const running = this.time + seconds;
    const steered = running + (latest.time - LAG - running) * 0.1;
    this.time = clamp(Math.max(steered, this.time), latest.time - 0.1, latest.time);
    const after = this.#recent.findIndex((known) => known.time >= this.time);
    const [from, to] = [this.#recent[after - 1], this.#recent[after] ?? latest];
    if (!from || from.scene.own.alive !== to.scene.own.alive) return to.scene;
    return blend(from.scene, to.scene, (this.time - from.time) / (to.time - from.time));
  }
}

/** @param {Scene} from @param {Scene} to @param {number} share @returns {Scene} */
function blend(from, to, share) {
  /** @param {number} a @param {number} b */
  const part = (a, b) => a + (b - a) * share;
  const own = {
    ...to.own,
    aim_bearing: from.own.aim_bearing + turnBetween(from.own.aim_bearing, to.own.aim_bearing) * share,
  };
  for (const key of /** @type {const} */ (["x", "y", "height", "aim_elevation", "roll", "heave"]))
    own[key] = part(from.own[key], to.own[key]);
  const contacts = to.contacts.map((contact) => {
    const before = from.contacts.find((other) => other.id === contact.id) ?? contact;
    return {
      ...contact,
      x: part(before.x, contact.x),
      y: part(before.y, contact.y),
      height: part(before.height, contact.height),
    };
  });
  return { ...to, own, contacts };
}
