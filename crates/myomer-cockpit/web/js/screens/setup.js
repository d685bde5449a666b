// The mission's settings, which the lobby and the instructor both show.

import { choice, el, setText } from "../dom.js";

/** @param {...[Reading, string]} options */
const options = (...options) => options;

/** @type {[key: keyof Settings, caption: string, options: [Reading, string][]][]} */
const SETTINGS = [
  ["bots", "Bots", [0, 1, 2, 3, 4, 6, 8].map((count) => [count, String(count)])],
  ["skill", "Skill", options(["rookie", "Rookie"], ["bot", "Regular"], ["ace", "Ace"])],
  ["teams", "Sides", options([true, "Us v bots"], [false, "Free for all"])],
  ["ground", "Ground", options(["hills", "Hills"], ["canyon", "Canyon"], ["city", "City"], ["flat", "Flat"])],
  ["climate", "Climate", options(["arctic", "Arctic"], ["temperate", "Temperate"], ["desert", "Desert"])],
  ["light", "Light", options(["day", "Day"], ["night", "Night"])],
  ["fog", "Air", options([false, "Clear"], [true, "Fog"])],
  ["duration", "Minutes", [2, 4, 7, 10, 15].map((minutes) => [minutes * 60, String(minutes)])],
];

/** @param {Link} link */
export const mayLead = (link) => link.seat === null || (link.room?.leader ?? link.seat) === link.seat;

/** @param {Link} link */
export function settings(link) {
  const rows = SETTINGS.map(([key, caption, options]) => ({
    key,
    ...choice(caption, options, (value) => link.send({ type: "settings", [key]: value })),
  }));
  const note = el("p", "aside");
  link.on("state", () => {
    const room = link.room;
    if (!room) return;
    for (const { key, node, paint } of rows) {
      node.hidden = !room.settings;
      paint(key === "teams" ? sides(room) : room.settings?.[key], mayLead(link));
    }
    const leader = room.seats[(room.leader ?? 0) - 1]?.call_sign;
    const which = room.phase === "lobby" ? "the mission" : "the next mission";
    if (!room.settings) setText(note, "The server's scenario sets the mission");
    else setText(note, mayLead(link) ? `You set ${which}` : `${leader} sets ${which}`);
  });
  return el("div", "settings", ...rows.map((row) => row.node), note);
}

/** True for the pilots against the bots and false for a free-for-all, as the teams really stand. @param {Room} room */
function sides({ seats, bots }) {
  const ours = new Set(seats.filter((seat) => seat.joined).map((seat) => seat.next.team));
  const theirs = new Set(bots.map((bot) => bot.team));
  const all = new Set([...ours, ...theirs]);
  if ([...all].every((team) => team === null)) return false;
  return (!all.has(null) && ours.size <= 1 && theirs.size === 1 && all.size === ours.size + 1) || undefined;
}
