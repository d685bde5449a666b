// Who won a recorded fight, and every mech's score.

import { el } from "../dom.js";
import { figure } from "../hangar/ui.js";

/** @param {string[]} heads @param {(string | Node)[][]} rows */
export function table(heads, rows) {
  const line = (/** @type {"th" | "td"} */ tag, /** @type {(string | Node)[]} */ cells) =>
    el("tr", "", ...cells.map((cell) => el(tag, "", cell)));
  return el("table", "listing", line("th", heads), ...rows.map((cells) => line("td", cells)));
}

/** @param {Hangar.Overview} overview */
export function outcome({ passed, winner, is_complete }) {
  if (passed !== null) return passed ? "Mission passed" : "Mission failed";
  return winner ? `${winner} wins` : is_complete ? "Nobody wins" : "Cut short";
}

/** @param {Hangar.Overview} overview */
export function scores({ mechs }) {
  const best = [...mechs].sort((one, other) => other.points - one.points);
  const rows = best.map((it) => [it.name, it.design, ...[it.points, it.kills, it.deaths, it.damage_dealt].map(figure)]);
  return table(["Mech", "Design", "Points", "Kills", "Deaths", "Damage"], rows);
}
