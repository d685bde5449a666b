// Two of our bots fight on a host's own hills, which hide them from each other at first.
//
// It plays the fight of crates/myomer-arena/examples/hills.rs, and prints the same lines.

import { Bot, Design, Mech, Terrain } from "myomer";

/** @import { Pose, Shot, Vector } from "myomer" */

/** The ground has so many points a side, 20 m apart. */
const SIDE = 101;
/** To this host, a mech is a circle of so many metres, and its torso is so high. */
const [RADIUS, TORSO] = [6, 8];

/**
 * Stands in for an engine's heightmap: a ridge in the middle, and a hill to the north-east.
 * @type {(x: number, y: number) => number}
 */
function heightAt(x, y) {
  const [east, north] = [x - 300, y - 400];
  return 45 / (1 + ((x * x) / 9 + y * y) / 14400) + 30 / (1 + (east * east + north * north) / 40000);
}

const heights = Float64Array.from({ length: SIDE * SIDE }, (_, at) =>
  heightAt((at % SIDE) * 20 - 1000, Math.floor(at / SIDE) * 20 - 1000),
);
const terrain = new Terrain(2000, heights);

/** @type {(stock: string, id: number, y: number, heading: number) => Mech} */
function spawn(stock, id, y, heading) {
  const surface = { height: terrain.surface(0, y).height };
  return new Mech(Design.stock(stock), { id, seed: 1995, placement: { y, heading }, surface });
}

/** @type {(pose: Pose) => Vector} */
const torso = (pose) => [pose.x, pose.y, pose.height + TORSO];

/**
 * The host's hit detection: a shot lands at once if it is aimed at the enemy and no hill is in the way.
 * @type {(shooter: Mech, shot: Shot, enemy: Mech) => boolean}
 */
function trace(shooter, shot, enemy) {
  const [pose, target] = [shooter.pose(), enemy.pose()];
  const [east, north, aim] = [target.x - pose.x, target.y - pose.y, (pose.aim_bearing * Math.PI) / 180];
  const ahead = east * Math.sin(aim) + north * Math.cos(aim);
  const aside = east * Math.cos(aim) - north * Math.sin(aim);
  if (ahead <= 0 || Math.abs(aside) >= RADIUS || terrain.cast(torso(pose), torso(target))) return false;
  enemy.command({ do: "impact", shot, point: torso(target), direction: [east, north, 0] });
  return true;
}

const [hawk, cat] = [spawn("black-hawk", 0, -500, 0), spawn("mad-cat", 1, 600, 180)];
const sides = [
  { mech: hawk, bot: new Bot("ace", hawk), enemy: cat },
  { mech: cat, bot: new Bot("ace", cat), enemy: hawk },
];
let [hits, highest] = [0, 0];
for (let tick = 0; hawk.alive && cat.alive && tick < 600 * 60; tick++) {
  for (const { mech, bot, enemy } of sides) {
    bot.see(enemy);
    bot.fly(mech, terrain);
    mech.standOn(terrain);
  }
  for (const { mech } of sides) mech.step();
  for (const [id, { mech, enemy }] of sides.entries()) {
    highest = Math.max(highest, mech.pose().height);
    for (const event of mech.drainEvents()) {
      if (event.event === "fired" && trace(mech, event.shot, enemy)) hits++;
      if (event.event === "killed") console.log(`mech ${id} fell at tick ${tick}`);
    }
  }
}
console.log(`${hits} hits, up to ${Math.trunc(highest)} m; digests ${hawk.digest()} ${cat.digest()}`);
