// The mech tech's list, under a row of lamps. Each warning that has a cure has its button.

import { button, el, setAttribute, setText, setTone } from "../dom.js";
import { cureName } from "../words.js";

/** @type {Record<string, string[]>} */
const LAMPS = {
  heat: ["hot", "overheated"],
  "cook-off": ["cook-off"],
  leak: ["leak"],
  coolant: ["no-flow", "low-coolant"],
  power: ["no-power", "low-voltage", "overcharged"],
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

    return () => {
      for (const lamp of lamps) {
        const worst = link.warnings.find((warning) => lamp.problems.includes(warning.problem));
        setAttribute(lamp.node, "data-lit", worst !== undefined);
        setTone(lamp.node, SEVERITIES[worst?.severity ?? ""]?.[1] ?? "off");
      }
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
  /** @type {Command | null} */
  let cure = null;
  const [mark, text, fix] = [el("b", "mark"), el("span", "text"), button("", () => cure && link.cure(cure))];
  const node = list.appendChild(el("div", "line", mark, text, fix));
  /** @param {Warning} warning @param {number} rank */
  const paint = (warning, rank) => {
    const [sign, tone] = SEVERITIES[warning.severity] ?? ["?", "cold"];
    cure = warning.cure;
    node.style.order = String(rank);
    setTone(node, tone);
    setText(mark, sign);
    setText(
      text,
      warning.text.replace(/[\w-]+/g, (word) => link.title(word)),
    );
    setText(fix, cure ? cureName(cure) : "");
    fix.hidden = !cure;
  };
  return { node, paint };
}
