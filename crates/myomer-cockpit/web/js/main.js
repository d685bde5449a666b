// Puts together the screen that the address names. Screens simulate nothing: they show what the link holds.

import { el, setText } from "./dom.js";
import { armour } from "./instruments/armour.js";
import { coolant } from "./instruments/coolant.js";
import { engineering } from "./instruments/engineering.js";
import { power } from "./instruments/power.js";
import { radar } from "./instruments/radar.js";
import { warnings } from "./instruments/warnings.js";
import { Link } from "./link.js";
import { bar } from "./screens/bar.js";
import { debrief } from "./screens/debrief.js";
import { instructor } from "./screens/instructor.js";
import { lobby } from "./screens/lobby.js";
import { view } from "./view/view.js";

/** @type {Record<string, (link: Link) => Instrument>} */
const INSTRUMENTS = { view, coolant, power, engineering, radar, armour, warnings };
const PAINT_MS = 30;

const screen = location.pathname.replaceAll("/", "").replace("index.html", "") || "cockpit";
const given = new URLSearchParams(location.hash.slice(1));
const link = new Link({
  token: given.get("token") ?? undefined,
  seat: given.has("seat") ? Number(given.get("seat")) : undefined,
});
const hasView = screen === "cockpit" || screen === "view";
const makers =
  screen === "cockpit" ? Object.values(INSTRUMENTS) : [screen === "instructor" ? instructor : INSTRUMENTS[screen]];
const instruments = makers.flatMap((make) => make?.(link) ?? []);

const deck = el("main", screen === "cockpit" ? "deck" : "alone", ...instruments.map(frame));
const sheets = {
  lobby: hasView || screen === "lobby" ? lobby(link) : null,
  debrief: hasView || screen === "debrief" || screen === "instructor" ? debrief(link, dismissDebrief) : null,
};
const [veil, toast] = [el("div", "veil"), el("div", "toast")];
veil.role = toast.role = "status";
document.title = screen === "cockpit" ? "Myomer" : `Myomer ${screen}`;
document.documentElement.dataset.screen = screen;
document.body.append(
  bar(link, screen, hasView),
  deck,
  ...Object.values(sheets).flatMap((sheet) => sheet ?? []),
  veil,
  toast,
);

/** @param {Instrument} instrument */
function frame({ name, node }) {
  const section = el("section", `instrument ${name}`, name !== "view" && el("h2", "", name), node);
  section.ariaLabel = name;
  return section;
}

let dismissed = 0;
function dismissDebrief() {
  dismissed = link.debrief?.mission ?? 0;
  if (screen === "debrief") location.assign(`/${location.hash}`);
  arrange();
}

/** Decides what is in front: the instruments, the lobby, the debrief, or a word on why there is none. */
function arrange() {
  const isWatching = screen === "instructor" && link.seat === null;
  const hasDebrief = link.debrief !== null && (screen === "debrief" || link.debrief.mission !== dismissed);
  let front = "";
  if (sheets.debrief && hasDebrief) front = "debrief";
  else if (sheets.lobby && link.place && (!link.flying || screen === "lobby")) front = "lobby";
  else if (screen !== "debrief" && (link.flying || isWatching)) front = "deck";
  if (!link.debrief) dismissed = 0;
  for (const [name, node] of Object.entries({ deck, ...sheets })) if (node) node.hidden = name !== front;

  let word = "";
  if (link.refusal) word = `No entry: ${link.refusal}.`;
  else if (!link.online) word = link.room ? "Link lost. Reconnecting…" : "Connecting…";
  else if (screen === "instructor")
    word = isWatching ? "" : "This page needs the instructor's link, which the server printed.";
  else if (link.seat === null) word = "The instructor's token has no seat.";
  else if (!front) word = screen === "debrief" ? "No mission has ended yet." : "Standing by for a mission.";
  else if (link.room?.phase === "paused" && front === "deck") word = "Paused by the instructor";
  setText(veil, word);
  veil.hidden = !word;
  if (word || front !== "deck") document.exitPointerLock?.();
}

/** @type {(() => void)[]} */
let painters = [];
let [paintUntil, painted] = [0, 0];
link.on("state", arrange);
link.on("mission", () => {
  painters = [];
});
link.on("update", ({ full }) => {
  const mission = link.mission;
  if (full && mission && (link.own || screen === "instructor")) {
    painters = instruments.map((instrument) => instrument.build(mission));
  }
  wake();
});

/** For a few frames, since a canvas learns its size only after it has been laid out. */
function wake() {
  paintUntil = performance.now() + 250;
}

/** @param {number} now */
function paint(now) {
  requestAnimationFrame(paint);
  if (painted > paintUntil || now - painted < PAINT_MS || deck.hidden) return;
  painted = now;
  for (const painter of painters) painter();
}

/** @param {string} text */
function notify(text) {
  setText(toast, text);
  toast.animate([{ opacity: 1 }, { opacity: 1, offset: 0.85 }, { opacity: 0 }], 3000);
}
link.on("notice", notify);
link.on("event", ({ event, command, text }) => event === "refused" && link.own && notify(`${command}: ${text}`));

addEventListener("resize", wake);
addEventListener("click", wake);
addEventListener("hashchange", () => location.reload());
addEventListener("blur", () => link.release());
document.addEventListener("visibilitychange", () => document.hidden && link.release());
requestAnimationFrame(paint);
arrange();
link.connect({
  attributes: [...new Set(instruments.flatMap((instrument) => instrument.attributes))],
  topics: [...new Set(["events", "scores", ...instruments.flatMap((instrument) => instrument.topics)])],
  rate: hasView ? 60 : 30,
});
