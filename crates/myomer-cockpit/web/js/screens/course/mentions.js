// The controls that a lesson's text mentions in braces, such as {fire-1} or {valve:Condenser4=50}: what this pilot
// calls each, and where it is on the screen.

import { el } from "../../dom.js";
import { inputsOf } from "../../input/bindings.js";
import { buttonLabel } from "../../input/dashboard.js";
import { deviceKey, isOnTouch, keyFor, nameOf } from "../../input/names.js";
import { capital } from "../../words.js";

/**
 * @typedef {object} Mention
 * @property {(string | HTMLElement)[]} words A noun phrase.
 * @property {string[]} places Selectors. The first that finds something is the next thing to press.
 * @property {boolean} [isDone] Whether the control already stands as it should.
 * @property {boolean} [isGauge] Whether it is only to be looked at.
 * @property {boolean} [needsPointer] Whether this pilot has no key for it.
 * @property {Part} [part]
 * @property {string} [toggles] For a switch: the attribute that a press turns over.
 */

const TOGGLES = new Map([
  ["cooling", "cooling"],
  ["generator", "switched_on"],
  ["switch", "switched_on"],
]);

/** @param {string} name */
const cap = (name) => el("kbd", "", name);
/** What a button on the screen says. It must not look like a key, since both may be a digit. @param {string} text */
const face = (text) => el("b", "button-name", text);
/** @param {string} attribute @param {string} value */
const having = (attribute, value) => `[data-${attribute}="${CSS.escape(value)}"]`;
/** @param {string} screen */
const tab = (screen) => `.bar ${having("page", screen)}`;
/** @param {...string} actions */
const keyAtHand = (...actions) => (isOnTouch() ? undefined : keyFor(...actions));

/** The text's plain stretches and its mentions, in order. @param {Link} link @param {string} text @returns {(string | Mention)[]} */
export function readMentions(link, text) {
  return text.split(/(\{[^{}]+\})/).map((piece, at) => {
    if (at % 2 === 0) return piece;
    const [, verb = "", name, value] = /^\{([^:]*)(?::([^=]*)(?:=(.*))?)?\}$/s.exec(piece) ?? [];
    if (name === undefined) return ofAction(link, verb);
    if (verb === "screen")
      return { words: [capital(name)], places: [`.instrument.${CSS.escape(name)}`, tab(name)], isGauge: true };
    return ofPart(link, verb, name, value);
  });
}

/** The text for a page that has no instruments to light. @param {Link} link @param {string} text */
export const spellOut = (link, text) =>
  readMentions(link, text).flatMap((piece) => (typeof piece === "string" ? piece : piece.words));

/** @param {Link} link @param {string} action @returns {Mention} */
function ofAction(link, action) {
  const [key, button] = [keyAtHand(action), `.dashboard ${having("action", action)}`];
  switch (action) {
    case "faster":
    case "slower": {
      const lever = keyAtHand("lever-forward", "lever");
      const words = lever ? ["the throttle lever"] : key ? [cap(key)] : ["the slider under the view"];
      return { words, places: [".dashboard .lever", tab("view")] };
    }
    case "aim":
      return { words: waysToAim(), places: [".ahead", tab("view")] };
    case "cure": {
      const words = key ? [cap(key)] : ["the lit button under Warnings"];
      const first = link.warnings.findIndex((warning) => warning.cure);
      return { words, places: [`.warnings ${having("rank", String(first))} button`, ".warnings", tab("warnings")] };
    }
    default: {
      const places = [button, ...(action === "flush" ? [".coolant .flush"] : []), tab("view")];
      // While the mouse aims, its buttons are the nearest to hand.
      const click = document.pointerLockElement && inputsOf(action).find((input) => input.startsWith("mouse:"));
      const name = click ? nameOf(click) : key;
      return { words: name ? [/^\d$/.test(name) ? "key " : "", cap(name)] : [face(buttonLabel(action))], places };
    }
  }
}

