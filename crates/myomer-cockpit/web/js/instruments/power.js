// Generators, their voltage and taps, and who is on them. Touch a consumer to move it.

import { el, meter, setText, setTone } from "../dom.js";
import { heatTone } from "../words.js";
import { coolingSwitch, generatorSwitch } from "./part-controls.js";
import { sheetButton } from "./part-sheet.js";
import { coolantState, fate, isLost, powerState, warmth } from "./status.js";

const MOST_SOCKETS = 8;

/** @param {Link} link @param {OpenPart} open @returns {Instrument} */
export function power(link, open) {
  const node = el("div", "glass");
  return { name: "power", node, attributes: ["*"], topics: ["warnings"], build: () => build(link, node, open) };
}

/** @param {Link} link @param {HTMLElement} node @param {OpenPart} open */
function build(link, node, open) {
  const generators = link.parts("generator").map((part) => generator(link, part));
  const chips = link.partsWith("generator").map((part) => {
    const state = el("em", "tag");
    const chip = sheetButton(part.title, part, open, "tap");
    chip.append(state);
    return { part, chip, state };
  });
  const hint = el("p", "aside", link.novice ? "Locked for a novice" : "Touch a consumer to move it");
  node.replaceChildren(el("div", "generators", ...generators.map((one) => one.node)), hint);
  const usualMode = link.own?.experience === "expert" ? "manual" : "auto";

  return () => {
    for (const one of generators) one.paint();
    for (const { part, chip, state } of chips) {
      const taps = generators[link.number(part.name, "generator") - 1]?.taps;
      if (taps && chip.parentNode !== taps) taps.append(chip);
      const [[word, tone], mode] = [powerState(link, part), link.read(part.name, "mode")];
      setText(state, word || (mode === usualMode ? "" : String(mode)));
      setTone(chip, tone);
    }
  };
}

/** @param {Link} link @param {Part} part */
function generator(link, part) {
  const [volts, state, trouble] = [el("b", "volts"), el("em", "tag"), el("em", "tag")];
  const [heat, sockets, due] = [el("span", "warmth"), el("span", "sockets"), el("p", "due")];
  const [bar, taps] = [meter("segments"), el("div", "taps")];
  const switches = [generatorSwitch(link, part), coolingSwitch(link, part)];
  const head = el("div", "reading", el("span", "name", part.title), state, volts);
  const foot = el("div", "reading small", sockets, trouble, heat);
  const node = el(
    "div",
    "generator",
    el("div", "dials", head, bar.node, foot, due),
    el("div", "switches", ...switches.map((one) => one.node)),
    taps,
  );
  node.dataset.part = part.name;

  const paint = () => {
    const [voltage, running] = [link.number(part.name, "voltage"), String(link.read(part.name, "state"))];
    const [share, used, most] = [
      voltage / (part.rated_voltage ?? 1),
      link.number(part.name, "taps"),
      part.max_taps ?? 0,
    ];
    const word = isLost(link, part) ? "lost" : running === "ready" && share < 0.8 ? "low" : running;
    setText(volts, `${Math.round(voltage)} V`);
    setText(state, word);
    setTone(node, { ready: "good", low: "warn", starting: "warn", off: "off", lost: "off" }[word] ?? "bad");
    bar.set(share);
    const drawn = most <= MOST_SOCKETS ? "●".repeat(used) + "○".repeat(Math.max(0, most - used)) : "";
    setText(sockets, `${drawn} ${used}/${most} taps`);
    const [matter, tone] = coolantState(link, part);
    setText(trouble, ["leak", "dry", "low"].includes(matter) ? `${matter === "low" ? "coolant " : ""}${matter}` : "");
    setTone(trouble, tone);
    setText(heat, warmth(link, part));
    setTone(heat, heatTone(link.read(part.name, "heat_level")));
    setText(due, fate(link, part));
    for (const one of switches) one.paint();
  };
  return { node, taps, paint };
}
