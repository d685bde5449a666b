// The dialog in which a pilot rebinds keys, mouse buttons and the gamepad.

import { button, el } from "../dom.js";
import { ACTIONS, bind, inputsOf, nameOf, readPads, restoreDefaults } from "../input/bindings.js";
import { guide } from "./guide.js";

export function keysDialog() {
  const [node, table, primer] = [el("dialog", "keys-dialog glass"), el("div", "bindings"), el("div")];
  node.ariaLabel = "Keys";
  /** Ends the wait for an input, while there is one. @type {AbortController | null} */
  let waiting = null;

  /** @param {string} [capturing] */
  const show = (capturing) => {
    const rows = Object.entries(ACTIONS).map(([action, [label]]) => {
      const bound = inputsOf(action).map((input) => {
        const chip = button(`${nameOf(input)} ×`, () => settle(() => bind(input)));
        chip.title = "Remove";
        return chip;
      });
      const add = button(action === capturing ? "Press it…" : "+", () => capture(action));
      [add.ariaLabel, add.ariaPressed] = [`Bind: ${label}`, String(action === capturing)];
      return el("div", "binding", el("span", "", label), ...bound, add);
    });
    table.replaceChildren(...rows);
    primer.replaceChildren(guide());
  };

  /** @param {() => void} [change] */
  const settle = (change) => {
    waiting?.abort();
    change?.();
    show();
  };

  /** @param {string} action */
  const capture = (action) => {
    waiting?.abort();
    waiting = new AbortController();
    const options = { signal: waiting.signal, capture: true };
    /** @param {string} input @param {Event} [event] */
    const take = (input, event) => {
      event?.preventDefault();
      const fits = input !== "key:Escape" && (action !== "lever" || input.startsWith("axis"));
      settle(() => fits && bind(input, action));
    };
    addEventListener("keydown", (event) => take(`key:${event.code}`, event), options);
    addEventListener(
      "pointerdown",
      (event) => take(event.pointerType === "mouse" ? `mouse:${event.button}` : "key:Escape", event),
      options,
    );
    // Pedals and levers rest anywhere, so only a change counts.
    const resting = readPads();
    const watch = setInterval(() => {
      const moved = [...readPads()].find(([input, value]) => value - (resting.get(input) ?? value) > 0.5);
      if (moved) take(moved[0]);
    }, 30);
    waiting.signal.addEventListener("abort", () => clearInterval(watch));
    show(action);
  };

  node.addEventListener("close", () => settle());
  node.addEventListener("contextmenu", (event) => event.preventDefault());
  const tools = [
    button("Restore defaults", () => settle(restoreDefaults)),
    button("Close", () => node.close(), "primary"),
  ];
  node.append(el("div", "heading", el("h2", "", "Keys and heat"), ...tools), primer, table);
  const open = () => {
    show();
    node.showModal();
  };
  return { node, open };
}
