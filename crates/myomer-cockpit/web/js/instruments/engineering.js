// The 12 engineering positions, drawn from the panel model. In the full cockpit a position opens when touched.

import { button, el, lockable, meter, setAttribute, setText, setTone, svg } from "../dom.js";
import { heatTone, percent, spaced, trendArrow } from "../words.js";

const POSITIONS = 12;
const GROUPS = 4;
const ARC = "M21.7 78.3A40 40 0 1 1 78.3 78.3";

/** @param {Link} link @returns {Instrument} */
export function engineering(link) {
  const node = el("div", "positions");
  addEventListener("pointerdown", ({ target }) => {
    for (const open of node.querySelectorAll(".open"))
      if (!open.contains(/** @type {Node} */ (target))) open.classList.remove("open");
  });
  const build = () => {
    const clusters = Array.from({ length: POSITIONS }, (_, at) => cluster(link, at + 1));
    node.replaceChildren(...clusters.map((one) => one.node));
    return () => {
      for (const one of clusters) one.paint();
    };
  };
  return { name: "engineering", node, attributes: [], topics: ["panels"], build };
}

/** @param {Link} link @param {number} position */
function cluster(link, position) {
  const first = link.panels.get(position);
  const number = el("span", "number", String(position));
  if (!first) return { node: el("div", "position glass empty", number), paint() {} };

  const [needle, centre] = [svg("path", { d: ARC, class: "needle", pathLength: 100 }), svg("text", { x: 50, y: 60 })];
  const unit = svg("text", { x: 50, y: 97, class: "unit" });
  const dial = svg("svg", { viewBox: "0 0 100 100", class: "dial" }, svg("path", { d: ARC }), needle, centre, unit);
  const [state, heat, detail, bar] = [el("em", "state"), el("b", "value"), el("span", "detail"), meter("heat")];
  const title = el("span", "name", number, first.label);
  const open = () => node.classList.toggle("open");
  const face = button(dial, open, "face");
  face.append(el("span", "figures", title, state, heat, bar.node));

  const keys = first.buttons.map(({ label, command, locked }) =>
    lockable(
      button(label, () => link.command(command)),
      locked,
    ),
  );
  /** @param {string} caption @param {string[]} verbs @param {...HTMLElement} more */
  const row = (caption, verbs, ...more) => {
    const members = keys.filter((_, at) => verbs.includes(first.buttons[at]?.command.do ?? ""));
    return el("div", "keys", caption && el("span", "", caption), ...members, ...more);
  };
  const nextGroup = () => (Number(link.panels.get(position)?.readings.group) % GROUPS) + 1;
  const regroup = () => link.command({ do: "set-group", on: first.subsystem, value: nextGroup() });
  const group = "group" in first.readings ? [button("", regroup)] : [];
  const rows = [
    row("", ["cycle-gear", "eject", "toggle-cooling"], ...group),
    row("Gen", ["select-generator"]),
    row("Mode", ["power-mode"]),
  ];
  const controls = el("div", "controls", el("b", "title", first.label), detail, ...rows);
  const node = el("div", `position glass ${first.cluster}`, face, controls);
  node.dataset.part = first.subsystem;
  const part = link.parts().find((known) => known.name === first.subsystem);

  const paint = () => {
    const { readings, buttons, cluster: kind } = link.panels.get(position) ?? first;
    const [word, tone] = condition(readings);
    const shown = dialOf(kind, readings, part);
    setTone(node, tone);
    setText(state, word);
    setAttribute(needle, "stroke-dasharray", `${Math.round(shown.share * 100)} 100`);
    setText(centre, shown.centre);
    setText(unit, shown.unit);
    setText(detail, `${shown.detail} · coolant ${percent(Number(readings.fill))}${readings.leaking ? " leaking" : ""}`);
    setText(heat, `${Math.round(Number(readings.temperature))} K ${trendArrow(Number(readings.trend))}`);
    for (const gauge of [heat, bar.node]) setTone(gauge, heatTone(readings.heat_level));
    bar.set(Number(readings.temperature) / (part?.failure_temperature ?? 2000));
    for (const [at, key] of keys.entries()) setAttribute(key, "aria-pressed", buttons[at]?.lit ?? false);
    for (const key of group) setText(key, `Group ${readings.group}`);
  };
  return { node, paint };
}

/** The one word that matters most, and its tone. @param {Record<string, Reading>} readings @returns {[string, string]} */
function condition({ damage, ejecting, state, heat_level, mode, power, margin, cooling }) {
  if (Number(damage) >= 1) return ["destroyed", "off"];
  if (ejecting) return ["ejecting", "warn"];
  if (state === "jammed") return ["jammed", "bad"];
  if (heat_level === "failure") return ["overheat", "bad"];
  if (state === "empty") return ["empty", "off"];
  if (mode === "off") return ["off", "off"];
  if (power !== "ready") return power === "starting" ? ["starting", "warn"] : ["no power", "bad"];
  if (!cooling) return ["no cooling", "warn"];
  if (state === "loaded") return Number(margin) < 0 ? ["too hot", "warn"] : ["ready", "good"];
  if (state) return [spaced(String(state)), "cold"];
  return heat_level === "degraded" ? ["hot", "warn"] : ["online", "good"];
}

/** What each of the four clusters puts on its dial. @param {string} kind @param {Record<string, Reading>} readings @param {Part | undefined} part */
function dialOf(kind, readings, part) {
  /** @param {string} name */
  const number = (name) => Number(readings[name]);
  if (kind === "energy-weapon") {
    const rounds = "ammo" in readings ? ` · ${readings.ammo} rounds` : "";
    const detail = `${Math.round(number("charge"))} of ${Math.round(number("seek"))} V${rounds}`;
    return { share: number("dial"), centre: `${number("gear") + 1}/${part?.gears?.length}`, unit: "gear", detail };
  }
  if (kind === "ballistic-weapon") {
    return {
      share: number("dial"),
      centre: String(readings.ammo),
      unit: "ammo",
      detail: `jam risk ${percent(number("jam_chance"))}`,
    };
  }
  const unit = kind === "myomer" ? "output" : "radar" in readings ? "radar" : "fill";
  const share = number(unit);
  return { share, centre: String(Math.round(share * 100)), unit, detail: `damage ${percent(number("damage"))}` };
}
