// Generators, their voltage and taps, and who is on them. Touch a consumer and then a generator to move it.

import { button, el, lockable, meter, setAttribute, setText, setTone } from "../dom.js";
import { heatTone, shortName, spaced, trendArrow } from "../words.js";

const GAUGES = [
  "damage",
  "voltage",
  "state",
  "switched_on",
  "taps",
  "generator",
  "power",
  "mode",
  "temperature",
  "trend",
  "heat_level",
];
const MOST_SOCKETS = 12;

/** @param {Link} link @returns {Instrument} */
export function power(link) {
  const node = el("div", "glass");
  const attributes = GAUGES.map((name) => `*/${name}`);
  return { name: "power", node, attributes, topics: [], build: () => build(link, node) };
}

/** @param {Link} link @param {HTMLElement} node */
function build(link, node) {
  /** @type {Part | null} */
  let picked = null;
  const generators = link.parts("generator").map((part) =>
    generator(link, part, () => {
      if (picked) link.command({ do: "select-generator", on: picked.name, generator: part.name });
      picked = null;
    }),
  );
  const consumers = link.parts().filter((part) => link.read(part.name, "generator") !== undefined);
  const chips = consumers.map((part) => {
    const state = el("em", "tag");
    const chip = button(shortName(part), () => (picked = picked === part ? null : part), "tap");
    chip.append(state);
    chip.disabled = link.novice;
    return { part, chip, state };
  });
  const hint = el("p", "aside");
  node.replaceChildren(el("div", "generators", ...generators.map((one) => one.node)), hint);

  return () => {
    const home = picked && generators[link.number(picked.name, "generator") - 1];
    for (const one of generators) one.paint(picked !== null && one !== home);
    for (const { part, chip, state } of chips) {
      const taps = generators[link.number(part.name, "generator") - 1]?.taps;
      if (taps && chip.parentNode !== taps) taps.append(chip);
      const [supply, mode] = [String(link.read(part.name, "power")), link.read(part.name, "mode")];
      const isLost = link.number(part.name, "damage") >= 1;
      setText(
        state,
        isLost ? "lost" : mode === "off" ? "off" : supply === "ready" ? "" : spaced(supply).replace("generator", "gen"),
      );
      setTone(
        chip,
        isLost || mode === "off" ? "off" : supply === "ready" ? "good" : supply === "starting" ? "warn" : "bad",
      );
      setAttribute(chip, "aria-pressed", picked === part);
    }
    const advice = picked ? `Choose a generator for ${shortName(picked)}` : "Touch a consumer to move it";
    setText(hint, link.novice ? "Locked for a novice" : advice);
  };
}

/** @param {Link} link @param {Part} part @param {() => void} receive */
function generator(link, part, receive) {
  const [volts, state, heat, sockets] = [
    el("b", "volts"),
    el("em", "tag"),
    el("span", "warmth"),
    el("span", "sockets"),
  ];
  const [bar, taps, position] = [meter("segments"), el("div", "taps"), el("span")];
  const toggle = button(position, () => link.command({ do: "toggle-generator", on: part.name }), "switch");
  toggle.ariaLabel = `Switch of ${shortName(part)}`;
  const target = button("Move here", receive, "receive");
  const head = el("div", "reading", el("span", "name", shortName(part)), state, volts);
  const foot = el("div", "reading small", sockets, heat);
  const node = el(
    "div",
    "generator",
    el("div", "dials", head, bar.node, foot),
    lockable(toggle, link.novice),
    taps,
    target,
  );
  node.dataset.part = part.name;

  /** @param {boolean} canReceive */
  const paint = (canReceive) => {
    const [voltage, running] = [link.number(part.name, "voltage"), String(link.read(part.name, "state"))];
    const [share, used, most] = [
      voltage / (part.rated_voltage ?? 1),
      link.number(part.name, "taps"),
      part.max_taps ?? 0,
    ];
    const [isOn, level] = [link.read(part.name, "switched_on") === true, link.read(part.name, "heat_level")];
    const isWeak = running === "ready" && share < 0.8;
    setText(volts, `${Math.round(voltage)} V`);
    setText(state, isWeak ? "low" : running);
    setTone(
      node,
      isWeak || running === "starting" ? "warn" : running === "ready" ? "good" : running === "off" ? "off" : "bad",
    );
    bar.set(share);
    const drawn = most <= MOST_SOCKETS ? "●".repeat(used) + "○".repeat(Math.max(0, most - used)) : "";
    setText(sockets, `${drawn} ${used}/${most} taps`);
    const kelvin = Math.round(link.number(part.name, "temperature"));
    setText(heat, `${level === "normal" ? "" : "hot "}${kelvin} K ${trendArrow(link.number(part.name, "trend"))}`);
    setTone(heat, heatTone(level));
    setText(position, isOn ? "On" : "Off");
    setAttribute(toggle, "aria-pressed", isOn);
    target.hidden = !canReceive;
  };
  return { node, taps, paint };
}
