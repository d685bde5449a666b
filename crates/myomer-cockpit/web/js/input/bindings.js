// Which input works which action. An input is `key:CODE`, `mouse:BUTTON`, `button:N`, `axis:N+` or `axis:N-`.

import { keep, recall } from "../keep.js";

/** @type {Record<string, [label: string, ...inputs: string[]]>} */
export const ACTIONS = {
  faster: ["Throttle up", "key:KeyW", "axis:1-"],
  slower: ["Throttle down", "key:KeyS", "axis:1+"],
  stop: ["Stop", "key:KeyX", "button:1"],
  lever: ["Throttle lever (a whole axis)"],
  left: ["Turn left", "key:KeyA", "axis:0-"],
  right: ["Turn right", "key:KeyD", "axis:0+"],
  "aim-left": ["Aim left", "key:ArrowLeft", "axis:2-"],
  "aim-right": ["Aim right", "key:ArrowRight", "axis:2+"],
  "aim-up": ["Aim up", "key:ArrowUp", "axis:3-"],
  "aim-down": ["Aim down", "key:ArrowDown", "axis:3+"],
  centre: ["Centre the torso", "key:KeyC", "button:11"],
  "fire-all": ["Fire everything", "key:Space"],
  "fire-1": ["Fire group 1", "key:Digit1", "mouse:0", "button:7"],
  "fire-2": ["Fire group 2", "key:Digit2", "mouse:2", "button:6"],
  "fire-3": ["Fire group 3", "key:Digit3", "mouse:1", "button:5"],
  "fire-4": ["Fire group 4", "key:Digit4"],
  target: ["Lock the next target", "key:KeyT", "button:0"],
  zoom: ["Zoom", "key:KeyZ", "button:3"],
  flush: ["Flush", "key:KeyH", "button:4"],
  cure: ["Do what the mech tech advises", "key:KeyR", "button:2"],
  searchlight: ["Searchlight", "key:KeyL", "button:12"],
  thermal: ["Thermal sight", "key:KeyV", "button:13"],
  "valve-1": ["Valve of loop 1", "key:Digit5"],
  "valve-2": ["Valve of loop 2", "key:Digit6"],
  "valve-3": ["Valve of loop 3", "key:Digit7"],
  "valve-4": ["Valve of loop 4", "key:Digit8"],
  "valve-5": ["Valve of loop 5", "key:Digit9"],
  "valve-6": ["Valve of loop 6", "key:Digit0"],
  mute: ["Sound on or off", "key:KeyM"],
};

const DEAD_ZONE = 0.14;
const PAD_BUTTONS = ["A", "B", "X", "Y", "LB", "RB", "LT", "RT", "Back", "Start", "L3", "R3", "↑", "↓", "←", "→"];

const stored = recall("bindings");
/** What differs from the defaults. @type {Record<string, unknown>} */
let changed = stored && typeof stored === "object" ? { ...stored } : {};

/** @param {string} action @returns {string[]} */
export function inputsOf(action) {
  const own = changed[action];
  return Array.isArray(own) ? own.map(String) : (ACTIONS[action]?.slice(1) ?? []);
}

/** Gives an input to one action, or with none to no action. @param {string} input @param {string} [action] */
export function bind(input, action) {
  for (const known of Object.keys(ACTIONS)) {
    const others = inputsOf(known).filter(
      (bound) => bound !== input && !(action === "lever" && bound === opposite(input)),
    );
    if (known === action) changed[known] = [...others, input];
    else if (others.length < inputsOf(known).length) changed[known] = others;
  }
  keep("bindings", changed);
}

export function restoreDefaults() {
  changed = {};
  keep("bindings", changed);
}

/** The other half of an axis. @param {string} input */
export const opposite = (input) => input.replace(/[+-]$/, (sign) => (sign === "+" ? "-" : "+"));

/** @param {string} input */
export function nameOf(input) {
  const [device, which = ""] = input.split(":");
  if (device === "key") return which.replace(/^(Key|Digit)/, "").replace("Arrow", "Arrow ");
  if (device === "mouse") return `${["Left", "Middle", "Right"][Number(which)] ?? `Mouse ${which}`} click`;
  return device === "axis" ? `Pad axis ${which}` : `Pad ${PAD_BUTTONS[Number(which)] ?? which}`;
}

/** The name of an action's first input, for hints. @param {string} action */
export const keyFor = (action) => inputsOf(action).map(nameOf)[0] ?? "(unbound)";

/** How far each input of the connected gamepads is pushed, from 0 to 1. */
export function readPads() {
  /** @type {Map<string, number>} */
  const pushed = new Map();
  /** @param {string} input @param {number} value */
  const note = (input, value) =>
    pushed.set(input, Math.max(pushed.get(input) ?? 0, (value - DEAD_ZONE) / (1 - DEAD_ZONE)));
  for (const pad of navigator.getGamepads?.() ?? []) {
    for (const [at, { value }] of pad?.buttons.entries() ?? []) note(`button:${at}`, value);
    for (const [at, value] of pad?.axes.entries() ?? []) {
      note(`axis:${at}+`, value);
      note(`axis:${at}-`, -value);
    }
  }
  return pushed;
}
