// The lobby's way into a mission: ready, launch, join late, watch or sit out.

import { pageAddress } from "../addresses.js";
import { button, el, setAttribute, setText } from "../dom.js";
import { capital } from "../words.js";
import { mayLead } from "./setup.js";

/** @typedef {[label: string, action: (() => void) | null]} Option */

/** @param {Link} link */
export function launch(link) {
  /** The main button's, then two lesser ones. @type {(Option | false)[]} */
  let options = [];
  const keys = ["primary launch", "", ""].map((classes, at) => button("", () => (options[at] || [])[1]?.(), classes));
  const hindrance = el("p", "explain lost");
  link.on("state", () => {
    const [room, seat] = [link.room, link.place];
    if (!room || !seat) return;
    options = room.phase === "lobby" ? before(link, room, seat) : during(link, seat);
    setText(hindrance, room.phase === "lobby" ? capital(room.hindrance ?? "") : "");
    for (const [at, key] of keys.entries()) {
      const [label = "", action] = options[at] || [];
      setText(key, label);
      [key.hidden, key.disabled] = [!label, !action];
      if (at === 0) setAttribute(key, "aria-pressed", seat.ready);
    }
  });
  return el("div", "launch-keys", hindrance, ...keys);
}

/** @param {Link} link @param {Room} room @param {Seat} seat @returns {(Option | false)[]} */
function before(link, room, seat) {
  const awaited = room.seats.filter((other) => other.joined && other !== seat && (!other.ready || other.away));
  const names = awaited.length === 1 ? awaited[0]?.call_sign : `${awaited.length} pilots`;
  const label = awaited.length === 0 ? "Launch" : seat.ready ? `Waiting for ${awaited.length} more` : "Ready";
  const isHindered = room.hindrance !== null && awaited.length === 0 && seat.joined;
  return [
    [label, isHindered ? null : () => link.send({ type: "ready", value: !seat.ready })],
    awaited.length > 0 && mayLead(link) && [`Start without ${names}`, () => link.send({ type: "start" })],
    seat.joined
      ? room.seats.some((other) => other.joined && other !== seat) && ["Sit out", () => link.send({ type: "leave" })]
      : ["Take part", () => link.send({ type: "pilot" })],
  ];
}

/** @param {Link} link @param {Seat} seat @returns {(Option | false)[]} */
function during(link, seat) {
  if (link.showing) return [["To the cockpit", () => location.assign(pageAddress("cockpit"))]];
  const [mech] = watchable(link);
  return [
    seat.may_join ? ["Join the mission", () => link.send({ type: "join" })] : ["Mission under way", null],
    mech !== undefined && ["Watch", () => link.send({ type: "watch", mech })],
  ];
}

/** The mechs that this seat may ride along in, pilots before bots. One that has flown keeps to its team. @param {Link} link */
export function watchable(link) {
  const mechs = link.mission?.mechs ?? [];
  const own = mechs.find((mech) => mech.seat === link.seat);
  const rank = (/** @type {MechInfo} */ mech) => (mech === own ? 2 : mech.seat === null ? 1 : 0);
  const allowed = mechs.filter((mech) => !own || mech.team === own.team);
  return allowed.sort((a, b) => rank(a) - rank(b)).map((mech) => mech.id);
}
