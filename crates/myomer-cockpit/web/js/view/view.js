// The view ahead, with the controls under it. The screen that has it also takes the keys and makes the sound.

import { el, surface } from "../dom.js";
import { Controls, NEEDS } from "../input/controls.js";
import { dashboard } from "../input/dashboard.js";
import { listen } from "../sound.js";
import { Picture } from "./picture.js";

const OWN = ["throttle", "hottest", "hit_age", "hit_bearing"].map((name) => `mech/${name}`);
const PARTS = ["dial", "group", "margin", "state", "trigger", "switched_on", "reserve"].map((name) => `*/${name}`);

/** @param {Link} link @returns {Instrument} */
export function view(link) {
  const glass = surface("ahead");
  glass.node.role = "img";
  glass.node.ariaLabel = "The view ahead";
  const controls = new Controls(link, glass.node);
  const strip = el("div", "dashboard");
  const node = el("div", "canopy", glass.node, strip);
  listen(link);

  /** @type {Picture | null} */
  let picture = null;
  link.on("event", (event) => picture?.take(event));
  link.on("update", ({ time }) => link.scene && picture?.timeline.add(time, link.scene));
  let last = 0;
  /** @param {number} now */
  const frame = (now) => {
    requestAnimationFrame(frame);
    const seconds = Math.min(0.1, (now - last) / 1000);
    last = now;
    if (picture && link.showing && glass.begin()) picture.draw(glass.pen, glass.size, seconds, controls.zoomed);
  };
  requestAnimationFrame(frame);

  /** @param {Mission} mission */
  const build = (mission) => {
    picture = new Picture(link, mission);
    if (link.scene) picture.timeline.add(link.time, link.scene);
    return dashboard(link, controls, strip);
  };
  const attributes = [...OWN, ...PARTS, ...NEEDS.attributes];
  return { name: "view", node, attributes, topics: ["scene", ...NEEDS.topics], build };
}
