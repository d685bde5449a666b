// The debrief: the score, and for one mech its damage by weapon and by zone, and its heat over time.

import { anchor, beside, button, card, el, meter, saveFile, svg } from "../dom.js";
import { fetchRecording } from "../transport.js";
import { clock, percent, spaced } from "../words.js";
import { outcome } from "./course/outcome.js";
import { logLine } from "./log.js";

/** @param {Link} link @param {() => void} dismiss */
export function debrief(link, dismiss) {
  const node = el("div", "sheet debrief");
  /** @type {Debrief | null} */
  let shown = null;
  link.on("state", () => {
    if (link.debrief && link.debrief !== shown) show(link.debrief, link.debrief.crew[(link.seat ?? 0) - 1] ?? 0);
    shown = link.debrief;
  });

  /** @param {Debrief} report @param {number} id */
  const show = (report, id) => {
    const { mechs, winner, finished, ticks, curve_seconds } = report.summary;
    const [mech, own] = [mechs[id], mechs[report.crew[(link.seat ?? 0) - 1] ?? -1]];
    if (!mech) return;
    const judged = outcome(link, report, dismiss);
    const [unwon, won] = [finished ? "No winner" : "Ended early", own?.team === winner ? "Victory" : "Defeat"];
    const word = judged?.word ?? (winner === null ? unwon : own ? won : "Decided");
    const facts =
      judged?.facts ??
      `Mission ${report.mission} · ${clock(ticks / 60)}${winner === null ? "" : ` · won by ${winner}`}`;
    const tools = [
      beside(anchor("Watch", "viewer", "button", `?mission=${report.mission}`)),
      button("Download recording", () => download(link, report)),
      button("Print", print),
      button("Continue", dismiss, judged?.hasWays ? "" : "primary"),
    ];

    const ranked = [...mechs.entries()].sort(([, a], [, b]) => b.score.points - a.score.points);
    const scores = ranked.map(([other, { name, design, team, score }]) => {
      const pick = button(el("bdi", "", name), () => show(report, other), "pick");
      pick.ariaPressed = String(other === id);
      const figures = [score.points, score.kills, score.deaths, score.damage_dealt, score.damage_taken];
      return [pick, design, team, ...figures.map((figure) => String(Math.round(figure)))];
    });
    /** @param {string} name */
    const title = (name) => report.titles[id]?.[name] ?? name;
    const { rams, damage_dealt: rammed, damage_taken: bruised } = mech.ramming;
    const fired = Math.max(1, rammed, ...mech.weapons.map((weapon) => weapon.damage_landed));
    const weapons = mech.weapons.map((weapon) => {
      const out = Object.entries(weapon.out_of_action).filter(([, seconds]) => seconds >= 0.5);
      const lost = out.map(([cause, seconds]) => `${spaced(cause)} ${Math.round(seconds)} s`).join(", ");
      const share = weapon.damage > 0 ? percent(weapon.damage_landed / weapon.damage) : "–";
      return [
        title(weapon.name),
        ...amount(weapon.damage_landed, fired),
        String(weapon.shots),
        share,
        `${Math.round(weapon.peak_temperature)} K`,
        lost || "–",
      ];
    });
    if (rams > 0 || bruised > 0)
      weapons.push(["Ramming", ...amount(rammed, fired), String(rams), "–", "–", `took ${Math.round(bruised)}`]);
    const taken = Math.max(1, ...mech.zones.map((zone) => zone.damage_taken));
    const zones = mech.zones.map((zone) => [
      title(zone.name),
      ...amount(zone.damage_taken, taken),
      zone.damage >= 1 ? "lost" : percent(1 - zone.damage),
    ]);
    const moments = report.log.filter((line) => line.mech === id).map((line) => logLine(line));
    if (report.left_out[id]) moments.unshift(el("li", "", `${report.left_out[id]} earlier lines are left out`));

    node.replaceChildren(
      el("div", "heading", el("h1", "", word), el("p", "", facts), ...tools),
      ...(link.room?.recording_fault
        ? [el("p", "explain lost wide", `The recording is not whole: ${link.room.recording_fault}`)]
        : []),
      judged?.node ?? "",
      card(
        "Score",
        "wide scores",
        table(["Pilot", "Mech", "Team", "Points", "Kills", "Deaths", "Dealt", "Taken"], scores),
        totals(mechs),
      ),
      card(
        `Damage by weapon · ${mech.name}`,
        "by-weapon",
        table(["Weapon", "", "Landed", "Shots", "On target", "Peak", "Out of action"], weapons),
      ),
      card("Damage by zone", "", table(["Zone", "", "From shots", "Left at the end"], zones)),
      card("Heat over time: the hottest part", "", heatChart(mech.temperatures, curve_seconds, ticks / 60)),
      card(
        "What happened",
        "",
        moments.length > 0 ? el("ul", "moments", ...moments) : el("p", "aside", "Nothing went wrong"),
      ),
    );
  };
  return node;
}