function waysToAim() {
  if (isOnTouch()) return ["a drag across the view"];
  const [twist, left, right] = [keyFor("twist"), keyFor("aim-left"), keyFor("aim-right")];
  if (twist) return [cap(twist)];
  const mouse = document.pointerLockElement ? "the mouse" : "the mouse (click the view first)";
  return left && right ? [`${mouse} or `, cap(left), cap(right)] : [mouse];
}

/** @param {Link} link @param {string} verb @param {string} name @param {string | undefined} value @returns {Mention} */
function ofPart(link, verb, name, value) {
  const part = link.parts().find((one) => one.name === name);
  const [title, box] = [link.title(name), having("part", name)];
  if (verb === "part") {
    const homes = part?.kind === "generator" ? [".power", ".coolant"] : [".coolant", ".engineering", ".armour"];
    const places = [homes.map((home) => `${home} ${box}`).join(), tab("coolant")];
    return { words: [el("b", "", title)], places, isGauge: true, part };
  }
  const { label, home, key, isDone } = describe(link, verb, name, value, part);
  const control = `${verb}:${name}`;
  const places = [
    ...[`${control}=${value}`, control].flatMap((id) => [
      `.part-sheet ${having("control", id)}`,
      having("control", id),
    ]),
    `.${home} ${having("opens", name)}`,
    having("opens", name),
    tab(home),
  ];
  const steps = value !== undefined && verb !== "move" ? ` until it reads ${value}` : "";
  const words = [...label, " on ", el("b", "", title), ...(key ? [" (or press ", cap(key), `${steps})`] : [])];
  return { words, places, isDone, part, needsPointer: !key, toggles: TOGGLES.get(verb) };
}

/**
 * What a part's control says on it, the screen that has it, the pilot's key for it, and whether it stands as it should.
 * @param {Link} link @param {string} verb @param {string} name @param {string | undefined} value @param {Part | undefined} part
 * @returns {{label: (string | HTMLElement)[], home: string, key?: string, isDone?: boolean}}
 */
function describe(link, verb, name, value, part) {
  /** @param {string} kind @param {string | undefined} which */
  const placeOf = (kind, which) => link.parts(kind).findIndex((one) => one.name === which) + 1;
  const reads = (/** @type {string} */ attribute, /** @type {Reading | undefined} */ wanted) =>
    wanted !== undefined && link.read(name, attribute) === wanted;
  const [panel, home] = [part?.panel, "engineering"];
  switch (verb) {
    case "valve": {
      const key = keyAtHand(`valve-${placeOf("condenser", name)}`);
      return {
        label: [value ? face(`valve ${value}`) : "the valve"],
        home: "coolant",
        key,
        isDone: reads("valve", Number(value)),
      };
    }
    case "gear": {
      const label = [value ? face(`gear ${value}`) : "the gear"];
      return { label, home, key: keyAtHand(`panel-gear-${panel}`), isDone: reads("gear", Number(value) - 1) };
    }
    case "move": {
      const isDone = reads("generator", placeOf("generator", value) || undefined);
      return { label: [value ? face(link.title(value)) : "a generator"], home: "power", isDone };
    }
    case "mode":
      return { label: [value ? face(value) : "the mode"], home, isDone: reads("mode", value) };
    case "cooling": {
      const label = ["the cooling switch"];
      return {
        label,
        home: part?.kind === "generator" ? "power" : "coolant",
        key: keyAtHand(`panel-cooling-${panel}`),
      };
    }
    case "generator":
      return { label: ["the switch"], home: "power", key: keyAtHand(`generator-${placeOf("generator", name)}`) };
    case "switch":
      return { label: ["the switch"], home, key: part && deviceKey(link, part) };
    default: {
      const isDone = verb === "eject" && reads("ejecting", true);
      return { label: [face(verb)], home, key: keyAtHand(`panel-${verb}-${panel}`), isDone };
    }
  }
}
