// Who is in the mission, or will be in the next: pilots and bots, each with its team.

import { isSite } from "../addresses.js";
import { el, setAttribute, setText, setTone } from "../dom.js";
import { mayLead } from "./setup.js";

/** @type {Team[]} */
const TEAMS = ["Pilots", "Raiders", "Rangers", "Nomads"];
const NEEDS_THE_PROGRAM =
  "Flying with friends, tablets as instruments and boards of switches need the Myomer program, which serves these same pages on your network.";

/**
 * @typedef {object} Entry
 * @property {{seat: number} | {bot: number}} who
 * @property {string} name
 * @property {string} design
 * @property {boolean} isIllegal
 * @property {string | null} team
 * @property {string} state
 * @property {boolean} mayChoose
 */

/** @param {Link} link */
export function roster(link) {
  const [list, note] = [el("ol"), el("p", "aside")];
  /** A row lasts as long as its mech, so that an open menu stays open. @type {Map<string, ReturnType<typeof row>>} */
  const rows = new Map();
  link.on("state", () => {
    if (!link.room) return;
    const entries = [...pilots(link, link.room), ...bots(link, link.room)];
    for (const [at, entry] of entries.entries()) {
      const key = JSON.stringify(entry.who);
      const one = rows.get(key) ?? row(link, entry.who);
      rows.set(key, one);
      one.paint(entry);
      if (list.children[at] !== one.node) list.insertBefore(one.node, list.children[at] ?? null);
    }
    while (list.children.length > entries.length) list.lastChild?.remove();
    const open = link.room.seats.filter((seat) => !isTaken(seat)).map((seat) => seat.seat);
    setText(note, isSite ? NEEDS_THE_PROGRAM : open.length > 0 ? `Open seats: ${open.join(", ")}` : "");
  });
  return el("div", "roster", list, note);
}

/** @param {Seat} seat */
const isTaken = (seat) => seat.joined || seat.flying || seat.sitting_out;

/** @param {Link} link @param {Room} room @returns {Entry[]} */
function pilots(link, room) {
  return room.seats.filter(isTaken).map((seat) => ({
    who: { seat: seat.seat },
    name: seat.call_sign,
    design: seat.design_name,
    isIllegal: seat.illegal,
    team: seat.team,
    state: stateOf(seat),
    mayChoose: room.settings !== null && !seat.flying && (mayLead(link) || seat.seat === link.seat),
  }));
}

/** @param {Seat} seat */
function stateOf({ flying, screens, sitting_out, away, ready }) {
  if (flying) return screens > 0 ? "flying" : "no link";
  if (sitting_out) return "sitting out";
  return away ? "away" : ready ? "ready" : "not ready";
}

/** Those of the mission under way, or else of the next. @param {Link} link @param {Room} room @returns {Entry[]} */
function bots(link, room) {
  const flying = link.mission?.mechs.filter((mech) => mech.seat === null);
  const all =
    flying?.map(({ name, design, illegal, team }) => ({
      name,
      design_name: design,
      illegal,
      team: team === name ? null : team,
    })) ?? room.bots;
  const mayChoose = room.settings !== null && !flying && mayLead(link);
  return all.map(({ name, design_name, illegal, team }, at) => {
    return { who: { bot: at + 1 }, name, design: design_name, isIllegal: illegal, team, state: "", mayChoose };
  });
}

/** @param {Link} link @param {Entry["who"]} who */
function row(link, who) {
  const [name, design, state] = [el("bdi", "name"), el("bdi", "design"), el("em", "tag")];
  const [menu, fixed] = [
    el("select", "team", ...TEAMS.map((team) => new Option(team)), new Option("Alone")),
    el("bdi", "team"),
  ];
  menu.onchange = () => link.send({ type: "team", ...who, team: TEAMS[menu.selectedIndex] ?? null });
  const number = el("span", "number", "seat" in who ? String(who.seat) : "bot");
  const node = el("li", "", number, el("span", "pilot-name", name, el("span", "", state, design)), menu, fixed);
  /** @param {Entry} entry */
  const paint = (entry) => {
    setText(name, entry.name);
    setText(design, entry.isIllegal ? `${entry.design} (illegal)` : entry.design);
    setText(state, entry.state);
    setText(fixed, entry.team ?? "Alone");
    [menu.value, menu.ariaLabel] = [entry.team ?? "Alone", `Team of ${entry.name}`];
    [menu.hidden, fixed.hidden] = [!entry.mayChoose, entry.mayChoose];
    setAttribute(node, "data-team", entry.team ?? "");
    setAttribute(node, "aria-current", "seat" in who && who.seat === link.seat);
    setTone(
      node,
      { ready: "good", flying: "good", "not ready": "cold", away: "warn", "no link": "warn" }[entry.state] ?? "off",
    );
  };
  return { node, paint };
}
