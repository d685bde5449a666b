// Every control of one part. Each sends a position and never a step, so a press that is repeated does no harm.

import { button, choice, el, holdButton, lockable, setAttribute, setText, setTone } from "../dom.js";
import { isLost, refusalOf, warmth } from "./status.js";

const GROUPS = 4;

/** @typedef {{node: HTMLElement, paint: () => void}} Control */

/** @param {Link} link @param {Part} part @param {string} attribute */
const has = (link, part, attribute) => link.read(part.name, attribute) !== undefined;

/** Marks a button with the name by which a lesson mentions it. @template {HTMLElement} Key @param {Key} key @param {string} verb @param {Part} part @param {string} [value] */
function named(key, verb, part, value) {
  key.dataset.control = `${verb}:${part.name}${value === undefined ? "" : `=${value}`}`;
  return key;
}

/** Three rows, for an engineering position. @param {Link} link @param {Part} part */
export function briefControls(link, part) {
  const gears = part.gears?.length ?? 1;
  return stack([
    row([
      deviceSwitch(link, part),
      has(link, part, "gear") && stepper(link, part, "gear", (gear) => (gear + 1) % gears),
      has(link, part, "ejecting") && eject(link, part),
      coolingSwitch(link, part),
      has(link, part, "group") && stepper(link, part, "group", (group) => (group % GROUPS) + 1),
    ]),
    generators(link, part, false),
    modes(link, part),
  ]);
}

/** All that any part has. @param {Link} link @param {Part} part */
export function fullControls(link, part) {
  /** @type {[Reading, string][]} */
  const gears = (part.gears ?? []).map((_, gear) => [gear, String(gear + 1)]);
  const groups = new Set([1, 2, 3, GROUPS, ...link.partsWith("group").map(({ name }) => link.number(name, "group"))]);
  /** @type {[Reading, string][]} */
  const inOrder = [...groups].sort((a, b) => a - b).map((group) => [group, String(group)]);
  return stack([
    row([
      part.kind === "generator" && generatorSwitch(link, part),
      deviceSwitch(link, part),
      has(link, part, "cooling") && coolingSwitch(link, part),
      has(link, part, "ejecting") && eject(link, part),
      has(link, part, "trigger") && trigger(link, part),
    ]),
    has(link, part, "valve") && valve(link, part, "Valve"),
    has(link, part, "gear") && selector(link, part, "Gear", "gear", gears),
    has(link, part, "group") && selector(link, part, "Group", "group", inOrder),
    has(link, part, "mode") && modes(link, part),
    has(link, part, "generator") && generators(link, part, true),
  ]);
}

/** @param {(Control | false)[]} controls @returns {Control} */
function stack(controls, classes = "controls") {
  const fitted = controls.filter((control) => control !== false);
  const paint = () => {
    for (const control of fitted) control.paint();
  };
  return { node: el("div", classes, ...fitted.map((control) => control.node)), paint };
}

/** @param {(Control | false)[]} controls */
const row = (controls) => stack(controls, "keys");

/** @param {Link} link @param {Part} part @param {string} caption @param {string} attribute @param {[Reading, string][]} options @returns {Control} */
function selector(link, part, caption, attribute, options) {
  const keys = choice(caption, options, (value) => link.command({ do: `set-${attribute}`, on: part.name, value }));
  lockable(keys.node, link.novice && attribute !== "group");
  for (const key of keys.node.querySelectorAll("button")) named(key, attribute, part, key.textContent ?? "");
  named(keys.node, attribute, part);
  return { node: keys.node, paint: () => keys.paint(link.read(part.name, attribute)) };
}

/** One button for each position, with nothing between them to press. @param {Link} link @param {Part} loop */
export function valve(link, loop, caption = "") {
  const positions = (link.mission?.valve_positions ?? []).map(
    (at) => /** @type {[Reading, string]} */ ([at, String(at)]),
  );
  const control = selector(link, loop, caption, "valve", positions);
  control.node.classList.add("valve");
  control.node.ariaLabel = `Valve of ${loop.title}`;
  return control;
}

/** Asks for the position after the one that is shown. @param {Link} link @param {Part} part @param {"gear" | "group"} attribute @param {(now: number) => number} next @returns {Control} */
function stepper(link, part, attribute, next) {
  const now = () => link.number(part.name, attribute);
  const label = el("span");
  const node = button(label, () => link.command({ do: `set-${attribute}`, on: part.name, value: next(now()) }));
  const paint = () => setText(label, attribute === "gear" ? `Gear ${now() + 1}` : `Group ${now()}`);
  return { node: lockable(named(node, attribute, part), link.novice && attribute === "gear"), paint };
}

