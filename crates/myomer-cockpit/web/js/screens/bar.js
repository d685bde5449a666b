// The strip along the top: the other screens, the clock, the score, and sound, keys and leaving.

import { anchor, beside, button, confirmButton, el, setText } from "../dom.js";
import { isMuted, toggleSound } from "../sound.js";
import { clock } from "../words.js";
import { chosenMission } from "./course/picker.js";
import { keysDialog } from "./keys.js";
import { watchable } from "./launch.js";

const SCREENS = ["cockpit", "view", "coolant", "power", "engineering", "radar", "armour", "warnings"];

/** @param {Link} link @param {string} screen @param {boolean} hasView */
export function bar(link, screen, hasView) {
  const tabs = (screen === "instructor" ? [] : SCREENS).map((name) => {
    const tab = beside(anchor(name, name));
    tab.dataset.page = name;
    if (name === screen) {
      tab.ariaCurrent = "page";
      tab.removeAttribute("href");
    }
    return tab;
  });
  const [time, who, score] = [el("b", "time"), el("bdi", "who"), el("span", "score")];
  const sound = button("", toggleSound);
  const paintSound = () => setText(sound, isMuted() ? "Sound off" : "Sound on");
  addEventListener("soundchange", paintSound);
  paintSound();

  const leave = confirmButton("Leave", () => link.send({ type: "leave" }));
  const pause = button("Pause", () => link.send({ type: "pause", value: true }));
  const next = button("Next", () => {
    const mechs = watchable(link);
    link.send({ type: "watch", mech: mechs[(mechs.indexOf(link.mission?.you ?? -1) + 1) % mechs.length] ?? null });
  });
  const stop = button("Lobby", () => link.send({ type: "watch", mech: null }));
  const fill = () =>
    document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen();
  const full = document.fullscreenEnabled && button("Full", fill);
  const keys = hasView ? keysDialog(link) : null;

  const paint = () => {
    const own = link.scores[link.mission?.you ?? -1];
    const rivals = link.scores.filter((other) => own && other.points > own.points).length;
    // A lesson waits for the pilot, so its clock does not count down.
    const isLesson = chosenMission(link)?.kind === "lesson";
    setText(time, link.mission ? clock(isLesson ? link.time : link.mission.duration - link.time) : "");
    const name = link.showing ? `${link.flying ? "" : "Watching "}${link.own?.name}` : null;
    setText(who, name ?? (link.seat ? `Seat ${link.seat}` : link.online ? "Instructor" : ""));
    setText(
      score,
      own && !link.progress ? `${Math.round(own.points)} pts · ${own.kills}–${own.deaths} · #${rivals + 1}` : "",
    );
    leave.toggleAttribute("hidden", !link.flying || !hasView);
    pause.toggleAttribute("hidden", !link.place?.may_pause || !hasView);
    for (const key of [next, stop]) key.toggleAttribute("hidden", !link.mission?.watching || !hasView);
  };
  link.on("state", paint);
  link.on("update", paint);
  paint();
  const tools = el(
    "div",
    "tools",
    who,
    score,
    hasView && sound,
    keys && button("Keys", keys.open),
    full,
    next,
    stop,
    pause,
    leave,
  );
  return el(
    "header",
    "bar",
    el("div", "tabs", el("span", "mark", "Myomer"), el("nav", "", ...tabs)),
    time,
    tools,
    keys?.node,
  );
}
