// Puts together the screen that the address names. Screens simulate nothing: they show what the link holds.

import { isSite, pageAddress, currentPage as screen } from "./addresses.js";
import { deck } from "./deck.js";
import { anchor, button, el, setText } from "./dom.js";
import { keepAwake } from "./input/awake.js";
import { pressWithAnyFinger } from "./input/fingers.js";
import { Link } from "./link.js";
import { bar } from "./screens/bar.js";
import { coach } from "./screens/course/coach.js";
import { keepResults } from "./screens/course/outcome.js";
import { debrief } from "./screens/debrief.js";
import { lobby } from "./screens/lobby.js";

const given = new URLSearchParams(location.hash.slice(1));
const link = new Link({
  token: given.get("token") ?? undefined,
  seat: given.has("seat") ? Number(given.get("seat")) : undefined,
});
keepResults(link);
const hasView = screen === "cockpit" || screen === "view";
const instruments = deck(link, screen);
const fronts = {
  deck: instruments.node,
  lobby: hasView || screen === "lobby" ? lobby(link) : null,
  debrief: hasView || screen === "debrief" || screen === "instructor" ? debrief(link, dismissDebrief) : null,
};
const instruction = coach(link);
const [word, toast] = [el("p"), el("div", "toast")];
const ready = button("", () => link.send({ type: "ready", value: !link.place?.ready }), "primary");
const standby = el("div", "keys", ready, !isSite && anchor("Lobby", "cockpit", "button"));
const resume = button("Resume", () => link.send({ type: "pause", value: false }), "primary");
const resuming = el("div", "keys", resume);
const veil = el("div", "veil", el("div", "", word, standby, resuming));
word.role = toast.role = "status";
document.title = screen === "cockpit" ? "Myomer" : `Myomer ${screen}`;
document.documentElement.dataset.screen = screen;
document.body.append(
  bar(link, screen, hasView),
  instruction,
  ...Object.values(fronts).flatMap((node) => node ?? []),
  veil,
  toast,
);

function dismissDebrief() {
  link.send({ type: "dismiss" });
  isLeavingDebrief = screen === "debrief";
}
let [isLeavingDebrief, wasInLobby] = [false, false];

/** Decides what is in front: the instruments, the lobby, the debrief, or a word on why there is none. */
function arrange() {
  const [room, seat] = [link.room, link.place];
  const isDebriefDue = seat ? seat.debrief_due : room?.instructor_debrief_due;
  const hasLaunched = screen === "lobby" && wasInLobby && link.showing;
  if (hasLaunched || (isLeavingDebrief && !isDebriefDue)) location.assign(pageAddress(seat ? "cockpit" : "instructor"));
  if (room) wasInLobby = !link.showing;

  let front = "";
  if (fronts.debrief && link.debrief && (screen === "debrief" || isDebriefDue)) front = "debrief";
  else if (fronts.lobby && seat && (!link.showing || screen === "lobby")) front = "lobby";
  else if (screen === "instructor" ? link.seat === null : screen !== "debrief" && link.showing) front = "deck";
  for (const [name, node] of Object.entries(fronts)) if (node) node.hidden = name !== front;

  instruction.hidden = front !== "deck" || !link.progress || screen === "instructor";
  resuming.hidden = !link.online || room?.phase !== "paused" || !seat?.may_pause;

  const text = explain(front);
  setText(word, text);
  veil.hidden = !text;
  veil.classList.toggle("offline", !link.online);
  standby.hidden = !link.online || !seat || front !== "" || screen === "instructor";
  ready.hidden = !seat?.joined || room?.phase !== "lobby";
  setText(ready, seat?.ready ? "Not ready" : "Ready");
  if (text || front !== "deck") document.exitPointerLock?.();
}

/** @param {string} front */
function explain(front) {
  if (link.refusal) return `No entry: ${link.refusal}.`;
  if (!link.online) return link.room ? "Link lost. Reconnecting…" : "Connecting…";
  if (screen === "instructor" && isSite) return "The instructor's station needs the Myomer program.";
  if (screen === "instructor") return front ? "" : "This page needs the instructor's link, which the server printed.";
  if (link.seat === null && front !== "debrief") return "The instructor's token has no seat.";
  if (!front) return screen === "debrief" ? "No mission has ended yet." : "Standing by for a mission.";
  if (link.room?.phase !== "paused" || front !== "deck") return "";
  return isSite || link.place?.may_pause ? "Paused" : "Paused by the instructor";
}

/** @param {string} text */
function notify(text) {
  setText(toast, text);
  toast.animate([{ opacity: 1 }, { opacity: 1, offset: 0.85 }, { opacity: 0 }], 2000 + 40 * text.length);
}

/** @type {string | null} */
let recordingFault = null;
link.on("state", () => {
  arrange();
  const fault = link.room ? link.room.recording_fault : recordingFault;
  if (fault && fault !== recordingFault && link.mission && hasView) notify(`The recording is not whole: ${fault}`);
  recordingFault = fault;
});
link.on("update", ({ progress }) => progress && instruction.hidden && arrange());
link.on("notice", notify);

addEventListener("hashchange", () => location.reload());
addEventListener("blur", () => link.release());
document.addEventListener("visibilitychange", () => document.hidden && link.release());
keepAwake();
pressWithAnyFinger();
arrange();
link.connect(instruments.subscription);
