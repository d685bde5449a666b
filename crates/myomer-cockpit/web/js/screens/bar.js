// The strip along the top: the other screens, the clock, the score, and sound, keys and leaving.

import { button, el, setAttribute, setText } from "../dom.js";
import { isMuted, toggleSound } from "../sound.js";
import { clock } from "../words.js";
import { keysDialog } from "./keys.js";

const SCREENS = ["cockpit", "view", "coolant", "power", "engineering", "radar", "armour", "warnings"];

/** @param {Link} link @param {string} screen @param {boolean} hasView */
export function bar(link, screen, hasView) {
  const tabs = (screen === "instructor" ? [] : SCREENS).map((name) => {
    const tab = el("a", "", name);
    tab.href = `/${name === "cockpit" ? "" : name}${location.hash}`;
    if (name === screen) tab.ariaCurrent = "page";
    return tab;
  });
  const [time, who, score] = [el("b", "time"), el("bdi", "who"), el("span", "score")];
  const sound = button("", toggleSound);
  const paintSound = () => setText(sound, isMuted() ? "Sound off" : "Sound on");
  addEventListener("soundchange", paintSound);
  paintSound();

  let asked = -Infinity;
  const isAsking = () => performance.now() - asked < 3000;
  const leave = button("Leave", () => {
    if (isAsking()) link.send({ type: "leave" });
    asked = isAsking() ? -Infinity : performance.now();
    paint();
  });
  const fill = () =>
    document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen();
  const full = document.fullscreenEnabled && button("Full", fill);
  const keys = hasView ? keysDialog() : null;

  const paint = () => {
    const own = link.scores[link.mission?.you ?? -1];
    const rivals = link.scores.filter((other) => own && other.points > own.points).length;
    setText(time, link.mission ? clock(link.mission.duration - link.time) : "");
    setText(who, link.own?.name ?? (link.seat ? `Seat ${link.seat}` : link.online ? "Instructor" : ""));
    setText(score, own ? `${Math.round(own.points)} pts · ${own.kills}–${own.deaths} · #${rivals + 1}` : "");
    setText(leave, isAsking() ? "Leave: sure?" : "Leave");
    setAttribute(leave, "aria-pressed", isAsking());
    leave.toggleAttribute("hidden", !link.flying || !hasView);
  };
  link.on("state", paint);
  link.on("update", paint);
  paint();
  const tools = el("div", "tools", who, score, hasView && sound, keys && button("Keys", keys.open), full, leave);
  return el(
    "header",
    "bar",
    el("div", "tabs", el("span", "mark", "Myomer"), el("nav", "", ...tabs)),
    time,
    tools,
    keys?.node,
  );
}
