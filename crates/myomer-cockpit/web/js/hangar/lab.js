// The lab's finding, gauges and charts for the open design, beside those from before its last change.

import { choice, el } from "../dom.js";
import { lineChart, weaponBars } from "./charts.js";
import { redraw } from "./redraw.js";
import { figure } from "./ui.js";

/** @type {Record<string, string>} */
const MEANINGS = {
  rating: "One figure for what it is worth in a fight",
  fight_dps: "Damage a second that counts, over a fight's length, with heat, ammunition and jams",
  toughness: "The damage that kills it, on average",
  sustained_dps: "Damage a second once it has heated up, with every trigger held",
  burst_dps: "Damage a second of its best few seconds",
  alpha_damage: "The damage of one shot from each weapon",
  time_to_overheat: "When the first part reaches failure heat, with every trigger held",
  time_to_cool: "From its hottest until no part is degraded",
  ammo_seconds: "When the first weapon runs out of ammunition",
};

/** @param {import("./editor.js").Editor} editor */
export function lab(editor) {
  const body = el("div", "findings");
  /** @type {"before" | "original"} */
  let against = "before";
  /** @type {[Reading, string][]} */
  const options = [
    ["before", "Step before"],
    ["original", "Original"],
  ];
  const baseline = choice("Compare", options, (chosen) => {
    against = chosen === "original" ? chosen : "before";
    if (editor.view) paint(editor.view);
  });
  /** @param {Hangar.View} view */
  const paint = (view) => {
    const [now, before] = [view.figures, view[against]];
    baseline.paint(before ? against : undefined, before !== null);
    const lines = [
      { points: now.range, style: "now" },
      { points: before?.range ?? [], style: "before" },
    ];
    const isArmed = now.weapons.length > 0;
    redraw(
      body,
      el("div", "gauges", ...now.gauges.map((one, at) => gauge(one, before?.gauges[at]))),
      el("p", "finding", now.finding),
      el("p", "why", `${now.why} `, el("b", "", now.advice)),
      isArmed && el("h3", "", "Sustained damage by range", before && el("small", "", "dashed: before")),
      isArmed && lineChart("Sustained damage a second, by range", "m", lines).node,
      isArmed && el("h3", "", "Damage in a fight (and sustained)"),
      isArmed && weaponBars(now.weapons, before?.weapons ?? []),
      now.shortfall && el("p", "hint", now.shortfall),
    );
  };
  editor.onView(paint);
  return el("div", "lab", baseline.node, body);
}

/** @param {Hangar.Gauge} gauge */
const reading = ({ value }) => (value === null ? "never" : figure(value));

/** @param {Hangar.Gauge} now @param {Hangar.Gauge | undefined} before */
function gauge(now, before) {
  const value = el("b", "", el("span", "", reading(now)), now.value !== null && el("small", "", now.unit));
  const change = el("span", "change", before ? "same" : "\u00a0");
  const node = el("div", "figure", el("span", "name", now.label), value, change);
  [node.dataset.figure, node.title] = [now.key, MEANINGS[now.key] ?? ""];
  if (before && reading(before) !== reading(now)) {
    const hasRisen = (now.value ?? Infinity) > (before.value ?? Infinity);
    change.textContent = `${hasRisen ? "▲" : "▼"} from ${reading(before)}`;
    node.dataset.tone = hasRisen === now.is_more_better ? "good" : "bad";
  }
  return node;
}
