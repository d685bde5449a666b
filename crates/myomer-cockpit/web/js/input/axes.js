// How far an input of a device is pushed, after its calibration, dead zone, inversion and curve.

import { clamp } from "../words.js";
import { currentProfile } from "./bindings.js";
import { covers, plugged } from "./devices.js";
import { parseInput } from "./profile.js";

/** @typedef {import("./profile.js").Tuning} Tuning */
/** @typedef {import("./devices.js").Controller} Controller */

/** A side of an axis with less travel than this is only its end stop. */
const LEAST_TRAVEL = 0.1;

/** @param {Controller} device @param {number} at @param {boolean} isWhole A lever is linear unless it is given a curve. @returns {Tuning} */
export function tuningOf(device, at, isWhole) {
  const [dead, curve] = device.isStandard ? [0.14, 0.75] : [0.06, 0.5];
  const own = currentProfile().axes.get(`${device.key}/axis:${at}`);
  return { low: -1, centre: 0, high: 1, dead, curve: isWhole ? 0 : curve, invert: false, ...own };
}

/** A pedal or a throttle, as against a stick. @param {Tuning} tuning */
const restsAtAnEnd = ({ low, centre, high }) => Math.abs(2 * centre - low - high) > (high - low) / 2;

/** From -1 to 1, and 0 at rest. @param {number} raw @param {Tuning} tuning */
export function fromRest(raw, tuning) {
  const { low, centre, high, dead, invert } = tuning;
  const isMirrored = invert && restsAtAnEnd(tuning);
  const moved = (isMirrored ? low + high - raw : raw) - centre;
  const slack = dead * Math.max(high - centre, centre - low);
  const travel = (moved > 0 ? high - centre : centre - low) - slack;
  if (travel < LEAST_TRAVEL) return 0;
  return clamp((Math.abs(moved) - slack) / travel, 0, 1) * Math.sign(moved) * (invert && !isMirrored ? -1 : 1);
}

/** From -1 at one end to 1 at the other, wherever it rests. @param {number} raw @param {Tuning} tuning */
const fromMiddle = (raw, tuning) =>
  fromRest(raw, restsAtAnEnd(tuning) ? { ...tuning, centre: (tuning.low + tuning.high) / 2 } : tuning);

/** A curve makes the first part of the travel finer. @param {number} value @param {Tuning} tuning */
export const curved = (value, { curve }) => value * (1 - curve + curve * value ** 2);

/**
 * The ways to read an axis. `sign` is the half that was bound.
 * @satisfies {Record<string, (raw: number, tuning: Tuning, sign: number) => number>}
 */
const READINGS = {
  button: (raw, tuning, sign) => Math.max(0, sign * fromRest(raw, tuning)),
  steering: (raw, tuning, sign) => Math.max(0, sign * curved(fromRest(raw, tuning), tuning)),
  forward: (raw, tuning, sign) => Math.max(0, sign * curved(fromRest(raw, tuning), tuning)),
  whole: (raw, tuning, sign) => sign * curved(fromMiddle(raw, tuning), tuning),
  knob: (raw, { low, high, invert }, sign) => {
    const share = clamp((raw - low) / (high - low || 1), 0, 1);
    return sign > 0 === invert ? 1 - share : share;
  },
};

/** Null where no such device is plugged in, or it has not yet said. @param {string} input @param {keyof READINGS} way */
export function readInput(input, way = "button") {
  const parsed = parseInput(input);
  const values = plugged().flatMap((device) =>
    covers(parsed.device, device) ? (read(device, parsed, way) ?? []) : [],
  );
  return values.sort((a, b) => Math.abs(b) - Math.abs(a))[0] ?? null;
}

/** @param {Controller} device @param {ReturnType<parseInput>} input @param {keyof READINGS} reading */
function read(device, { kind, index, way }, reading) {
  if (kind === "hat") return Number(device.isHatPushed(index, way));
  if (kind === "button") {
    const value = device.buttons[index] ?? 0;
    if (way === "!") return device.seenClosed.has(index) ? 1 - value : null;
    // A trigger seldom lets go altogether.
    return value < 0.1 ? 0 : value;
  }
  const raw = device.axes[index] ?? null;
  const tuning = tuningOf(device, index, reading !== "steering");
  return raw === null ? null : READINGS[reading](raw, tuning, way === "+" ? 1 : -1);
}
