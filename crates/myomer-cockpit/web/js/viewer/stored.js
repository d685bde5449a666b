// A recording that cannot be simulated again, shown from the summary and the samples that it stores.

import { card, el, setAttribute, svg } from "../dom.js";
import { ask } from "../hangar/api.js";
import { lineChart } from "../hangar/charts.js";
import { complain, figure } from "../hangar/ui.js";
import { capital, clock, percent, spaced } from "../words.js";
import { outcome, scores, table } from "./result.js";

/** @type {[string, string, (value: number) => string][]} */
const COLUMNS = [
  ["temperature", "Heat", (kelvin) => `${Math.round(kelvin)} K`],
  ["damage", "Damage", (share) => (share > 0 ? percent(share) : "")],
  ["ammo", "Ammo", figure],
  ["state", "State", figure],
];

/** @param {Hangar.Participant} mech @param {string} part */
const title = (mech, part) => (Object.hasOwn(mech.titles, part) && mech.titles[part]) || part;

/** @param {Hangar.Participant} mech @param {Hangar.Highlight} moment */
export const worded = (mech, { part, event }) =>
  part ? `${title(mech, part)}: ${spaced(event)}` : capital(spaced(event));

export class Stored {
  isBroken = false;
  #mech = -1;
  /** @type {Hangar.Track | null} */ #track = null;
  /** @type {Hangar.Track["rows"][number] | undefined} */ #shown;
  #across = (/** @type {number} */ time) => time;
  #cursor = svg("path", { class: "before" });
  #heat = el("div");
  #moments = el("div");
  #parts = el("div");

  /** @param {Hangar.Overview} overview */
  constructor(overview) {
    this.overview = overview;
    const why = `${capital(overview.why_stored ?? "")}. It cannot be flown through again, so this is what it stores.`;
    this.node = el(
      "main",
      "stored",
      card("Result", "", el("p", "remark", why), el("p", "winner", outcome(overview)), scores(overview)),
      card("Hottest part, in kelvin", "", this.#heat),
      card("What happened first", "", this.#moments),
      card("Parts", "parts", this.#parts),
    );
  }

  /** @param {number} _time @param {number} mech */
  seek(_time, mech) {
    const player = this.overview.mechs[mech];
    if (mech === this.#mech || !player) return;
    [this.#mech, this.#track] = [mech, null];
    const points = player.temperatures.map(
      (kelvin, at) => /** @type {[number, number]} */ ([at * this.overview.curve_seconds, kelvin]),
    );
    points.push([this.overview.seconds, player.temperatures.at(-1) ?? 0]);
    const chart = lineChart("The temperature of its hottest part", "s", [{ points, style: "now" }]);
    chart.node.append(this.#cursor);
    this.#across = chart.across;
    this.#heat.replaceChildren(chart.node);
    this.#moments.replaceChildren(
      table(
        ["Time", "Event"],
        player.moments.map((it) => [clock(it.time), worded(player, it)]),
      ),
    );
    ask({ ask: "track", mech }).then((track) => {
      if (mech === this.#mech) this.#track = track;
    }, complain);
  }

  /** @param {number} time */
  show(time) {
    setAttribute(this.#cursor, "d", `M${this.#across(time).toFixed(1)} 4V94`);
    const [track, player] = [this.#track, this.overview.mechs[this.#mech]];
    const row = track?.rows.filter(([then]) => then <= time + 1e-6).at(-1);
    if (!track || !player || row === this.#shown) return time;
    this.#shown = row;
    /** @type {Map<string, string[]>} */
    const lines = new Map();
    for (const [at, { part, attribute, words }] of (row ? track.columns : []).entries()) {
      const [column, value] = [COLUMNS.findIndex(([name]) => name === attribute), row?.[1][at] ?? 0];
      const cells = lines.get(part) ?? [title(player, part), "", "", "", ""];
      cells[column + 1] = words[value] ? spaced(words[value]) : (COLUMNS[column]?.[2](value) ?? "");
      lines.set(part, cells);
    }
    this.#parts.replaceChildren(
      table([`At ${clock(row?.[0] ?? time)}`, ...COLUMNS.map(([, head]) => head)], [...lines.values()]),
    );
    return time;
  }
}
