// Works the settings: buttons step them, and toggles, rotary switches and knobs hold them at a position.

import { clamp } from "../words.js";
import { ACTIONS, isPositional } from "./actions.js";
import { readInput } from "./axes.js";
import { boundActions, inputsOf } from "./bindings.js";

/** @typedef {import("./settings.js").Setting} Setting */
/** @typedef {import("./actions.js").Action} Action */

/** A second press within this time steps on from the first, whose effect may not have come back yet. */
const ECHO_MS = 600;
/** All of a rotary switch's contacts are open for a moment between two positions. */
const BETWEEN_MS = 150;
/** A knob must go this share of a position past its edge, so that it does not flutter there. */
const DETENT = 0.1;

export class Switches {
  /** @type {Map<string, Reading>} */ local = new Map();
  /** Where each setting's hardware stood when it was last looked at. @type {Map<Setting, {value?: Reading, closed: Action[], since: number}>} */
  #stood = new Map();
  /** @type {Map<Setting, {value: Reading, at: number}>} */ #sent = new Map();

  /** @param {Link} link */
  constructor(link) {
    this.link = link;
  }

  /** A new mech has its switches at their start, wherever the real ones are. */
  applyAgain() {
    this.#stood.clear();
    this.#sent.clear();
  }

  /** A press steps it on, or holds a device that runs only while it is held. @param {Setting} setting @param {boolean} isDown */
  press(setting, isDown) {
    if (setting.manner?.(this.link) === "hold") return this.#set(setting, isDown);
    if (!isDown) return;
    if (setting.manner?.(this.link) === "once") return this.#set(setting, true);
    const [sent, values] = [this.#sent.get(setting), this.#values(setting)];
    const now = sent && performance.now() - sent.at < ECHO_MS ? sent.value : setting.now(this);
    this.#set(setting, values[(values.indexOf(now ?? "") + 1) % values.length]);
  }

  /** @param {(action: string) => boolean} isClosed */
  poll(isClosed) {
    /** @type {Map<Setting, Action[]>} */
    const wired = new Map();
    for (const action of boundActions().flatMap((id) => ACTIONS.get(id) ?? []))
      if (action.setting && isPositional(action))
        wired.set(action.setting, [...(wired.get(action.setting) ?? []), action]);
    for (const [setting, actions] of wired) {
      const before = this.#stood.get(setting);
      const closed = actions.filter(({ id, move }) => !move && isClosed(id));
      const since = closed.length > 0 ? performance.now() : (before?.since ?? -Infinity);
      const contact =
        closed.find((action) => !before?.closed.includes(action)) ??
        closed.find(({ position }) => position === before?.value) ??
        closed[0] ??
        (performance.now() - since > BETWEEN_MS ? openPosition(actions) : undefined);
      const value = contact?.position ?? knobPosition(setting, before?.value);
      // A novice's locked switches are refused when they are moved, and not again at every start.
      const isLocked = this.link.novice && !setting.isOpenToNovices;
      // Nor does a switch that was left on spend each new mech's coolant pod.
      const waitsForAHand = isLocked || setting.manner?.(this.link) === "once";
      if (value !== before?.value && (before || !waitsForAHand)) this.#set(setting, value);
      this.#stood.set(setting, { value, closed, since });
    }
  }

  /** The positions that this mech has. @param {Setting} setting */
  #values(setting) {
    if (setting.now(this) === undefined) return [];
    return setting.positions.slice(0, setting.count?.(this.link)).map(([value]) => value);
  }

  /** @param {Setting} setting @param {Reading | undefined} value */
  #set(setting, value) {
    if (value === undefined || !this.#values(setting).includes(value)) return;
    this.#sent.set(setting, { value, at: performance.now() });
    if (!setting.commands) this.local.set(setting.id, value);
    for (const command of setting.commands?.(value, this.link) ?? []) this.link.command(command);
  }
}

/** The position that has no contact of its own, once any contact of the switch is known to be open. @param {Action[]} actions */
function openPosition(actions) {
  const isOpening = (/** @type {string} */ input) => input.endsWith("!");
  const buttons = actions.flatMap(({ id }) => inputsOf(id)).filter((input) => /\/button:\d+!?$/.test(input));
  const readings = buttons.map((input) => readInput(isOpening(input) ? input : `${input}!`));
  const isOpen = readings.includes(1) && readings.every((open) => open === null || open > 0.5);
  return isOpen ? actions.find(({ id }) => inputsOf(id).some(isOpening)) : undefined;
}

/** @param {Setting} setting @param {Reading | undefined} before */
function knobPosition({ id, positions }, before) {
  const [share] = inputsOf(`${id}=knob`).flatMap((input) => readInput(input, "knob") ?? []);
  if (share === undefined) return undefined;
  const [at, was] = [share * positions.length, positions.findIndex(([value]) => value === before)];
  if (was >= 0 && Math.abs(at - was - 0.5) < 0.5 + DETENT) return before;
  return positions[clamp(Math.floor(at), 0, positions.length - 1)]?.[0];
}
