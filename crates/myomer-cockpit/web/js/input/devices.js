// The sticks, throttles, pedals and pads that are plugged in, each under a key that outlasts its cable.

import { keep, recall } from "../keep.js";

/** A hat that comes as one axis rests beyond this, to either side: at 9/7 or -9/7, by how it counts its positions. */
const BEYOND_AXES = 1.05;
/** From -1 to 1, such a hat has eight positions, clockwise from up. */
export const HAT_WAYS = ["up", "right", "down", "left"];

export class Controller {
  /** @type {number[]} */ buttons = [];
  /** Null until the axis has been heard from, and for a hat at rest. @type {(number | null)[]} */ axes = [];
  /** @type {Set<number>} */ hats = new Set();
  /** Chromium reports a switch as open until it has been opened, so only one that was seen closed is believed. @type {Set<number>} */
  seenClosed = new Set();
  /** It also reports an axis as exactly 0 until that passes its middle, which for a throttle at idle is far out. @type {Set<number>} */
  #heard = new Set();

  /** @param {Gamepad} pad @param {number} number Among those of its model. */
  constructor(pad, number) {
    this.model = pad.id;
    this.number = number;
    this.key = `${pad.id}#${number}`;
    this.isStandard = pad.mapping === "standard";
  }

  /** @param {Gamepad} pad */
  take(pad) {
    this.buttons = pad.buttons.map(({ value, pressed }) => value || Number(pressed === true));
    for (const [at, value] of this.buttons.entries()) if (value > 0.5) this.seenClosed.add(at);
    this.axes = pad.axes.map((value, at) => {
      // An axis whose range is empty comes as an infinity, or as no number.
      if (!Number.isFinite(value)) return null;
      const isRestingHat = Math.abs(value) > BEYOND_AXES;
      if (isRestingHat) this.hats.add(at);
      if (value !== 0 || this.isStandard) this.#heard.add(at);
      return !isRestingHat && this.#heard.has(at) ? value : null;
    });
  }

  /** A diagonal presses two ways. @param {number} at @param {string} way */
  isHatPushed(at, way) {
    const value = this.axes[at];
    if (!value) return false;
    const eighths = (Math.round((value + 1) * 3.5) - 2 * HAT_WAYS.indexOf(way) + 8) % 8;
    return eighths <= 1 || eighths === 7;
  }
}

/** By the browser's index. @type {Map<number, Controller>} */
const devices = new Map();

export const plugged = () => [...devices.values()];

/** Whether the device that an input names is, or includes, this one. @param {string} name @param {Controller} device */
export const covers = (name, device) => name === device.key || name === "any" || (name === "pad" && device.isStandard);

/** Reads every device afresh. */
export function scan() {
  const pads = new Map(
    [...(navigator.getGamepads?.() ?? [])].flatMap((pad, at) => (pad && pad.connected !== false ? [[at, pad]] : [])),
  );
  const gone = [...devices].filter(([at, { model }]) => pads.get(at)?.id !== model);
  for (const [at] of gone) devices.delete(at);
  const come = [...pads].filter(([at]) => !devices.has(at));
  for (const model of new Set(come.map(([, pad]) => pad.id))) admit(come.filter(([, pad]) => pad.id === model));
  for (const [at, pad] of pads) devices.get(at)?.take(pad);
  if (gone.length + come.length > 0) dispatchEvent(new Event("controlschange"));
}

/**
 * Numbers the newcomers of one model. A browser tells no serial numbers, so twins are known by the numbers that are
 * free, and by the order or the index that they last had.
 * @param {[index: number, pad: Gamepad][]} come
 */
function admit(come) {
  const model = come[0]?.[1].id ?? "";
  const [written, taken] = [recall("devices"), plugged().filter((device) => device.model === model)];
  /** The last index of each key. @type {Record<string, unknown>} */
  const indices = typeof written === "object" ? { ...written } : {};
  const lastAt = (/** @type {number} */ number) => Number(indices[`${model}#${number}`] ?? Number.NaN);
  const isFree = (/** @type {number} */ number) => !taken.some((device) => device.number === number);
  /** @type {number[]} */
  const free = [];
  for (let number = 1; lastAt(number) >= 0 || free.length < come.length; number++)
    if (isFree(number)) free.push(number);
  const areAllBack = free.length === come.length && free.every((number) => lastAt(number) >= 0);
  if (areAllBack) free.sort((a, b) => lastAt(a) - lastAt(b));
  const kept = come.map(([at]) => (areAllBack ? undefined : free.find((number) => lastAt(number) === at)));
  const spare = free.filter((number) => !kept.includes(number));
  for (const [nth, [at, pad]] of come.entries()) {
    const device = new Controller(pad, kept[nth] ?? spare.shift() ?? 1);
    devices.set(at, device);
    indices[device.key] = at;
  }
  keep("devices", indices);
}
