// The lobby: who flies what, against whom. The mission starts once everyone in it is ready.

import { anchor, card, choice, el, setText } from "../dom.js";
import { keep, recall } from "../keep.js";
import { turntable } from "../view/turntable.js";
import { guide } from "./guide.js";
import { launch } from "./launch.js";
import { roster } from "./roster.js";
import { settings } from "./setup.js";

/** @type {Record<string, string>} */
const LEVELS = {
  novice: "No heat, jams or criticals. The engineering buttons are locked.",
  standard: "Criticals and engineering, but no heat or jams.",
  veteran: "Heat, coolant and jams. Power reroutes itself.",
  expert: "Everything, and all of it by hand.",
};

/** @param {Link} link */
export function lobby(link) {
  /** @param {Record<string, Reading>} change */
  const choose = (change) => {
    link.send({ type: "pilot", ...change });
    keep(`pilot.${link.seat}`, { ...Object(recall(`pilot.${link.seat}`)), ...change });
  };
  const callSign = el("input");
  Object.assign(callSign, { maxLength: 24, spellcheck: false, autocomplete: "off" });
  callSign.addEventListener("input", () => callSign.value.trim() && choose({ call_sign: callSign.value }));
  const levels = choice(
    "Level",
    Object.keys(LEVELS).map((level) => [level, level]),
    (experience) => choose({ experience }),
  );
  const [level, designs, name, sheet] = [el("p", "explain"), el("div"), el("bdi", "design-name"), el("p", "explain")];
  const [renamed, lost] = [el("p", "explain lost"), el("p", "explain lost")];
  const hangar = anchor("Hangar: refit or bring a mech", "hangar", "button");
  const bay = turntable("bay");
  const primer = el("details", "glass", el("summary", "", "First time? Keys and heat"), guide());
  primer.open = recall("coached") !== true;

  const node = el(
    "div",
    "sheet lobby",
    card("mech", "mech", bay.node, name, sheet, lost, designs, hangar),
    card("pilot", "pilot", el("label", "keys", el("span", "", "Call sign"), callSign), renamed, levels.node, level),
    card("mission", "mission", settings(link)),
    card("lance", "lance", roster(link)),
    launch(link),
    primer,
  );

  /** @type {{keys: string, paint: (chosen: Reading | undefined) => void} | undefined} */
  let offered;
  let hasJoined = false;
  link.on("state", () => {
    const [room, seat] = [link.room, link.place];
    hasJoined &&= link.online;
    if (!room || !seat || !link.online) return;
    if (seat.sitting_out) hasJoined = true;
    else if (!seat.joined) join(link, room, seat);
    else if (!hasJoined) link.send({ type: "pilot" });
    hasJoined = true;
    const [isFree, next] = [room.settings !== null, seat.next];
    const offers = [...room.designs, ...(seat.own_design ? [seat.own_design] : [])];
    /** @type {[string, string][]} */
    const options = offers.map(({ key, name }) => [key, key === seat.own_design?.key ? `Your ${name}` : name]);
    const keys = isFree ? options.join() : "";
    if (offered?.keys !== keys) {
      const row = choice("", isFree ? options : [], (design) => choose({ design }));
      designs.replaceChildren(row.node);
      offered = { keys, paint: row.paint };
    }
    offered.paint(next.design ?? undefined);
    const offer = offers.find((design) => (isFree ? design.key === next.design : design.name === next.design_name));
    if (offer) bay.show(offer.look);
    bay.node.hidden = !offer;
    setText(name, next.design_name);
    setText(sheet, offer ? describe(offer) : "");
    setText(lost, offer?.lost ?? "");
    if (document.activeElement !== callSign) callSign.value = next.call_sign;
    const typed = callSign.value.trim();
    const isTaken = typed !== "" && next.call_sign.startsWith(`${typed} `);
    setText(renamed, isTaken ? `That is taken, so you are ${next.call_sign}` : "");
    callSign.disabled = !isFree;
    levels.paint(next.experience, isFree);
    setText(level, LEVELS[next.experience] ?? "");
  });
  return node;
}

/** Takes the seat, with what this browser chose last time as far as the server still offers it. @param {Link} link @param {Room} room @param {Seat} seat */
function join(link, room, seat) {
  const { call_sign, design, experience } = Object(recall(`pilot.${link.seat}`));
  link.send({ type: "pilot" });
  const hasBroughtOne = seat.own_design?.key === seat.next.design;
  const known = hasBroughtOne ? undefined : room.designs.find((offer) => offer.key === design)?.key;
  if (call_sign || known || experience) link.send({ type: "pilot", call_sign, design: known, experience });
}

/** @param {Offer} offer */
function describe({ mass, top_speed, twists, weapons }) {
  const arms = [...new Set(weapons)].map((kind) => {
    const name = { ppc: "PPC", gauss: "gauss rifle", "missile-launcher": "launcher" }[kind] ?? kind;
    const count = weapons.filter((other) => other === kind).length;
    return count > 1 ? `${count}\u00a0${name}s` : name;
  });
  return `${mass} t · ${Math.round(top_speed * 3.6)} km/h · ${twists ? "torso twists" : "fixed torso: aims with its legs"}\n${arms.join(" · ")}`;
}
