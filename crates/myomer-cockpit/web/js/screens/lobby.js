// The lobby: who flies what, against whom. The mission starts once everyone in it is ready.

import { card, choice, el, setText } from "../dom.js";
import { keep, recall } from "../keep.js";
import { acceptMissionFiles } from "./course/mission-file.js";
import { briefing, chosenMission, kindPicker, missionList } from "./course/picker.js";
import { launch } from "./launch.js";
import { mechChoice } from "./mech-choice.js";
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
  const [level, renamed] = [el("p", "explain"), el("p", "explain lost")];
  const forFreeFight = [
    mechChoice(link, (design) => choose({ design })),
    card("pilot", "pilot", el("label", "keys", el("span", "", "Call sign"), callSign), renamed, levels.node, level),
    card("mission", "mission", settings(link)),
  ];
  const [forMission, lance] = [[missionList(link), briefing(link)], card("lance", "lance", roster(link))];
  const node = el("div", "sheet lobby", kindPicker(link), ...forFreeFight, ...forMission, lance, launch(link));
  acceptMissionFiles(link, node);

  let hasJoined = false;
  link.on("state", () => {
    const [room, seat] = [link.room, link.place];
    hasJoined &&= link.online;
    if (!room || !seat || !link.online) return;
    if (seat.sitting_out) hasJoined = true;
    else if (!seat.joined) join(link, room, seat);
    else if (!hasJoined) link.send({ type: "pilot" });
    hasJoined = true;
    const [isFree, next, kind] = [room.settings !== null, seat.next, chosenMission(link)?.kind];
    node.dataset.kind = kind ?? "fight";
    for (const one of forFreeFight) one.hidden = kind !== undefined;
    for (const one of forMission) one.hidden = kind === undefined;
    lance.hidden = kind === "lesson";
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
