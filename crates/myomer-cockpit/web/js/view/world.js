// Draws the world through the canopy, far things first.

import { RADIANS, turnBetween } from "../words.js";
import { glow } from "./effects.js";
import { drawJets } from "./equipment.js";
import { drawGround, drawPools, drawRock, drawSky } from "./land.js";
import { drawMech } from "./mech.js";
import { fade } from "./palette.js";

/** @type {Colour} */ export const ENEMY = [226, 74, 48];
/** @type {Colour} */ const FRIEND = [64, 150, 236];

/**
 * @param {Pen} pen @param {Camera} camera @param {Palette} palette @param {Mission} mission @param {Scene} scene
 * @param {import("./effects.js").Effects} effects @param {number} time
 */
export function drawWorld(pen, camera, palette, mission, scene, effects, time) {
  drawSky(pen, camera, palette);
  drawGround(pen, camera, palette, mission.ground.size);
  drawPools(pen, camera, palette, mission.ground.pools, time);
  if (palette.dark && scene.own.searchlight) drawPoolOfLight(pen, camera);

  /** @type {{depth: number, draw: () => void}[]} */
  const things = [];
  /** @param {Point} at @param {number} radius @param {(spot: {x: number, y: number, scale: number}) => void} draw */
  const add = (at, radius, draw) => {
    const spot = camera.place(at, radius);
    if (spot) things.push({ depth: camera.distanceTo(at[0], at[1]), draw: () => draw(spot) });
  };
  for (const rock of mission.ground.obstacles) {
    if (camera.distanceTo(rock.x, rock.y) - rock.radius > palette.reach) continue;
    add([rock.x, rock.y, camera.eye[2]], rock.radius * 1.2, () => drawRock(pen, camera, palette, rock));
  }
  for (const { id, x, y, height, enemy, distance, bearing, seen } of scene.contacts) {
    const build = mission.mechs[id];
    if (!seen || !build) continue;
    add([x, y, height + build.torso_height], build.height, (spot) => {
      // The server has ruled that it can be seen, so the haze never quite hides it.
      const haze = palette.thermal ? 0 : Math.min(0.6, fade(palette, distance) * 0.7);
      pen.globalAlpha = 0.5;
      if (palette.thermal) glow(pen, "fire", spot.x, spot.y, spot.scale * build.height * 0.9);
      pen.globalAlpha = 1;
      if (seen.jetting) drawJets(pen, camera, [x, y, height + build.height * 0.55], build.height);
      drawMech(pen, camera, palette, { x, y, altitude: height, build, trim: enemy ? ENEMY : FRIEND, pose: seen }, haze);
      const facing = Math.cos(turnBetween(seen.heading + seen.twist, bearing + 180) * RADIANS);
      if (seen.searchlight)
        glow(pen, "flash", spot.x, spot.y, (3 + spot.scale * 2) * (1 + 2 * Math.max(0, facing) ** 8));
    });
  }
  for (const { id, x, y, heading } of scene.wrecks) {
    const build = mission.mechs[id];
    const pose = { heading, speed: 0, twist: 35, gait: 0, signature: null, damage: {} };
    const haze = fade(palette, camera.distanceTo(x, y));
    if (build)
      add([x, y, 2], build.height, () =>
        drawMech(pen, camera, palette, { x, y, build, trim: palette.metal, pose, wrecked: true }, haze),
      );
  }
  for (const { at, velocity, missile, flame } of scene.shots) {
    add(at, 0, (spot) => {
      pen.beginPath();
      camera.trace(pen, [at, [at[0] - velocity[0] * 0.03, at[1] - velocity[1] * 0.03, at[2] - velocity[2] * 0.03]]);
      [pen.strokeStyle, pen.lineWidth] = [missile ? "#ffb257" : "#fff3b8", 1.6];
      pen.stroke();
      glow(
        pen,
        missile || flame ? "fire" : "flash",
        spot.x,
        spot.y,
        Math.min(14, 2.5 + spot.scale * 0.8) * (flame ? 2 : 1),
      );
    });
  }
  effects.collect(pen, camera, time, things);
  for (const thing of things.sort((a, b) => b.depth - a.depth)) thing.draw();
  effects.drawBeams(pen, camera, time);
}

/** Darkens the ground outside the searchlight's beam. @param {Pen} pen @param {Camera} camera */
function drawPoolOfLight(pen, { focal, width, height, horizon }) {
  const pool = pen.createRadialGradient(
    0,
    horizon + focal * 0.06,
    focal * 0.12,
    0,
    horizon + focal * 0.06,
    focal * 0.6,
  );
  pool.addColorStop(0, "#040a1600");
  pool.addColorStop(1, "#040a16e8");
  pen.fillStyle = pool;
  pen.fillRect(-width, horizon, width * 2, width + height);
}

/** The frame round the glass. @param {Pen} pen @param {number} width @param {number} height */
export function drawCanopy(pen, width, height) {
  const [w, h, cut] = [width / 2, height / 2, Math.min(width, height) * 0.11];
  for (const side of [-1, 1]) {
    const x = side * w;
    const frame = new Path2D(
      `M${x - side * cut * 1.5} ${-h}L${x - side * cut * 0.16} ${-h + cut}V${h - cut * 1.9}` +
        `L${x - side * cut * 1.3} ${h - cut * 0.45}L${x - side * cut * 3.4} ${h}H${x + side * 2}V${-h}z`,
    );
    [pen.fillStyle, pen.strokeStyle, pen.lineWidth] = ["#0c1114", "#39464d", 1.5];
    pen.fill(frame);
    pen.stroke(frame);
  }
}