/** Each team's points, where any team has several mechs. @param {MechSummary[]} mechs */
function totals(mechs) {
  /** @type {Map<string, number>} */
  const teams = new Map();
  for (const { team, score } of mechs) teams.set(team, (teams.get(team) ?? 0) + score.points);
  const ranked = [...teams].sort(([, a], [, b]) => b - a).map(([team, points]) => `${team} ${Math.round(points)}`);
  return teams.size < mechs.length && el("p", "totals", `Teams: ${ranked.join(" · ")}`);
}

/** @param {string[]} heads @param {(string | HTMLElement)[][]} rows */
function table(heads, rows) {
  const head = el("tr", "", ...heads.map((text) => el("th", "", text)));
  return el("table", "", head, ...rows.map((cells) => el("tr", "", ...cells.map((cell) => el("td", "", cell)))));
}

/** @param {number} value @param {number} most */
function amount(value, most) {
  const bar = meter();
  bar.set(value / most);
  return [bar.node, String(Math.round(value))];
}

/** @param {number[]} kelvins @param {number} step Seconds for each point. @param {number} seconds */
function heatChart(kelvins, step, seconds) {
  const top = Math.max(2400, ...kelvins) * 1.04;
  /** @param {number} time */
  const x = (time) => 52 + (Math.min(time, seconds) / Math.max(seconds, 0.01)) * 530;
  /** @param {number} kelvin */
  const y = (kelvin) => 172 - (kelvin / top) * 166;
  const curve = kelvins.map((kelvin, at) => `${x((at + 0.5) * step)},${y(kelvin)}`).join(" ");
  const levels = /** @type {const} */ ([
    [0, "off", ""],
    [1000, "warn", "degraded"],
    [2000, "bad", "failure"],
  ]).map(([kelvin, tone, name]) =>
    svg(
      "g",
      { "data-tone": tone },
      svg("path", { d: `M52 ${y(kelvin)}H582`, class: "level" }),
      svg("text", { x: 46, y: y(kelvin) + 4, "text-anchor": "end" }, `${kelvin} K`),
      svg("text", { x: 58, y: y(kelvin) - 4 }, name),
    ),
  );
  const times = [0, 0.25, 0.5, 0.75, 1].map((share) =>
    svg("text", { x: x(seconds * share), y: 190, "text-anchor": "middle" }, clock(seconds * share)),
  );
  const area = svg("polygon", {
    points: `${x(step / 2)},${y(0)} ${curve} ${x((kelvins.length - 0.5) * step)},${y(0)}`,
  });
  const label = `The peak was ${Math.max(0, ...kelvins)} K`;
  return svg(
    "svg",
    { viewBox: "0 0 600 196", class: "chart", role: "img", "aria-label": label },
    area,
    svg("polyline", { points: curve }),
    ...levels,
    ...times,
  );
}

/** @param {Link} link @param {Debrief} report */
async function download(link, report) {
  try {
    saveFile(`mission-${report.mission}.recording`, await fetchRecording(report.recording, link.identity.token));
  } catch (error) {
    link.emit("notice", `No download: ${error instanceof Error ? error.message : error}`);
  }
}
