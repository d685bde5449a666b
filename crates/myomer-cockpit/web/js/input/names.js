// Inputs as a pilot knows them: keys by the keyboard's layout, and hints for whatever is in the pilot's hands.

import { keep, recall } from "../keep.js";
import { inputsOf } from "./bindings.js";
import { covers, plugged } from "./devices.js";
import { actionOf, devicesOf } from "./equipment.js";
import { parseInput } from "./profile.js";

const PAD_BUTTONS = ["A", "B", "X", "Y", "LB", "RB", "LT", "RT", "Back", "Start", "L3", "R3", "↑", "↓", "←", "→"];
const PAD_AXES = ["left stick ←→", "left stick ↑↓", "right stick ←→", "right stick ↑↓"];

const written = recall("layout");
/** What is printed on each key, where that is known. @type {Record<string, unknown>} */
const layout = typeof written === "object" ? { ...written } : {};
/** @typedef {"keys" | "touch" | "device"} Hands */
/** @type {Hands} */
let hands = matchMedia("(pointer: coarse)").matches ? "touch" : "keys";

const announce = () => dispatchEvent(new Event("controlschange"));

export const isOnTouch = () => hands === "touch";

/** @param {Hands} now */
export function noteHands(now) {
  if (now === hands) return;
  hands = now;
  announce();
}

/** @param {[code: string, printed: string][]} keys */
function learn(keys) {
  // The digits keep their names, which are on their keys in every layout.
  const news = keys.filter(
    ([code, printed]) => /^\S$/u.test(printed) && /^(?!Digit|Numpad)./.test(code) && layout[code] !== printed,
  );
  if (news.length === 0) return;
  keep("layout", Object.assign(layout, Object.fromEntries(news)));
  announce();
}

// Only some browsers tell the layout, and only on localhost or over TLS. The others learn it key by key.
navigator.keyboard?.getLayoutMap().then(
  (keys) => learn([...keys]),
  () => {},
);
addEventListener(
  "keydown",
  (event) => {
    // What is typed into a field may come from a keyboard on the screen.
    if (event.target instanceof HTMLInputElement) return;
    if (!(event.shiftKey || event.altKey || event.ctrlKey || event.metaKey))
      learn([[event.code, event.key.toLowerCase()]]);
    noteHands("keys");
  },
  true,
);
addEventListener("pointerdown", ({ pointerType }) => noteHands(pointerType === "mouse" ? "keys" : "touch"), true);

/** Without the numbers of its maker and model, as Chromium and Firefox add them. @param {string} key */
export function deviceName(key) {
  if (key === "pad" || key === "any") return key === "pad" ? "Pad" : "Any device";
  const cut = key.lastIndexOf("#");
  const [model, number] = [key.slice(0, cut), key.slice(cut + 1)];
  const name = model.replace(/\s*\([^()]*(Vendor: |STANDARD GAMEPAD).*\)$|^[\da-f]{1,4}-[\da-f]{1,4}-/, "").trim();
  const hasTwin = number !== "1" || plugged().some((device) => device.model === model && device.key !== key);
  return `${name || "Device"}${hasTwin ? ` (${number})` : ""}`;
}

/** @param {string} code */
function keyName(code) {
  const printed = layout[code];
  // In capitals, ß would be SS.
  if (typeof printed === "string") return printed.toUpperCase().length > 1 ? printed : printed.toUpperCase();
  return code
    .replace(/^(Key|Digit)/, "")
    .replace(/^(Control|Alt|Shift)(Left|Right)$/, "$2 $1")
    .replace(/([a-z])([A-Z\d])/g, "$1 $2");
}

/** @param {string} input */
export function nameOf(input) {
  const { device, control, kind, index, way } = parseInput(input);
  if (kind === "key") return keyName(control.slice("key:".length));
  if (kind === "mouse") return `${["Left", "Middle", "Right"][index] ?? `Mouse ${index + 1}`} click`;
  const isPad = device === "pad" || plugged().some(({ key, isStandard }) => key === device && isStandard);
  const [stick, button] = isPad ? [PAD_AXES[index], PAD_BUTTONS[index]] : [];
  let what = `${button ?? `button ${index + 1}`}${way && " open"}`;
  if (kind === "hat") what = `hat ${way}`;
  else if (kind === "axis") what = stick?.replace(/(.)(.)$/, way === "-" ? "$1" : "$2") ?? `axis ${index + 1}${way}`;
  return `${deviceName(device)} ${what}`;
}

/** Whether it is there to be pressed. @param {string} input */
export function isAtHand(input) {
  const { device } = parseInput(input);
  return device === "" || plugged().some((one) => covers(device, one));
}

/** For hints: the input of any of these actions that suits the pilot's hands best, if there is one. @param {...string} actions */
export function keyFor(...actions) {
  // The mouse's buttons come last, since they work only while it aims.
  const isMouse = (/** @type {string} */ input) => Number(input.startsWith("mouse:"));
  const inputs = actions
    .flatMap(inputsOf)
    .filter(isAtHand)
    .sort((one, other) => isMouse(one) - isMouse(other));
  const best = inputs.find((input) => input.includes("/") === (hands === "device")) ?? inputs[0];
  return best === undefined ? undefined : nameOf(best);
}

/** The key or button that works a device of the own mech, unless the pilot is on a touch screen. @param {Link} link @param {Part} device */
export function deviceKey(link, device) {
  if (isOnTouch() || device.switch === "always") return undefined;
  return keyFor(actionOf(link, device), `device-${devicesOf(link).indexOf(device) + 1}`);
}
