// Which input works which action, kept in step with the browser's storage and so with other tabs.

import { keep, recall } from "../keep.js";
import { ACTIONS, DEFAULTS, listActions } from "./actions.js";
import { covers, plugged } from "./devices.js";
import { migrate, parseInput, readProfile, writeProfile } from "./profile.js";

/** @typedef {import("./profile.js").Profile} Profile */

/** Format 1 stays under its own key, "bindings", and is never written to. */
const KEY = "controls";

let profile = stored() ?? migrate(recall("bindings"));
let bound = resolve(profile);

function stored() {
  const written = recall(KEY);
  return written === null ? null : readProfile(written).profile;
}

/** The inputs of every action that has any. A default gives way to a pilot's own use of its input. @param {Profile} from */
function resolve({ bindings }) {
  const chosen = new Set([...bindings.values()].flat());
  const lists = [...ACTIONS.keys()].map((id) => {
    const inputs = bindings.get(id) ?? (DEFAULTS[id] ?? []).filter((input) => !chosen.has(input));
    return /** @type {const} */ ([id, inputs]);
  });
  return new Map(lists.filter(([, inputs]) => inputs.length > 0));
}

/** @param {Profile} next */
function adopt(next) {
  [profile, bound] = [next, resolve(next)];
  dispatchEvent(new Event("controlschange"));
}

addEventListener("storage", ({ key }) => key?.endsWith(`.${KEY}`) && adopt(stored() ?? profile));

let knownPositions = "";

/** @param {number[]} positions As the room tells them. */
export function learnValvePositions(positions) {
  if (positions.join() === knownPositions) return;
  knownPositions = positions.join();
  listActions(positions);
  adopt(profile);
}

export const currentProfile = () => profile;
export const boundActions = () => [...bound.keys()];
export const boundInputs = () => [...bound.values()].flat();
/** @param {string} action */
export const inputsOf = (action) => bound.get(action) ?? [];

/** @param {Profile} next */
export function replaceProfile(next) {
  keep(KEY, writeProfile(next));
  adopt(next);
}

/** @template Result @param {(draft: Profile, inputs: Map<string, string[]>) => Result} edit */
function change(edit) {
  // Another tab may have written since its last notice came.
  const draft = structuredClone(stored() ?? profile);
  const result = edit(draft, resolve(draft));
  replaceProfile(draft);
  return result;
}

/** @param {string} input */
const otherHalf = (input) => input.replace(/[+-]$/, (sign) => (sign === "+" ? "-" : "+"));

/** Whether two actions cannot both have these inputs. @param {string} old @param {string} input @param {boolean} isWhole */
function clashes(old, input, isWhole) {
  const [before, now] = [parseInput(old), parseInput(input)];
  const device = plugged().find(({ key }) => key === now.device);
  const isSameDevice = device ? covers(before.device, device) : before.device === now.device;
  return isSameDevice && (before.control === now.control || (isWhole && otherHalf(before.control) === now.control));
}

/** What is left of an input when one device's is taken: a shared one stays with the others. @param {string} old @param {string} taken */
function remainder(old, taken) {
  const { device, control } = parseInput(old);
  const others = plugged().filter((other) => covers(device, other) && other.key !== parseInput(taken).device);
  return others.map(({ key }) => `${key}/${control}`);
}

/**
 * Gives an input to an action, and returns the actions that it was taken from.
 * @param {string} input @param {string} action @param {number} [rest] Where an axis that is not calibrated rests.
 */
export function bind(input, action, rest) {
  const takesWhole = (/** @type {string} */ id) => ACTIONS.get(id)?.move !== undefined;
  return change((draft, inputs) => {
    const losers = [];
    for (const [id, olds] of inputs) {
      const isTaken = (/** @type {string} */ old) => clashes(old, input, takesWhole(id) || takesWhole(action));
      if (!olds.some(isTaken)) continue;
      const left = olds.flatMap((old) => (isTaken(old) ? remainder(old, input) : old));
      for (const lists of [inputs, draft.bindings]) lists.set(id, left);
      if (id !== action) losers.push(id);
    }
    draft.bindings.set(action, [...(inputs.get(action) ?? []), input]);
    const axis = input.slice(0, -1);
    if (rest !== undefined) draft.axes.set(axis, { ...draft.axes.get(axis), centre: rest });
    return losers;
  });
}

/** @param {string} input @param {string} action */
export function unbind(input, action) {
  const others = (/** @type {string[]} */ all = []) => all.filter((old) => old !== input);
  change((draft, inputs) => draft.bindings.set(action, others(inputs.get(action))));
}

/** @param {string} axis As `DEVICE/axis:N`. @param {Partial<import("./profile.js").Tuning>} tuning */
export function tune(axis, tuning) {
  change((draft) => draft.axes.set(axis, { ...draft.axes.get(axis), ...tuning }));
}

/** Gives each of two devices the other's bindings and tunings. @param {string} one @param {string} other */
export function swapDevices(one, other) {
  /** @param {string} input */
  const swapped = (input) => {
    const { device, control } = parseInput(input);
    return device === one || device === other ? `${device === one ? other : one}/${control}` : input;
  };
  change((draft) => {
    draft.bindings = new Map([...draft.bindings].map(([action, inputs]) => [action, inputs.map(swapped)]));
    draft.axes = new Map([...draft.axes].map(([axis, tuning]) => [swapped(axis), tuning]));
  });
}
