// What events leave to see: beams, muzzle flashes, blasts and the flush's cloud. It is all timed by the mission's clock.

import { add, between, hash, length, mix, scaled, unit } from "../vectors.js";
import { Particles } from "./particles.js";

const BEAM_SECONDS = 0.35;
/** An event that has waited longer than this, as behind a hidden view, is not shown. */
const STALE_SECONDS = 1;
/** @type {Colour} */ const LASER = [1, 0.13, 0.08];
/** @type {Colour} */ const ARC = [0.2, 0.48, 1];
/** @type {Colour} */ const BLAST = [1, 0.5, 0.16];
/** The model's numbers for the blasts of a laser and of a PPC. */
const [LASER_BLAST, ARC_BLAST] = [1, 2];

/** @typedef {MissionEvent & {mount?: number}} Happening */

export class Effects {
  particles = new Particles();
  /** @type {Happening[]} */ #due = [];
  /** @type {(Happening & {from: Point, to: Point})[]} */ #beams = [];
  /** @type {(View.Flash & {born: number, life: number})[]} */ #flashes = [];

  /** @param {Happening} event */
  take(event) {
    while ((this.#due[0]?.time ?? Infinity) < event.time - STALE_SECONDS) this.#due.shift();
    this.#due.push(event);
  }

  /**
   * Adds what there is to see at a time, and returns the light that it gives.
   * @param {View.Sprites} sprites @param {View.Weather} weather @param {number} time
   * @param {(name: string | null) => View.Figure | undefined} figureOf
   * @returns {View.Flash[]}
   */
  show(sprites, weather, time, figureOf) {
    for (const event of this.#due.splice(0))
      if (event.time > time) this.#due.push(event);
      else if (event.time > time - STALE_SECONDS) this.#begin(event, figureOf(event.mech));
    this.#beams = this.#beams.filter((beam) => time < beam.time + BEAM_SECONDS);
    for (const beam of this.#beams)
      drawBeam(sprites, figureOf(beam.mech)?.muzzle(beam.mount) ?? beam.from, beam, time - beam.time);
    this.particles.show(sprites, weather, time);
    this.#flashes = this.#flashes.filter(({ born, life }) => time < born + life);
    return this.#flashes
      .filter(({ born }) => born <= time)
      .map((flash) => ({ ...flash, colour: scaled(flash.colour, 5 * (1 - (time - flash.born) / flash.life)) }));
  }

  /** @param {Happening} happening @param {View.Figure | undefined} figure */
  #begin(happening, figure) {
    const { event, time, point, from, to, flame, resource, zone, mount, delay = 0 } = happening;
    const [particles, muzzle] = [this.particles, figure?.muzzle(mount)];
    if (flame && from && to) this.#flame(muzzle ?? from, to, time);
    else if (event === "beam" && from && to) this.#beams.push({ ...happening, from, to });
    else if (event === "terrain-hit" && point) {
      this.#explode(point, time, 1.8);
      particles.emit("dust", point, time, { count: 4, speed: 6, wind: [0, 0, 5], life: 2, size: 2 });
    }
    if (!figure) return;
    const { middle, feet } = figure;
    if (event === "fired" && muzzle) this.#discharge(figure, muzzle, mount ?? 0, time);
    // From inside, a blast on its own hull or its own cloud would blind the pilot.
    if (figure.holdsEye) return;
    if (event === "explosion" && point)
      this.#explode(
        mix(point, middle, 0.35),
        time + delay,
        resource === LASER_BLAST ? 0.9 : 1.9,
        resource === ARC_BLAST,
      );
    else if (event === "intercepted")
      particles.emit("spark", middle, time, { count: 12, speed: 60, life: 0.4, size: 0.1 });
    else if (event === "landed") particles.emit("dust", feet, time, { count: 12, speed: 16, life: 1.6, size: 2 });
    else if (event === "flush-started")
      particles.emit("coolant", middle, time, { count: 10, speed: 10, life: 3, size: 5 });
    else if (event === "destroyed" || event === "exploded") {
      const section = figure.look.sections.find((section) => section.zone === zone);
      const place = section ? figure.place(section.at) : middle;
      this.#explode(place, time, 3.6);
      particles.emit("debris", place, time, { count: 9, speed: 16, life: 1.4, size: 0.55 });
    } else if (event === "killed") for (const wait of [0, 0.2, 0.5]) this.#explode(middle, time + wait, 6.5);
  }

  /** @param {View.Figure} figure @param {Point} muzzle @param {number} mount @param {number} time */
  #discharge(figure, muzzle, mount, time) {
    const { kind, size = [0] } = figure.look.mounts[mount] ?? {};
    if (kind === "melee" || kind === "laser") return;
    const isCharged = kind === "ppc" || kind === "gauss";
    const width = Math.min(1, size[0] ?? 0) * (figure.holdsEye ? 0.7 : 1.6);
    this.particles.emit(isCharged ? "arc" : "flash", muzzle, time, { life: 0.14, size: width * 2.2 });
    if (!isCharged && !figure.holdsEye)
      this.particles.emit("trail", muzzle, time, { count: 2, speed: 2, life: 1, size: width * 0.6 });
    this.#flashes.push({ at: muzzle, colour: scaled(isCharged ? ARC : BLAST, 0.5), reach: 30, born: time, life: 0.14 });
  }

  /** @param {Point} at @param {number} time @param {number} size */
  #explode(at, time, size, isArc = false) {
    const particles = this.particles;
    particles.emit("smoke", at, time + 0.15, { count: 3, speed: size, life: 1 + size / 2.5, size: size * 0.6 });
    particles.emit(isArc ? "arc" : "fire", at, time, {
      count: 5,
      speed: size * 4,
      life: 0.35 + size / 9,
      size: size * 0.8,
    });
    particles.emit(isArc ? "arc" : "flash", at, time, { life: 0.18, size: size * 3 });
    particles.emit("spark", at, time, { count: 7, speed: 14 + size * 7, life: 0.7, size: 0.07 });
    this.#flashes.push({ at, colour: isArc ? ARC : BLAST, reach: 14 + size * 12, born: time, life: 0.25 + size / 12 });
  }

