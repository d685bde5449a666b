// A host with its own loop and hit detection: two mechs close in and fight until one falls.
//
// It plays the fight of crates/myomer/examples/host.rs, and prints the same lines.

import { Design, Mech, weakened } from "myomer";

/** @import { MechEvent, Pose } from "myomer" */
/** @typedef {{ design: Design, mech: Mech }} Fighter */

/** To this host, a mech is a circle of so many metres. */
const RADIUS = 6;

/** @type {(stock: string, id: number, x: number, y: number, heading: number) => Fighter} */
function spawn(stock, id, x, y, heading) {
  const design = Design.stock(stock);
  return { design, mech: new Mech(design, { id, seed: 1995, placement: { x, y, heading } }) };
}

/** @type {(from: Pose, to: Pose) => { east: number, north: number, distance: number }} */
function line(from, to) {
  const [east, north] = [to.x - from.x, to.y - from.y];
  return { east, north, distance: Math.sqrt(east * east + north * north) };
}

/**
 * Stands in for a player: turns to face the enemy, closes to 300 m, and fires from 500 m.
 * @type {(mech: Mech, enemy: Pose) => void}
 */
function pilot(mech, enemy) {
  const pose = mech.pose();
  const { east, north, distance } = line(pose, enemy);
  const toTheRight = (east * pose.forward[1] - north * pose.forward[0]) / distance;
  mech.command({ do: "turn", value: Math.max(-1, Math.min(1, 4 * toTheRight)) });
  mech.command({ do: "throttle", value: distance > 300 ? 1 : 0 });
  mech.command({ do: "trigger", held: distance < 500 });
}

/**
 * The host's hit detection: a ray along the aim, which here reaches its target at once.
 * @type {(shooter: Fighter, event: MechEvent, enemy: Mech) => boolean}
 */
function trace(shooter, event, enemy) {
  if (event.event !== "fired") return false;
  const [pose, target] = [shooter.mech.pose(), enemy.pose()];
  const { east, north, distance } = line(pose, target);
  const aim = (pose.aim_bearing * Math.PI) / 180;
  const ahead = east * Math.sin(aim) + north * Math.cos(aim);
  const aside = east * Math.cos(aim) - north * Math.sin(aim);
  if (ahead <= 0 || Math.abs(aside) >= RADIUS) return false;
  const shot = weakened(event.shot, shooter.design.strengthAt(event.subsystem, distance));
  enemy.command({ do: "impact", shot, point: [target.x, target.y, 8], direction: [east, north, 0] });
  return true;
}

const [hawk, cat] = [spawn("black-hawk", 0, 0, 0, 30), spawn("mad-cat", 1, 100, 900, 200)];
const sides = [
  { me: hawk, enemy: cat.mech },
  { me: cat, enemy: hawk.mech },
];
let hits = 0;
while (hawk.mech.alive && cat.mech.alive && hawk.mech.tick < 600 * 60) {
  for (const { me, enemy } of sides) pilot(me.mech, enemy.pose());
  for (const { me } of sides) me.mech.step();
  for (const [id, { me, enemy }] of sides.entries()) {
    for (const event of me.mech.drainEvents()) {
      if (trace(me, event, enemy)) hits++;
      if (event.event === "killed") {
        console.log(`mech ${id} lost its ${event.zone ?? event.subsystem} at tick ${me.mech.tick}: ${event.cause}`);
      }
    }
  }
}
console.log(`${hits} hits; digests ${hawk.mech.digest()} ${cat.mech.digest()}`);
