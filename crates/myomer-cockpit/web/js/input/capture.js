// Waits for the next control that the pilot moves on any device.

import { clamp } from "../words.js";
import { currentProfile } from "./bindings.js";
import { HAT_WAYS, plugged, scan } from "./devices.js";

const POLL_MS = 20;
const LEAST_MOVE = 0.4;
/** A rotary switch opens one contact before it closes the next, and the closing is what is meant. */
const OPEN_MS = 300;

/** @typedef {import("./actions.js").Action} Action */
/** `rest` is where an axis stands when it is left alone. @typedef {{input: string, rest?: number}} Caught */
/**
 * An axis whose rest is not known. A press and a release look alike, so its direction is known only once the pilot
 * has said that it is at rest.
 * @typedef {{atRest: () => Caught}} Unsettled
 */

/** One device, as it stood when the wait began. Pedals, levers and switches rest anywhere, so only a change counts. */
class Watch {
  /** When each button that was closed has opened. @type {Map<number, number>} */ #opened = new Map();
  /** Each axis's least and greatest value so far. @type {[number, number][]} */ #reach = [];

  /** @param {import("./devices.js").Controller} device */
  constructor(device) {
    this.device = device;
    this.buttons = [...device.buttons];
    this.axes = [...device.axes];
  }

  noteReach() {
    this.#reach = this.device.axes.map((value, at) => {
      const seen = [value ?? 0, ...(this.#reach[at] ?? [])];
      return [Math.min(...seen), Math.max(...seen)];
    });
  }

  /** @param {Action} action @returns {Caught | Unsettled | undefined} */
  moved(action) {
    if (action.move) return this.#axis(action.id === "lever-forward");
    return this.#button(action.position !== undefined) ?? this.#hat() ?? this.#axis(true);
  }

  /** @param {boolean} mayOpen */
  #button(mayOpen) {
    const { key, buttons } = this.device;
    for (const [at, value] of buttons.entries()) {
      const wasClosed = (this.buttons[at] ?? 0) > 0.5;
      if (value > 0.5 && !wasClosed) return { input: `${key}/button:${at}` };
      if (value < 0.5 && wasClosed) this.#opened.set(at, performance.now());
    }
    this.buttons = [...buttons];
    const [at] = [...this.#opened].find(([, since]) => performance.now() - since > OPEN_MS) ?? [];
    return mayOpen && at !== undefined ? { input: `${key}/button:${at}!` } : undefined;
  }

  #hat() {
    for (const at of this.device.hats) {
      const ways = HAT_WAYS.filter((way) => this.device.isHatPushed(at, way));
      if (ways.length === 0) this.axes[at] = null;
      else if (ways.length === 1 && this.axes[at] !== this.device.axes[at])
        return { input: `${this.device.key}/hat:${at}:${ways[0]}` };
    }
    return undefined;
  }

  /** @param {boolean} isFromRest Whether the action reads how far the axis is from its rest. */
  #axis(isFromRest) {
    const { key, axes, hats, isStandard } = this.device;
    // A device's first report brings several axes at once, and says only where they stand.
    if (this.axes.every((start) => start === null) && axes.filter((value) => value !== null).length > 1)
      this.axes = [...axes];
    const moves = axes.map((value, at) => (value === null || hats.has(at) ? 0 : value - (this.axes[at] ?? 0)));
    const furthest = Math.max(...moves.map(Math.abs));
    if (furthest < LEAST_MOVE) return undefined;
    const at = moves.findIndex((move) => Math.abs(move) === furthest);
    const [axis, start] = [`${key}/axis:${at}`, this.axes[at] ?? null];
    /** @param {number} way */
    const half = (way) => axis + (way > 0 ? "+" : "-");
    const tuning = currentProfile().axes.get(axis);
    const knownRest = tuning?.low !== undefined ? (tuning.centre ?? 0) : isStandard ? 0 : undefined;
    if (!isFromRest) {
      const rest = knownRest === undefined && start !== null ? clamp(start, -1, 1) : undefined;
      return { input: half(moves[at] ?? 0), rest };
    }
    if (knownRest !== undefined) {
      const push = (axes[at] ?? 0) - knownRest;
      if (Math.abs(push) >= LEAST_MOVE) return { input: half(push) };
      // It has only been let go of.
      this.axes[at] = axes[at] ?? null;
      return undefined;
    }
    const atRest = () => {
      const [rest, [low, high] = [0, 0]] = [clamp(this.device.axes[at] ?? 0, -1, 1), this.#reach[at]];
      // A stick that has sprung back may have overshot, but not by as much as it was pushed.
      return { input: half(high - rest - (rest - low)), rest };
    };
    return { atRest };
  }
}

/** Tells of the first control that moves. @param {Action} action @param {AbortSignal} signal @param {(caught: Caught | Unsettled) => void} take */
export function watchDevices(action, signal, take) {
  /** @type {Watch[]} */
  let watches = [];
  let hasCaught = false;
  const look = () => {
    scan();
    watches = plugged().map((device) => watches.find((watch) => watch.device === device) ?? new Watch(device));
    for (const watch of watches) watch.noteReach();
    const caught = !hasCaught && watches.map((watch) => watch.moved(action)).find(Boolean);
    if (!caught) return;
    hasCaught = true;
    take(caught);
  };
  const timer = setInterval(look, POLL_MS);
  signal.addEventListener("abort", () => clearInterval(timer));
  look();
}