  /** A tongue of fire that rolls along a line. @param {Point} from @param {Point} to @param {number} time */
  #flame(from, to, time) {
    for (let step = 3; step <= 16; step++) {
      const share = (step / 16) ** 2;
      this.particles.emit("fire", mix(from, to, share), time + share * 0.25, {
        speed: 2,
        life: 0.5,
        size: 0.5 + share * 2.5,
      });
    }
  }
}

/** @param {View.Sprites} sprites @param {Point} from @param {Happening & {to: Point}} beam @param {number} age */
function drawBeam(sprites, from, { to, type, mount = 0 }, age) {
  const isArc = type === "energy";
  const [colour, width, strength] = [
    isArc ? ARC : LASER,
    isArc ? 0.42 : 0.2,
    Math.min(1, 2.2 * (1 - age / BEAM_SECONDS)),
  ];
  sprites.streak(from, to, width * 2.4, colour, strength * 0.35);
  sprites.streak(from, to, width, colour, strength, 0.55);
  sprites.streak(from, to, width * 0.35, mix(colour, [1, 1, 1], 0.85), strength * 0.8);
  sprites.glow(from, width * 5, colour, strength);
  sprites.glow(to, 3.5, mix(colour, [1, 1, 1], 0.4), strength);
  if (!isArc) return;
  // Lightning winds round a particle beam, in steps that lengthen away from the muzzle.
  const [way, metres, flicker] = [
    unit(between(from, to)),
    length(between(from, to)),
    Math.floor(age * 30) + mount * 50,
  ];
  let last = from;
  for (let step = 1; step <= 26; step++) {
    const along = metres * (step / 26) ** 2;
    const jitter = /** @type {Point} */ ([0, 1, 2].map((axis) => hash(step * 3 + axis, flicker) - 0.5));
    const next = add(add(from, way, along), jitter, Math.min(2.4, along * 0.05));
    sprites.streak(last, next, 0.05, [0.6, 0.8, 1], strength * 0.8);
    last = next;
  }
}
