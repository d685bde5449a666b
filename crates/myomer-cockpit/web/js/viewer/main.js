// The viewer: a fight from the hangar, a mission from its debrief, or a recording from a file.

import { deck } from "../deck.js";
import { button, card, el, setText } from "../dom.js";
import { about, ask, play, playMission } from "../hangar/api.js";
import { acceptDrops } from "../hangar/drop.js";
import { tabs } from "../hangar/tabs.js";
import { complain, dialog, fileButton, hush, notify, reason } from "../hangar/ui.js";
import { Link } from "../link.js";
import { isMuted, toggleSound } from "../sound.js";
import { outsideButton } from "../view/outside.js";
import { Feed } from "./feed.js";
import { playback } from "./playback.js";
import { outcome, scores } from "./result.js";
import { Stored } from "./stored.js";

const [title, tools] = [el("bdi", "showing name"), el("div", "tools", fileButton("Open a recording", false, take))];
document.body.append(el("header", "bar", tabs(), title, tools));
acceptDrops("Drop a recording", take);
addEventListener("hashchange", () => location.reload());

/** The hangar holds what is open, so a fresh page shows it. @param {File[]} files */
function take([file]) {
  if (!file) return;
  notify(`Reading ${file.name}…`, "cold");
  play(file).then(() => location.reload(), complain);
}

/** @param {string} mission */
async function fromDebrief(mission) {
  notify("Reading the mission's recording…", "cold");
  const overview = await playMission(Number(mission));
  history.replaceState(null, "", location.pathname + location.hash);
  return overview;
}

/** @param {Hangar.Overview} overview */
function present(overview) {
  setText(title, overview.title);
  if (!overview.is_complete) notify("The recording was cut short. It plays up to its last whole second.");
  if (overview.why_stored !== null) {
    const stored = new Stored(overview);
    return document.body.append(stored.node, playback(overview, stored));
  }
  const link = new Link({});
  const instruments = deck(link, "cockpit");
  const sound = button("", toggleSound);
  const paintSound = () => setText(sound, isMuted() ? "Sound off" : "Sound on");
  addEventListener("soundchange", paintSound);
  paintSound();
  const showScores = () => dialog(outcome(overview), "scores", scores(overview));
  title.after(el("bdi", "winner name", outcome(overview)));
  tools.prepend(outsideButton(), button("Scores", showScores), sound);
  document.body.append(instruments.node, playback(overview, new Feed(link, instruments.subscription, overview)));
}

/** @param {string} text */
function invite(text) {
  const how = el(
    "p",
    "hint",
    "Drop a recording here. Or duel two designs in the hangar, and watch one of their fights.",
  );
  const content = [el("p", "", text), fileButton("Open a recording", false, take), how];
  document.body.append(el("main", "invite", card("Viewer", "", ...content)));
}

try {
  await about();
  const mission = new URLSearchParams(location.search).get("mission");
  const overview = await (mission ? fromDebrief(mission).finally(hush) : ask({ ask: "overview" }));
  if (overview) present(overview);
  else invite("No recording is open.");
} catch (error) {
  history.replaceState(null, "", location.pathname + location.hash);
  invite(reason(error));
}
