// The mech tech's list, under a row of lamps. Each warning that has a cure has its button.

import { button, el, setAttribute, setText, setTone } from "../dom.js";
import { cureName } from "../words.js";
import { countdown } from "./status.js";

/** The list stands still for this long after a cure is pressed, so that a double tap hits nothing else. */
const HOLD_MS = 1000;
/** A button that has only just moved or changed cannot be what the finger set out for. */
const SETTLE_MS = 300;

/** @type {Record<string, string[]>} */
const LAMPS = {
  heat: ["hot", "overheating", "overheated"],
  "cook-off": ["cook-off"],
  leak: ["leak"],
  coolant: ["no-flow", "low-coolant"],
  power: ["no-power", "low-voltage", "overcharged", "generator-down"],
  jam: ["jammed"],
  ammo: ["no-ammo"],
  damage: ["vital-damage", "destroyed"],
};
/** @type {Record<string, [string, string]>} */
export const SEVERITIES = { danger: ["!!", "bad"], caution: ["!", "warn"], notice: ["i", "cold"] };

/** @param {Link} link @returns {Instrument} */
export function warnings(link) {
  const node = el("div", "glass");
  const build = () => {
    const lamps = Object.entries(LAMPS).map(([name, problems]) => ({ problems, node: el("span", "lamp", name) }));
    const [list, quiet] = [el("div", "lines"), el("p", "nominal")];
    node.replaceChildren(el("div", "lamps", ...lamps.map((lamp) => lamp.node)), quiet, list);
    /** A line lasts as long as its warning, so that its button stays under the finger. @type {Map<string, ReturnType<typeof line>>} */
    let lines = new Map();
    let heldUntil = 0;
    const hold = () => {
      heldUntil = performance.now() + HOLD_MS;
    };
    list.addEventListener("pointerdown", hold);
    list.addEventListener("click", hold);

    return () => {
      for (const lamp of lamps) {
        const worst = link.warnings.find((warning) => lamp.problems.includes(warning.problem));
        setAttribute(lamp.node, "data-lit", worst !== undefined);
        setTone(lamp.node, SEVERITIES[worst?.severity ?? ""]?.[1] ?? "off");
      }
      if (performance.now() < heldUntil) return;
      const before = lines;
      lines = new Map();
      for (const [rank, warning] of link.warnings.entries()) {
        const key = `${warning.problem} ${warning.part}`;
        if (lines.has(key)) continue;
        const one = before.get(key) ?? line(link, list);
        lines.set(key, one);
        one.paint(warning, rank);
      }
      for (const [key, one] of before) if (!lines.has(key)) one.node.remove();
      const techs = link.parts("mech-tech");
      const isOut = techs.length > 0 && techs.every((tech) => link.number(tech.name, "damage") >= 1);
      quiet.hidden = lines.size > 0;
      setText(quiet, isOut ? "Mech tech destroyed" : "All systems nominal");
      setTone(quiet, isOut ? "bad" : "good");
    };
  };
  return { name: "warnings", node, attributes: ["*/damage"], topics: ["warnings"], build };
}

/** @param {Link} link @param {HTMLElement} list */
function line(link, list) {
  /** @type {Warning | undefined} */
  let shown;
  let [place, timer] = ["", 0];
  const press = () => {
    if (fix.ariaDisabled === "true")
      link.emit("notice", "That advice has only just changed. Press it again if you mean it");
    else if (shown) link.cure(shown);
  };
  const [mark, text, due, effect] = [el("b", "mark"), el("span"), el("b", "due"), el("small", "effect")];
  const fix = button("", press);
  const node = list.appendChild(el("div", "line", mark, el("span", "text", text, " ", due, effect), fix));
  /** @param {Warning} warning @param {number} rank */
  const paint = (warning, rank) => {
    const [sign, tone] = SEVERITIES[warning.severity] ?? ["?", "cold"];
    const { cure } = warning;
    shown = warning;
    node.style.order = node.dataset.rank = String(rank);
    setTone(node, tone);
    setText(mark, sign);
    setText(text, link.withTitles(warning.text));
    // A cook-off says when in its own text.
    setText(due, warning.problem === "cook-off" ? "" : countdown(link, warning));
    setText(effect, cure && warning.effect ? `${cureName(link, cure)}: ${link.withTitles(warning.effect)}` : "");
    setText(fix, cure ? cureName(link, cure) : "");
    fix.hidden = !cure;
    const now = `${rank} ${JSON.stringify(cure)}`;
    if (now === place) return;
    [place, fix.ariaDisabled] = [now, "true"];
    clearTimeout(timer);
    timer = setTimeout(() => fix.removeAttribute("aria-disabled"), SETTLE_MS);
  };
  return { node, paint };
}
