// The page of Keys that shows each device as it is moved, and calibrates and tunes its axes.

import { button, el, setText } from "../dom.js";
import { ACTIONS } from "../input/actions.js";
import { curved, fromRest, tuningOf } from "../input/axes.js";
import { boundActions, boundInputs, inputsOf, swapDevices, tune } from "../input/bindings.js";
import { covers, HAT_WAYS, plugged } from "../input/devices.js";
import { deviceName } from "../input/names.js";
import { parseInput } from "../input/profile.js";
import { percent } from "../words.js";

/** @typedef {import("../input/devices.js").Controller} Controller */
/** @typedef {(change: () => string) => void} Undoable */

const PAINT_MS = 30;
/** An axis that moved less than this in a calibration was not meant, and keeps what it had. */
const LEAST_SWEEP = 0.25;

/** @param {Undoable} undoable */
export function controllers(undoable) {
  const node = el("div", "controllers");
  /** @type {Map<Controller, ReturnType<card>>} */
  let cards = new Map();
  const none = el("p", "aside", "Press a button on a stick, throttle or pad: a browser hides them until then.");
  const isShown = () => !node.hidden && node.closest("dialog")?.open;
  setInterval(() => {
    if (isShown()) for (const one of cards.values()) one.paint();
  }, PAINT_MS);
  const show = () => {
    const isSame = node.hasChildNodes() && plugged().every((one) => cards.has(one)) && plugged().length === cards.size;
    cards = new Map(plugged().map((device) => [device, cards.get(device) ?? card(device, undoable)]));
    // Left in place otherwise, so that a slider stays under the finger that is moving it.
    if (!isSame) node.replaceChildren(...[...cards.values()].map((one) => one.node), none);
    for (const one of cards.values()) one.show();
  };
  return { node, show };
}

/** @param {Controller} device @param {Undoable} undoable */
function card(device, undoable) {
  const [title, pressed, swaps] = [el("h3"), el("span", "pressed"), el("span", "keys")];
  const hint = el("p", "aside");
  const axes = device.axes.map((_, at) => axisRow(device, at));
  /** Each axis's rest and reach, during a calibration. @type {{low: number, centre: number | null, high: number}[] | null} */
  let sweeps = null;
  const finish = () => {
    const swept = [...(sweeps?.entries() ?? [])].filter(([, { low, high }]) => high - low > LEAST_SWEEP);
    // One that the browser had not yet heard from is taken where it has been put back to.
    for (const [at, { low, centre, high }] of swept)
      tune(`${device.key}/axis:${at}`, { low, centre: within(centre ?? device.axes[at] ?? 0), high });
    sweeps = null;
    return `Calibrated ${swept.length} of the axes of ${deviceName(device.key)}.`;
  };
  const calibrate = button("", () => {
    if (sweeps) undoable(finish);
    else sweeps = device.axes.map((centre) => ({ low: within(centre ?? 0), centre, high: within(centre ?? 0) }));
    paint();
  });

  const paint = () => {
    for (const [at, sweep] of sweeps?.entries() ?? []) {
      const now = device.hats.has(at) ? null : device.axes[at];
      if (typeof now === "number")
        [sweep.low, sweep.high] = [Math.min(sweep.low, within(now)), Math.max(sweep.high, within(now))];
    }
    const buttons = device.buttons.flatMap((value, at) => (value > 0.5 ? `button ${at + 1}` : []));
    const hats = [...device.hats].flatMap((at) => HAT_WAYS.filter((way) => device.isHatPushed(at, way)));
    setText(pressed, [...buttons, ...hats.map((way) => `hat ${way}`)].join(", "));
    setText(calibrate, sweeps ? "Done" : "Calibrate");
    const step = sweeps ? "Move every axis to both its ends and back, then press Done." : "";
    setText(hint, step || "To calibrate, first leave sticks and pedals at rest, and throttles at idle.");
    for (const axis of axes) axis.paint();
  };
  const show = () => {
    setText(title, deviceName(device.key));
    const named = [...plugged().map(({ key }) => key), ...boundInputs().map((input) => parseInput(input).device)];
    const isTwinOrAway = (/** @type {string} */ key) =>
      (plugged().find((other) => other.key === key)?.model ?? device.model) === device.model;
    const others = [...new Set(named)].filter((key) => key.includes("#") && key !== device.key && isTwinOrAway(key));
    const swap = (/** @type {string} */ other) => () => {
      swapDevices(device.key, other);
      return `${deviceName(device.key)} and ${deviceName(other)} have swapped bindings.`;
    };
    swaps.replaceChildren(...others.map((key) => button(`Swap with ${deviceName(key)}`, () => undoable(swap(key)))));
    for (const axis of axes) axis.show();
    paint();
  };
  const head = el("div", "controller-head", title, pressed, swaps, calibrate);
  const node = el("section", "controller", head, hint, ...axes.map((axis) => axis.node));
  node.dataset.device = device.key;
  return { node, paint, show };
}

/** @param {number} value */
const within = (value) => Math.max(-1, Math.min(1, value));

/** @param {Controller} device @param {number} at */
function axisRow(device, at) {
  const key = `${device.key}/axis:${at}`;
  /** @param {string} input */
  const isThis = (input) => {
    const { device: name, kind, index } = parseInput(input);
    return kind === "axis" && index === at && covers(name, device);
  };
  const users = () => boundActions().flatMap((id) => (inputsOf(id).some(isThis) ? (ACTIONS.get(id) ?? []) : []));
  let tuning = tuningOf(device, at, false);
  const [name, figure, needle] = [el("span", "name"), el("b", "value"), el("i")];

  /** @param {"dead" | "curve"} field @param {string} label @param {number} max */
  const slider = (field, label, max) => {
    const [input, shown] = [Object.assign(el("input"), { type: "range", min: 0, max, step: 0.01 }), el("b")];
    input.ariaLabel = `${label} of axis ${at + 1}`;
    input.addEventListener("input", () => tune(key, { [field]: Number(input.value) }));
    const show = () => {
      input.value = String(tuning[field]);
      setText(shown, percent(tuning[field]));
    };
    return { node: el("label", "", label, input, shown), show };
  };
  const sliders = [slider("dead", "Dead zone", 0.5), slider("curve", "Curve", 1)];
  const invert = button("Invert", () => tune(key, { invert: !tuning.invert }));
  invert.ariaLabel = `Invert axis ${at + 1}`;
  const node = el("div", "axis", name, el("span", "swing", needle), figure, ...sliders.map((one) => one.node), invert);

  const paint = () => {
    const raw = device.axes[at] ?? null;
    const value = raw === null ? 0 : curved(fromRest(raw, tuning), tuning);
    node.hidden = device.hats.has(at);
    needle.style.left = percent((value + 1) / 2);
    setText(figure, raw === null ? "–" : percent(value + 0));
  };
  const show = () => {
    const actions = users();
    tuning = tuningOf(
      device,
      at,
      actions.some(({ move }) => move !== undefined),
    );
    setText(name, [`Axis ${at + 1}`, ...actions.map(({ label }) => label)].join(" · "));
    invert.ariaPressed = String(tuning.invert);
    for (const one of sliders) one.show();
  };
  return { node, paint, show };
}