/** @param {Link} link @param {Part} part @param {string} verb @param {string} attribute @param {[on: string, off: string]} labels @returns {Control} */
function toggle(link, part, verb, attribute, [on, off]) {
  const [label, isOn] = [el("span"), () => link.read(part.name, attribute) === true];
  const node = button(label, () => link.command({ do: verb, on: part.name, value: !isOn() }));
  const paint = () => {
    setText(label, isOn() ? on : off);
    setAttribute(node, "aria-pressed", isOn());
  };
  return { node: lockable(named(node, verb.replace("set-", ""), part), link.novice), paint };
}

/** @param {Link} link @param {Part} part */
export function coolingSwitch(link, part) {
  const control = toggle(link, part, "set-cooling", "cooling", ["Cooled", "Isolated"]);
  control.node.ariaLabel = `Cooling of ${part.title}`;
  control.node.classList.add("cooling");
  return control;
}

/** @param {Link} link @param {Part} part */
export function generatorSwitch(link, part) {
  const control = toggle(link, part, "set-generator", "switched_on", ["On", "Off"]);
  control.node.ariaLabel = `Switch of ${part.title}`;
  return control;
}

/** A device that runs whenever it can has none. @param {Link} link @param {Part} part @returns {Control | false} */
function deviceSwitch(link, part) {
  if (!part.switch || part.switch === "always") return false;
  const [label, isOn] = [el("span"), () => link.read(part.name, "switched_on") === true];
  const command = { do: "switch", on: part.name };
  const node =
    part.switch === "hold"
      ? holdButton(label, (held) => link.hold(command, "button", held))
      : button(label, () => link.command({ ...command, value: part.switch === "once" || !isOn() }));
  named(node, "switch", part).ariaLabel = `Switch of ${part.title}`;
  const paint = () => {
    setText(label, part.switch === "toggle" ? (isOn() ? "On" : "Off") : part.switch === "hold" ? "Hold" : "Use");
    setAttribute(node, "aria-pressed", isOn());
  };
  return { node, paint };
}

/** @param {Link} link @param {Part} part @returns {Control} */
function eject(link, part) {
  const node = button("Eject", () => link.command({ do: "eject", on: part.name }), "eject");
  const paint = () => setAttribute(node, "aria-pressed", link.read(part.name, "state") === "jammed");
  return { node: lockable(named(node, "eject", part), link.novice), paint };
}

/** @param {Link} link @param {Part} part @returns {Control} */
function trigger(link, part) {
  const node = holdButton("Fire", (held) => link.hold({ do: "trigger", on: part.name }, "button", held), "fire");
  named(node, "fire", part);
  return { node, paint: () => setAttribute(node, "aria-pressed", link.read(part.name, "trigger") === true) };
}

/** @param {Link} link @param {Part} part @returns {Control} */
function modes(link, part) {
  const options = ["manual", "auto", "off"].map((mode) => /** @type {[Reading, string]} */ ([mode, mode]));
  const keys = choice("Mode", options, (mode) => link.command({ do: "power-mode", on: part.name, mode }));
  lockable(keys.node, link.novice).classList.add("modes");
  for (const key of keys.node.querySelectorAll("button")) named(key, "mode", part, key.textContent ?? "");
  return { node: keys.node, paint: () => keys.paint(link.read(part.name, "mode")) };
}

/** With `figures`, each generator shows what there is to choose it by. @param {Link} link @param {Part} part @param {boolean} figures @returns {Control} */
function generators(link, part, figures) {
  const controls = link.parts("generator").map((generator, at) => {
    const [{ name, title, max_taps }, facts] = [generator, el("span", "facts")];
    const move = () => link.command({ do: "select-generator", on: part.name, generator: name });
    const node = button(el("span", "", figures ? title : title.replace(/^Gen /, "")), move);
    named(node, "move", part, name);
    if (figures) node.append(facts);
    const paint = () => {
      const isHome = link.number(part.name, "generator") === at + 1;
      const refusal = isHome && !isLost(link, generator) ? "" : refusalOf(link, generator);
      setAttribute(node, "aria-pressed", isHome);
      node.disabled = refusal !== "";
      if (!figures) return;
      const state = refusal || String(link.read(name, "state")).replace("ready", "");
      const taps = `${link.number(name, "taps")}/${max_taps} taps`;
      const volts = `${Math.round(link.number(name, "voltage"))} V`;
      setText(facts, [state, volts, taps, warmth(link, generator)].filter(Boolean).join(" · "));
      setTone(facts, state ? "warn" : "good");
    };
    return { node, paint };
  });
  const control = stack(controls, figures ? "generator-list" : "keys");
  if (!figures) control.node.prepend(el("span", "", "Gen"));
  [control.node.role, control.node.ariaLabel] = ["group", "Generator"];
  lockable(named(control.node, "move", part), link.novice);
  return control;
}
