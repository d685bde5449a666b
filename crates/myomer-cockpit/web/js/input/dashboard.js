// The strip of controls under the view, which is all that a touch screen needs to fly.

import { el, holdButton, lockable, setAttribute } from "../dom.js";
import { capital, clamp, spaced } from "../words.js";
import { canJump } from "./actions.js";
import { actionOf, devicesOf } from "./equipment.js";
import { keyFor } from "./names.js";

/** The buttons that do not say their action's name. */
const LABELS = new Map([
  ["left", "◀"],
  ["right", "▶"],
  ["target", "Lock"],
  ["searchlight", "Light"],
]);

/** What an action's button says. @param {string} action */
export const buttonLabel = (action) => LABELS.get(action) ?? capital(spaced(action));

/** @param {Link} link @param {import("./controls.js").Controls} controls @param {HTMLElement} strip */
export function dashboard(link, controls, strip) {
  /** @type {(() => void)[]} */
  const painters = [];
  /** @param {string} action @param {() => boolean} [isLit] */
  const key = (action, isLit, classes = "", label = buttonLabel(action)) => {
    const node = holdButton(label, (held) => controls.set(`touch:${action}`, held), classes);
    node.dataset.action = action;
    node.addEventListener("pointerenter", () => setAttribute(node, "title", keyFor(action) ?? ""));
    if (isLit) painters.push(() => setAttribute(node, "aria-pressed", isLit()));
    return node;
  };
  /** @param {Part[]} parts @param {string} attribute */
  const any = (parts, attribute) => parts.some((part) => link.read(part.name, attribute));
  /** @param {string} action @param {Part[]} parts */
  const switchOf = (action, parts, label = buttonLabel(action)) =>
    parts.length > 0 && key(action, () => any(parts, "switched_on"), "", label);

  const switched = devicesOf(link).filter(
    ({ switch: manner = "always", role }) => manner !== "always" && role !== "jump",
  );
  const devices = [...new Set(switched.map((device) => actionOf(link, device)))].map((action) => {
    const parts = switched.filter((device) => actionOf(link, device) === action);
    return switchOf(action, parts, [...new Set(parts.map(({ title }) => title.replace(/ #\d+$/, "")))].join(" + "));
  });

  const triggers = [1, 2, 3, 4].map((group) => {
    const members = () => link.parts().filter((part) => link.read(part.name, "group") === group);
    const node = key(`fire-${group}`, () => any(members(), "trigger"), "fire");
    painters.push(() => node.toggleAttribute("hidden", members().length === 0));
    return node;
  });
  const reverse = el("em", "tag reverse", "Reverse");
  const lever = throttleSlider(link);
  painters.push(lever.paint, () => reverse.toggleAttribute("hidden", !link.reversed));
  const flush = key("flush", () => link.scene?.own.flushing === true, "spare");
  strip.replaceChildren(
    el("div", "cluster", key("left"), key("right"), lever.node, reverse, key("stop")),
    el(
      "div",
      "cluster",
      key("target", () => link.scene?.own.target !== null),
      key("zoom", () => controls.zoomed),
      key("centre"),
      canJump(link) && key("jump"),
      switchOf("searchlight", link.parts("searchlight")),
      switchOf("thermal", link.parts("thermal-sight")),
      ...devices,
      lockable(flush, link.novice),
    ),
    el("div", "cluster", ...triggers, key("fire-all", undefined, "fire")),
  );
  return () => {
    for (const paint of painters) paint();
  };
}

/** @param {Link} link */
function throttleSlider(link) {
  const node = el("input", "lever");
  Object.assign(node, { type: "range", min: "-1", max: "1", step: "0.05", ariaLabel: "Throttle" });
  const send = () => link.command({ do: "throttle", value: Number(node.value) });
  /** @type {number | null} */
  let finger = null;
  node.addEventListener("input", send);
  // A browser's own slider follows only a finger that is alone on the screen.
  for (const kind of /** @type {const} */ (["pointerdown", "pointermove"]))
    node.addEventListener(kind, ({ pointerType, pointerId, clientX }) => {
      if (pointerType !== "touch") return;
      const { left, width } = node.getBoundingClientRect();
      [finger, node.value] = [pointerId, String(clamp(((clientX - left) / width - 0.5) * 2.3, -1, 1))];
      send();
    });
  for (const kind of ["pointerup", "pointercancel"])
    node.addEventListener(kind, () => {
      finger = null;
      node.blur();
    });
  const paint = () => {
    if (finger === null && document.activeElement !== node) node.value = String(link.number("mech", "throttle"));
  };
  return { node, paint };
}
