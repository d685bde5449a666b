// What a first-time pilot needs: a card in the lobby, and a few tips in the first mission.
// Both name the inputs that are bound now, or on a touch screen the buttons under the view.

import { el, setText } from "../dom.js";
import { canJump } from "../input/actions.js";
import { actionOf, devicesOf } from "../input/equipment.js";
import { isOnTouch, keyFor } from "../input/names.js";
import { keep, recall } from "../keep.js";

const TIP_SECONDS = 9;
const HEAT =
  "Each shot heats its weapon. At 2000 K it shuts down, and ammo cooks off. Open its loop's valve to cool it faster.";
const PIPS = "A full pip is loaded; a bar under it means in range.";

/** The inputs that a line begins with, and the rest of it. @typedef {[inputs: (string | undefined)[], text: string]} Line */

/** @param {...string} actions */
const keys = (...actions) => actions.map((action) => keyFor(action));

/** @returns {Record<string, Line[]>} */
function forKeys() {
  const [lever, aim] = [keyFor("lever-forward", "lever"), keyFor("twist")];
  return {
    Walk: [
      lever ? [[lever], "is the throttle."] : [keys("faster", "slower"), "move the throttle. It stays put."],
      [keys("left", "right"), "turn the legs."],
      aim ? [[aim], "aims."] : [keys("aim-left", "aim-right"), "aim."],
      [[], "Click the view to aim with the mouse; Esc frees it."],
      [keys("jump"), "jumps, with jets."],
    ],
    Fight: [
      [keys("fire-1", "fire-2", "fire-3"), "fire a group."],
      [keys("fire-all"), "fires everything."],
      [keys("target"), "locks missiles on."],
      [keys("device-boost", "device-ecm", "device-coolant"), "and further keys work equipment."],
      [[], PIPS],
    ],
    "Stay cool": [
      [[], HEAT],
      [keys("flush"), "flushes. The tank lasts under a second."],
      [keys("cure"), "does what the mech tech advises."],
    ],
  };
}

/** @type {Record<string, Line[]>} */
const FOR_TOUCH = {
  Walk: [
    [[], "The slider under the view is the throttle. It stays put."],
    [[], "Hold ◀ or ▶ to turn the legs."],
    [[], "Drag the view to aim."],
  ],
  Fight: [
    [[], "Hold a Fire button to fire its group."],
    [[], "Lock locks missiles on."],
    [[], PIPS],
  ],
  "Stay cool": [
    [[], HEAT],
    [[], "Flush empties the tank in under a second."],
    [[], "A warning's button does what the mech tech advises."],
  ],
};

export function guide() {
  const node = el("div", "guide");
  /** @param {Line} line */
  const item = ([inputs, text]) =>
    el("li", "", ...inputs.map((name) => el("kbd", name ? "" : "unbound", name ?? "unbound")), ` ${text}`);
  const paint = () => {
    const cards = Object.entries(isOnTouch() ? FOR_TOUCH : forKeys());
    node.replaceChildren(
      ...cards.map(([title, lines]) => el("div", "", el("h3", "", title), el("ul", "", ...lines.map(item)))),
    );
  };
  addEventListener("controlschange", paint);
  paint();
  return node;
}

/** A sentence about an action, or where it has no input, how to give it one. @param {string} action @param {string} does */
function about(action, does) {
  const name = keyFor(action);
  return name ? `${name} ${does}.` : `Nothing ${does}: see Keys.`;
}

/** Names the keys of this mech's own equipment, where it has any that a pilot works. @param {Link} link */
function equipmentTip(link) {
  const worked = devicesOf(link).flatMap((device) =>
    device.thrust || (device.switch ?? "always") === "always"
      ? []
      : about(actionOf(link, device), `works ${device.title}`),
  );
  return [...(canJump(link) ? [about("jump", "jumps while it is held")] : []), ...worked].join(" ");
}

/** Each tip stays until it has been followed or read. @param {Link} link */
export function coach(link) {
  const node = el("p", "tip");
  const isHot = () => link.number("mech", "hottest") > 1000;
  const walker = () => ["lever-forward", "lever"].find((action) => keyFor(action)) ?? "faster";
  const trigger = () => (keyFor("fire-all") ? "fire-all" : "fire-1");
  /** @type {{text: () => string, touch: string, due?: () => boolean, done?: () => boolean}[]} */
  const tips = [
    {
      text: () => `${about(walker(), "walks")} ${about("left", "turns left")} ${about("right", "turns right")}`,
      touch: "Push the slider to walk. ◀ and ▶ turn.",
      done: () => link.number("mech", "throttle") !== 0,
    },
    {
      text: () => `Click the view to aim with the mouse. ${about("centre", "centres the torso")}`,
      touch: "Drag the view to aim. Centre brings the torso back.",
      done: () => document.pointerLockElement !== null,
    },
    {
      text: () =>
        `${about("target", "locks on")} ${about("zoom", "zooms")} ${about(trigger(), "fires")} Wait for the ring.`,
      touch: "Tap Lock, and Zoom to see far. When the ring closes, hold Fire.",
    },
    { text: () => equipmentTip(link), touch: "", done: () => isOnTouch() || equipmentTip(link) === "" },
    {
      text: () => `Running hot. Hold fire, or open that loop's valve. ${about("flush", "flushes")}`,
      touch: "Running hot. Hold fire, open that loop's valve, or tap Flush.",
      due: isHot,
    },
  ];
  let [at, since] = [recall("coached") === true ? tips.length : 0, -1];
  const paint = () => {
    const tip = link.flying ? tips[at] : undefined;
    if (tip && (since < 0 || since > link.time) && (tip.due?.() ?? true)) since = link.time;
    if (!tip || since < 0) {
      // Equipment differs from mech to mech, so its keys are named as each mission starts.
      setText(node, link.flying && link.time < TIP_SECONDS && !isOnTouch() ? equipmentTip(link) : "");
      node.hidden = !node.textContent;
      return;
    }
    node.hidden = false;
    setText(node, isOnTouch() ? tip.touch : tip.text());
    if (!tip.done?.() && link.time < since + TIP_SECONDS) return;
    [at, since] = [at + 1, -1];
    if (at === tips.length - 1) keep("coached", true);
  };
  return { node, paint };
}
