// The instructor's station: the whole field, the exercise's controls, and faults to inject.

import { button, card, choice, confirmButton, el, setAttribute, setText, surface } from "../dom.js";
import { faultBoard } from "./fault-board.js";
import { drawMap } from "./field-map.js";
import { logLine } from "./log.js";
import { roster } from "./roster.js";
import { settings } from "./setup.js";

const LONGEST_LOG = 200;

/** @param {Link} link @returns {Instrument} */
export function instructor(link) {
  const start = button("Start", () => link.send({ type: "start" }), "primary");
  const restart = confirmButton("Restart", () => link.send({ type: "start" }));
  const pause = button("", () => link.send({ type: "pause", value: link.room?.phase !== "paused" }));
  const end = confirmButton("End", () => link.send({ type: "end" }));
  const [map, faults, log, timing] = [surface("map"), el("div", "faults"), el("ul", "log"), el("p", "aside")];
  const mechs = el("div");
  const fault = el("p", "explain lost");
  const node = el(
    "div",
    "station",
    card(
      "exercise",
      "exercise",
      el("div", "keys", start, restart, pause, end),
      fault,
      settings(link),
      roster(link),
      timing,
    ),
    card("field", "field", map.node),
    card("events", "events", log),
    card("inject", "inject", mechs, faults),
  );

  link.on("state", () => {
    const phase = link.room?.phase ?? "lobby";
    [start.hidden, restart.hidden] = [phase !== "lobby", phase === "lobby"];
    setText(fault, link.room?.recording_fault ? `The recording is not whole: ${link.room.recording_fault}` : "");
    setText(pause, phase === "paused" ? "Resume" : "Pause");
    setAttribute(pause, "aria-pressed", phase === "paused");
    pause.disabled = end.disabled = phase === "lobby";
    if (phase !== "lobby") return;
    mechs.replaceChildren(el("p", "aside", "No mission is under way"));
    faults.replaceChildren();
  });
  /** @type {Map<number, HTMLElement>} */
  const shown = new Map();
  link.on("mission", () => {
    shown.clear();
    log.replaceChildren();
  });
  link.on("log", (lines) => {
    for (const line of lines) {
      const [item, known] = [logLine(line, link.mission?.mechs[line.mech]?.name), shown.get(line.id)];
      if (known?.querySelector("[open]")) item.querySelector("details")?.toggleAttribute("open");
      if (known) known.replaceWith(item);
      else log.prepend(item);
      shown.set(line.id, item);
    }
    for (const [id, item] of [...shown].slice(0, -LONGEST_LOG)) if (shown.delete(id)) item.remove();
  });

  /** The board is built again when a mech joins or the link comes back, and must stay on the same pilot. */
  let chosenName = "";
  /** @param {Mission} mission */
  const build = (mission) => {
    let [chosen, paintFaults] = [0, () => {}];
    const tabs = choice(
      "",
      mission.mechs.map((mech) => [mech.id, mech.name]),
      (id) => pick(Number(id)),
    );
    /** @param {number} id */
    const pick = (id) => {
      const mech = mission.mechs[id];
      if (mech) [chosen, chosenName, paintFaults] = [id, mech.name, faultBoard(link, mech, faults)];
      tabs.paint(id);
    };
    mechs.replaceChildren(tabs.node);
    const scrolled = faults.scrollTop;
    pick(mission.mechs.find(({ name }) => name === chosenName)?.id ?? 0);
    faults.scrollTop = scrolled;
    return () => {
      paintFaults();
      setText(timing, `${link.timing?.late} of ${link.timing?.ticks} ticks late`);
      if (map.begin()) drawMap(map.pen, map.size, mission, link, chosen);
    };
  };
  return {
    name: "instructor",
    node,
    attributes: ["*/*/damage", "*/*/temperature", "*/mech/ambient", "*/mech/immersion"],
    topics: ["scene", "timing", "log"],
    build,
  };
}
