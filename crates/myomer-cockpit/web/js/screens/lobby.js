// The lobby: who flies what, against whom. The mission starts once everyone in it is ready.

import { anchor, card, choice, el, setText, surface } from "../dom.js";
import { keep, recall } from "../keep.js";
import { Camera } from "../view/camera.js";
import { drawMech } from "../view/mech.js";
import { HANGAR } from "../view/palette.js";
import { ring } from "../view/solid.js";
import { RADIANS } from "../words.js";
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
  const bay = surface("bay");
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

  /** @type {Offer | undefined} */
  let offer;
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
    offer = offers.find((design) => (isFree ? design.key === next.design : design.name === next.design_name));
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

  /** @param {number} now */
  const turntable = (now) => {
    setTimeout(() => requestAnimationFrame(turntable), 25);
    if (!node.hidden && bay.begin()) drawBay(bay.pen, bay.size, offer?.mass ?? 50, now / 1000);
  };
  requestAnimationFrame(turntable);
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

/** @param {Pen} pen @param {{width: number, height: number}} size @param {number} mass @param {number} seconds */
function drawBay(pen, { width, height }, mass, seconds) {
  const camera = new Camera([0, -46, 15], 0, -11.5, Math.min(height * 2.7, width * 2.4), width, height);
  pen.translate(width / 2, height / 2);
  pen.beginPath();
  for (const radius of [7.6, 8.4])
    camera.trace(
      pen,
      ring(
        0,
        0,
        () => 0,
        () => radius,
        48,
      ),
    );
  [pen.strokeStyle, pen.lineWidth] = ["#6ff5c855", 1];
  pen.stroke();
  const pose = {
    heading: 205 + 50 * Math.sin(seconds * 20 * RADIANS),
    speed: 7,
    twist: 0,
    gait: (seconds * 0.45) % 1,
    signature: null,
    damage: {},
  };
  drawMech(pen, camera, HANGAR, { x: 0, y: 0, build: { mass, height: 12 }, trim: [232, 164, 52], pose }, 0);
}
