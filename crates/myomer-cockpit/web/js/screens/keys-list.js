// One page of Keys: its actions, each with its inputs, for the loop, generator or panel that is picked.

import { button, el } from "../dom.js";
import { ACTIONS, isPositional } from "../input/actions.js";
import { inputsOf } from "../input/bindings.js";
import { isAtHand, nameOf } from "../input/names.js";

/** @typedef {import("../input/actions.js").Action} Action */

/** @param {Link} link @param {(action: Action) => void} capture @param {(input: string, action: Action) => void} remove */
export function bindingList(link, capture, remove) {
  const node = el("div");
  /** The place that is picked on each page. @type {Map<string, number>} */
  const places = new Map();
  /** The settings whose positions have been unfolded or folded by hand. @type {Map<string, boolean>} */
  const unfolded = new Map();

  /** @param {Action} action @param {Action} [waiting] */
  const row = (action, waiting) => {
    const chips = inputsOf(action.id).map((input) => {
      const chip = button(`${nameOf(input)} ×`, () => remove(input, action), isAtHand(input) ? "" : "unplugged");
      chip.title = isAtHand(input) ? "Remove" : "Not plugged in. Remove";
      return chip;
    });
    const add = button(action === waiting ? "Press it…" : "+", () => capture(action), "add");
    [add.ariaLabel, add.ariaPressed] = [`Bind: ${action.label}`, String(action === waiting)];
    const fitted = isPositional(action) ? [] : (action.setting?.devices?.(link) ?? []);
    const here =
      fitted.length > 0 && el("small", "fitted", `In this mech: ${fitted.map(({ title }) => title).join(", ")}`);
    const line = el("div", "binding", el("span", "", action.label, here), ...chips, add);
    line.dataset.action = action.id;
    return line;
  };

  /** @param {Action} stepper @param {Action[]} positions @param {Action} [waiting] */
  const fold = ({ id, label }, positions, waiting) => {
    const summary = el("summary", "", "Toggle, rotary switch or knob");
    summary.ariaLabel = `Positions: ${label}`;
    const details = el("details", "", summary, ...positions.map((action) => row(action, waiting)));
    details.open = unfolded.get(id) ?? positions.some((action) => inputsOf(action.id).length > 0);
    summary.addEventListener("click", () => unfolded.set(id, !details.open));
    return details;
  };

  /** @param {string} page @param {Action} [waiting] */
  const show = (page, waiting) => {
    const all = [...ACTIONS.values()].filter((action) => action.page === page);
    const picked = places.get(page) ?? 1;
    const pickers = [...new Set(all.flatMap(({ place }) => place ?? []))].map((place) => {
      const isBound = all.some((action) => action.place === place && inputsOf(action.id).length > 0);
      const pick = button(`${place}${isBound ? "•" : ""}`, () => {
        places.set(page, place);
        show(page, waiting);
      });
      [pick.ariaLabel, pick.ariaPressed] = [`Number ${place}`, String(place === picked)];
      return pick;
    });
    const shown = all.filter(({ place }) => place === undefined || place === picked);
    const entries = shown
      .filter((action) => !isPositional(action))
      .map((action) => {
        const positions = shown.filter((other) => other.setting === action.setting && isPositional(other));
        return el("div", "entry", row(action, waiting), action.setting && fold(action, positions, waiting));
      });
    const focused = node.contains(document.activeElement) && document.activeElement?.ariaLabel;
    node.replaceChildren(el("div", "keys", ...pickers), el("div", "bindings", ...entries));
    if (focused) [...node.querySelectorAll("button")].find(({ ariaLabel }) => ariaLabel === focused)?.focus();
  };
  return { node, show };
}
