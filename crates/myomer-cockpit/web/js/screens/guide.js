// What a first-time pilot needs: a card in the lobby, and a few tips in the first mission.

import { el, setText } from "../dom.js";
import { keyFor } from "../input/bindings.js";
import { keep, recall } from "../keep.js";

const TIP_SECONDS = 9;

export function guide() {
  /** @param {string[]} actions @param {string} text */
  const line = (actions, text) => el("li", "", ...actions.map((action) => el("kbd", "", keyFor(action))), ` ${text}`);
  /** @param {string} title @param {...HTMLElement} lines */
  const card = (title, ...lines) => el("div", "", el("h3", "", title), el("ul", "", ...lines));
  return el(
    "div",
    "guide",
    card(
      "Walk",
      line(["faster", "slower"], "move the throttle. It stays put."),
      line(["left", "right"], "turn the legs."),
      line([], "Click the view to aim with the mouse; Esc frees it. Arrows, a gamepad or a finger do too."),
    ),
    card(
      "Fight",
      line(["fire-1", "fire-2", "fire-3"], "or mouse buttons fire a group."),
      line(["fire-all"], "fires everything."),
      line(["target"], "locks missiles on."),
      line([], "A full pip is loaded; a bar under it means in range."),
    ),
    card(
      "Stay cool",
      line(
        [],
        "Each shot heats its weapon. At 2000 K it shuts down, and ammo cooks off. Open its loop's valve to cool it faster.",
      ),
      line(["flush"], "flushes. The tank lasts under a second."),
      line(["cure"], "does what the mech tech advises."),
    ),
  );
}

/** Each tip stays until it has been followed or read. @param {Link} link */
export function coach(link) {
  const node = el("p", "tip");
  const isHot = () => link.number("mech", "hottest") > 1000;
  /** @type {{text: () => string, due?: () => boolean, done?: () => boolean}[]} */
  const tips = [
    {
      text: () => `Hold ${keyFor("faster")} to walk. ${keyFor("left")} and ${keyFor("right")} turn.`,
      done: () => link.number("mech", "throttle") !== 0,
    },
    {
      text: () => `Click the view to aim with the mouse, or use the arrows. ${keyFor("centre")} centres the torso.`,
      done: () => document.pointerLockElement !== null,
    },
    {
      text: () =>
        `${keyFor("target")} locks on and ${keyFor("zoom")} zooms. When the ring closes, ${keyFor("fire-all")} fires.`,
    },
    { text: () => `Running hot. Hold fire, open that loop's valve, or tap ${keyFor("flush")} to flush.`, due: isHot },
  ];
  let [at, since] = [recall("coached") === true ? tips.length : 0, -1];
  const paint = () => {
    const tip = tips[at];
    if (tip && (since < 0 || since > link.time) && (tip.due?.() ?? true)) since = link.time;
    node.hidden = !tip || since < 0;
    if (!tip || since < 0) return;
    setText(node, tip.text());
    if (!tip.done?.() && link.time < since + TIP_SECONDS) return;
    [at, since] = [at + 1, -1];
    if (at === tips.length - 1) keep("coached", true);
  };
  return { node, paint };
}
