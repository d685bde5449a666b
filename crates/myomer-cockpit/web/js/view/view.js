// The view ahead, with the controls under it. The screen that has it also takes the keys and makes the sound.

import { el, surface } from "../dom.js";
import { Controls, NEEDS } from "../input/controls.js";
import { dashboard } from "../input/dashboard.js";
import { listen } from "../sound.js";
import { steerOutside } from "./outside.js";
import { Picture } from "./picture.js";
import { Renderer } from "./render/renderer.js";

const OWN = ["throttle", "hottest", "hit_age", "hit_bearing"].map((name) => `mech/${name}`);
const PARTS = ["dial", "group", "margin", "state", "trigger", "switched_on", "reserve"].map((name) => `*/${name}`);
const NO_WEBGL = "This browser gives no WebGL 2, so the world cannot be drawn. The HUD and the instruments still work.";

/** @param {Link} link @returns {Instrument} */
export function view(link) {
  const [world, hud, excuse] = [el("canvas", "world"), surface("hud"), el("p", "unlit", NO_WEBGL)];
  [world.role, world.ariaLabel, excuse.hidden] = ["img", "The view ahead", true];
  const glass = el("div", "ahead", world, hud.node, excuse);
  const controls = new Controls(link, glass);
  const strip = el("div", "dashboard");
  steerOutside(glass);
  listen(link);

  /** @type {Picture | undefined} */ let picture;
  /** @type {Renderer | undefined} */ let renderer;
  link.on("event", (event) => picture?.take(event));
  link.on("update", ({ time }) => link.scene && picture?.timeline.add(time, link.scene));
  let [last, hasDrawn] = [0, false];
  /** @param {number} now */
  const frame = (now) => {
    requestAnimationFrame(frame);
    if (hasDrawn) renderer?.quality.note(now - last);
    hasDrawn = false;
    if (!picture || !link.showing || now - last < (renderer?.quality.pause ?? 0) || !hud.begin()) return;
    renderer ??= new Renderer(world, false);
    excuse.hidden = renderer.isWorking;
    hasDrawn = picture.draw(renderer, hud.pen, hud.size, Math.min(0.2, (now - last) / 1000), controls.zoomed);
    last = now;
  };
  requestAnimationFrame(frame);

  /** @param {Mission} mission */
  const build = (mission) => {
    picture = new Picture(link, mission);
    if (link.scene) picture.timeline.add(link.time, link.scene);
    return dashboard(link, controls, strip);
  };
  const attributes = [...OWN, ...PARTS, ...NEEDS.attributes];
  return {
    name: "view",
    node: el("div", "canopy", glass, strip),
    attributes,
    topics: ["scene", ...NEEDS.topics],
    build,
  };
}
