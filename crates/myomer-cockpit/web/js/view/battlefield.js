// Turns a scene into a stage: the mechs that the seat sees, their shots, and the light that they give.

import { Effects } from "./effects/effects.js";
import { BEATS, drawJets, drawProjectile, placeOf, shine, stream } from "./effects/steady.js";
import { landOf } from "./land/land.js";
import { Figure } from "./mechs/figure.js";
import { SHAPE, Sprites } from "./render/sprites.js";
import { add, ease, scaled } from "./vectors.js";
import { weatherFor } from "./weather.js";

/** @type {Colour} */ const ENEMY = [0.52, 0.045, 0.025];
/** @type {Colour} */ const FRIEND = [0.03, 0.17, 0.55];
/** @type {Colour} */ const BURNT = [0.1, 0.1, 0.1];
/** @type {Record<Waypoint["kind"], Colour>} */
const MARKER_COLOURS = {
  goal: [1, 0.76, 0.28],
  pad: [0.44, 0.96, 0.78],
  guard: [0.42, 0.78, 1],
  target: [1, 0.4, 0.32],
};
const MOST_TRAILS = 30;
const FALL_SECONDS = 1.3;
/** The posts at the arena's edge stand so many metres apart, and show within so many. */
const [POST_GAP, POST_REACH] = [30, 240];

export class Battlefield {
  #effects = new Effects();
  /** When each mech was last killed, by name. @type {Map<string | null, number>} */ #deaths = new Map();
  #beat = 0;

  /** @param {Mission} mission */
  constructor(mission) {
    this.mission = mission;
    this.land = landOf(mission.ground);
  }

  /** @param {MissionEvent} event */
  take(event) {
    this.#effects.take(event);
    if (event.event === "killed") this.#deaths.set(event.mech, event.time);
  }

  /** Every mech that there is to see, by id. @param {Scene} scene @param {number} time */
  figures({ own, contacts, wrecks }, time) {
    const { heights } = this.land;
    /** @type {Map<number, Figure>} */
    const figures = new Map();
    /** @param {number} id @param {{x: number, y: number, height: number}} place @param {import("./mechs/figure.js").Pose} pose @param {Colour} trim */
    const stand = (id, { x, y, height }, pose, trim) => {
      const [mech, ground] = [this.mission.mechs[id], heights.at(x, y)];
      if (!mech) return;
      // A pool has no hollow under it, so a mech that wades is drawn sunk into the ground.
      const sunk = ground > heights.waterLevel ? (pose.immersion ?? 0) * mech.height : 0;
      const groundAt = height - ground < 1 ? heights.at.bind(heights) : undefined;
      figures.set(id, new Figure(mech, [x, y, height - sunk], pose, trim, groundAt));
    };
    /** @param {Wreck} wreck */
    const lay = ({ id, heading, damage, ...place }) => {
      const fallen = ease(0, FALL_SECONDS, time - (this.#deaths.get(this.mission.mechs[id]?.name ?? "") ?? -Infinity));
      stand(id, place, { heading, damage, fallen }, BURNT);
    };
    for (const { id, enemy, seen, ...place } of contacts) if (seen) stand(id, place, seen, enemy ? ENEMY : FRIEND);
    for (const wreck of wrecks) lay(wreck);
    if (own.alive) stand(this.mission.you ?? -1, own, own, FRIEND);
    else lay({ ...own, id: this.mission.you ?? -1 });
    return figures;
  }

  /** @param {Scene} scene @param {Map<number, Figure>} figures @param {View.Camera} camera @param {number} time @returns {View.Stage} */
  stage(scene, figures, camera, time) {
    const [{ mission, land }, { particles }, sprites] = [this, this.#effects, new Sprites()];
    const weather = weatherFor(mission, scene.own);
    // A slow frame makes up a few of the beats that it missed.
    const beat = Math.floor(time * BEATS);
    const beats = Math.min(6, Math.max(0, beat - this.#beat));
    this.#beat = beat;
    const lamps = [];
    for (const figure of figures.values()) {
      for (let back = beats - 1; back >= 0; back--) stream(particles, figure, land, beat - back);
      if (figure.pose.searchlight) lamps.push(shine(sprites, figure, camera, weather, mission.searchlight_range));
      if (figure.holdsEye) continue;
      if (figure.pose.jetting) drawJets(sprites, figure);
      const [x, y] = figure.feet;
      const [at, axis] = [/** @type {Point} */ ([x, y, land.heights.surface(x, y)]), land.heights.normal(x, y, 4)];
      sprites.add({
        shape: SHAPE.blot,
        at,
        axis,
        radius: figure.height * 0.5,
        colour: [0, 0, 0],
        strength: 0.4,
        cover: 1,
      });
    }
    for (const [count, shot] of scene.shots.entries()) {
      const at = placeOf(shot, figures.get(shot.source?.[0] ?? -1));
      drawProjectile(sprites, shot, at);
      const hasTrail = shot.missile && count % Math.ceil(scene.shots.length / MOST_TRAILS) === 0;
      if (hasTrail && beats > 0) particles.trail(at, scaled(shot.velocity, -beats / BEATS), time);
    }
    this.#markGround(sprites, scene);
    const named = new Map([...figures].map(([id, figure]) => [mission.mechs[id]?.name, figure]));
    const flashes = this.#effects.show(sprites, weather, time, (name) => named.get(name ?? undefined));
    return { camera, weather, time, land, figures: [...figures.values()], sprites, lamps, flashes };
  }

  /** A ring of lights and a beacon at each place of the mission, and posts along the arena's edge. @param {Sprites} sprites @param {Scene} scene */
  #markGround(sprites, { own, markers }) {
    const { heights } = this.land;
    /** @param {number} x @param {number} y @param {number} height @param {number} width @param {Colour} colour @param {number} strength */
    const post = (x, y, height, width, colour, strength) => {
      const foot = /** @type {Point} */ ([x, y, heights.surface(x, y)]);
      sprites.streak(foot, add(foot, [0, 0, height]), width, colour, strength, 0.5);
    };
    for (const { kind, x, y, radius } of markers.filter((marker) => marker.radius > 0)) {
      post(x, y, 90, 0.7, MARKER_COLOURS[kind], 0.4);
      for (let angle = 0; angle < 6.28; angle += Math.PI / 12)
        post(x + Math.cos(angle) * radius, y + Math.sin(angle) * radius, 2.5, 0.25, MARKER_COLOURS[kind], 0.9);
    }
    for (const edge of [-heights.edge, heights.edge])
      for (let step = -POST_REACH; step <= POST_REACH; step += POST_GAP) {
        const along = (/** @type {number} */ here) => Math.round(here / POST_GAP) * POST_GAP + step;
        for (const [x, y] of /** @type {const} */ ([
          [edge, along(own.y)],
          [along(own.x), edge],
        ])) {
          const strength = ease(POST_REACH, POST_REACH / 2, Math.hypot(x - own.x, y - own.y));
          if (strength > 0 && Math.max(Math.abs(x), Math.abs(y)) <= heights.edge)
            post(x, y, 9, 0.2, [1, 0.7, 0.2], strength);
        }
      }
  }
}
