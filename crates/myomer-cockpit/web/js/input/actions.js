// All that an input can be bound to. Stored bindings and profiles name actions by `id`, so an id never changes.

import { devicesOf } from "./equipment.js";
import { allSettings, GROUPS, PLACES, upTo } from "./settings.js";

/**
 * @typedef {object} Action
 * @property {string} id
 * @property {string} label
 * @property {string} page Where Keys lists it.
 * @property {number} [place]
 * @property {string} [move] For one that takes a whole axis: how to move it while binding.
 * @property {Command} [held] Held for as long as the input is.
 * @property {Command} [pressed] Sent once for each press.
 * @property {(link: Link) => boolean} [isFitted]
 * @property {import("./settings.js").Setting} [setting] What it steps, or with `position` or `move` sets.
 * @property {Reading} [position]
 */

/** `pad` stands for every gamepad whose mapping is "standard". No other device has a default. @type {Record<string, string[]>} */
export const DEFAULTS = {
  faster: ["key:KeyW", "pad/axis:1-"],
  slower: ["key:KeyS", "pad/axis:1+"],
  stop: ["key:KeyX", "pad/button:1"],
  left: ["key:KeyA", "pad/axis:0-"],
  right: ["key:KeyD", "pad/axis:0+"],
  "aim-left": ["key:ArrowLeft", "pad/axis:2-"],
  "aim-right": ["key:ArrowRight", "pad/axis:2+"],
  "aim-up": ["key:ArrowUp", "pad/axis:3-"],
  "aim-down": ["key:ArrowDown", "pad/axis:3+"],
  centre: ["key:KeyC", "pad/button:11"],
  "fire-all": ["key:Space"],
  "fire-1": ["key:Digit1", "mouse:0", "pad/button:7"],
  "fire-2": ["key:Digit2", "mouse:2", "pad/button:6"],
  "fire-3": ["key:Digit3", "mouse:1", "pad/button:5"],
  "fire-4": ["key:Digit4"],
  target: ["key:KeyT", "pad/button:0"],
  zoom: ["key:KeyZ", "pad/button:3"],
  flush: ["key:KeyH", "pad/button:4"],
  cure: ["key:KeyR", "pad/button:2"],
  searchlight: ["key:KeyL", "pad/button:12"],
  thermal: ["key:KeyV", "pad/button:13"],
  "valve-1": ["key:Digit5"],
  "valve-2": ["key:Digit6"],
  "valve-3": ["key:Digit7"],
  "valve-4": ["key:Digit8"],
  "valve-5": ["key:Digit9"],
  "valve-6": ["key:Digit0"],
  mute: ["key:KeyM"],
  jump: ["key:KeyJ", "pad/button:10"],
  "device-boost": ["key:KeyQ", "pad/button:14"],
  "device-ecm": ["key:KeyE"],
  "device-coolant": ["key:KeyF", "pad/button:15"],
  "device-stealth": ["key:KeyG"],
  "device-anti-missile": ["key:KeyB"],
  "device-shield": ["key:KeyN"],
  "device-probe": ["key:KeyY"],
  ...Object.fromEntries([..."UIOPK"].map((letter, at) => [`device-other-${at + 1}`, [`key:Key${letter}`]])),
};

/** @param {string} id @param {string} label @param {Partial<Action>} [more] @returns {Action} */
const flying = (id, label, more) => ({ id, label, page: "fly", ...more });

/** @param {Link} link */
export const canJump = (link) => devicesOf(link).some(({ thrust }) => thrust);

const FLYING = [
  flying("faster", "Throttle up"),
  flying("slower", "Throttle down"),
  flying("stop", "Stop", { pressed: { do: "throttle", value: 0 } }),
  flying("lever-forward", "Throttle lever, forward only", { move: "From idle, push it forward" }),
  flying("lever", "Throttle lever, reverse below the middle", { move: "Push it forward" }),
  flying("left", "Turn left"),
  flying("right", "Turn right"),
  flying("aim-left", "Aim left"),
  flying("aim-right", "Aim right"),
  flying("aim-up", "Aim up"),
  flying("aim-down", "Aim down"),
  flying("twist", "Torso twist, absolute", { move: "Move it to the right" }),
  flying("elevation", "Torso elevation, absolute", { move: "Move it the way that aims up" }),
  flying("centre", "Centre the torso"),
  flying("fire-all", "Fire everything", { held: { do: "trigger" } }),
  ...upTo(GROUPS).map((group) => flying(`fire-${group}`, `Fire group ${group}`, { held: { do: "trigger", group } })),
  flying("jump", "Jump", { held: { do: "jump" }, isFitted: canJump }),
  flying("target", "Lock the next target", { pressed: { do: "target" } }),
  flying("flush", "Flush", { held: { do: "flush" } }),
  flying("cure", "Do what the mech tech advises"),
  flying("mute", "Sound on or off"),
];

/** @param {number} place @returns {Action[]} */
function ofPanel(place) {
  const [on, where] = [`panel:${place}`, { page: "panels", place }];
  /** @param {string} attribute */
  const has = (attribute) => (/** @type {Link} */ link) => attribute in (link.panels.get(place)?.readings ?? {});
  return [
    {
      ...where,
      id: `panel-fire-${place}`,
      label: `Fire panel ${place}`,
      held: { do: "trigger", on },
      isFitted: has("trigger"),
    },
    {
      ...where,
      id: `panel-eject-${place}`,
      label: `Eject a jam on panel ${place}`,
      pressed: { do: "eject", on },
      isFitted: has("ejecting"),
    },
  ];
}

/** A button that steps it, a contact for each position, and a knob. @param {import("./settings.js").Setting} setting @returns {Action[]} */
function ofSetting(setting) {
  const { id, label, page, place, positions } = setting;
  const where = { page, place, setting };
  return [
    { ...where, id, label },
    ...positions.map(([position, name]) => ({ ...where, id: `${id}=${name}`, label: `${label}: ${name}`, position })),
    { ...where, id: `${id}=knob`, label: `${label}: knob`, move: "Turn it from the first position to the last" },
  ];
}

/** @type {Map<string, Action>} */
export const ACTIONS = new Map();

/** Fills the list. Each position of a valve is an action, so it is whole only once the room has told them. @param {number[]} valvePositions */
export function listActions(valvePositions) {
  ACTIONS.clear();
  const settings = allSettings(valvePositions).flatMap(ofSetting);
  for (const action of [...FLYING, ...upTo(PLACES).flatMap(ofPanel), ...settings]) ACTIONS.set(action.id, action);
}
listActions([]);

/** Whether it takes a switch's or a knob's position, as against a press. @param {Action} action */
export const isPositional = ({ setting, position, move }) => setting !== undefined && (position ?? move) !== undefined;
