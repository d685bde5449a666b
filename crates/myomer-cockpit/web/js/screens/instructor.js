// The instructor's station: the whole field, the exercise's controls, and faults to inject.

import { button, el, meter, setAttribute, setText, setTone, surface } from "../dom.js";
import { clock, damageTone, font, INK, percent, RADIANS, spaced } from "../words.js";
import { choice, roster, settings } from "./setup.js";

const UNREMARKABLE = ["fired", "beam", "hit", "explosion", "terrain-hit", "flush-ended", "degraded"];
const LONGEST_LOG = 60;

/** @param {Link} link @returns {Instrument} */
export function instructor(link) {
  const start = button("", () => link.send({ type: "start" }), "primary");
  const pause = button("", () => link.send({ type: "pause", value: link.room?.phase !== "paused" }));
  const end = button("End", () => link.send({ type: "end" }));
  const [map, faults, log, timing] = [surface("map"), el("div", "faults"), el("ul", "log"), el("p", "aside")];
  const mechs = el("div");
  /** @param {string} title @param {...HTMLElement} content */
  const card = (title, ...content) =>
    el("section", `instrument ${title}`, el("h2", "", title), el("div", "glass", ...content));
  const node = el(
    "div",
    "station",
    card("exercise", el("div", "keys", start, pause, end), settings(link), roster(link), timing),
    card("field", map.node),
    card("events", log),
    card("inject", mechs, faults),
  );

  link.on("state", () => {
    const phase = link.room?.phase ?? "lobby";
    setText(start, phase === "lobby" ? "Start" : "Restart");
    setText(pause, phase === "paused" ? "Resume" : "Pause");
    setAttribute(pause, "aria-pressed", phase === "paused");
    pause.disabled = end.disabled = phase === "lobby";
    if (phase !== "lobby") return;
    mechs.replaceChildren(el("p", "aside", "No mission is under way"));
    faults.replaceChildren();
  });
  link.on("event", ({ time, mech, event, subsystem, zone, by }) => {
    if (UNREMARKABLE.includes(event)) return;
    const what = [subsystem ?? zone, spaced(event), by && `by ${by}`].filter(Boolean).join(" ");
    log.prepend(el("li", "", el("b", "", clock(time)), " ", el("bdi", "", mech), `: ${what}`));
    log.children[LONGEST_LOG]?.remove();
  });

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
      if (mech) [chosen, paintFaults] = [id, faultBoard(link, mech, faults)];
      tabs.paint(id);
    };
    mechs.replaceChildren(tabs.node);
    log.replaceChildren();
    pick(0);
    return () => {
      paintFaults();
      setText(timing, `${link.timing?.late} of ${link.timing?.ticks} ticks late`);
      if (map.begin()) drawMap(map.pen, map.size, mission, link, chosen);
    };
  };
  return {
    name: "instructor",
    node,
    attributes: ["*/*/damage", "*/*/temperature"],
    topics: ["scene", "timing"],
    build,
  };
}

/** @param {Link} link @param {MechInfo} mech @param {HTMLElement} board */
function faultBoard(link, mech, board) {
  /** @param {string} label @param {Command} command */
  const inject = (label, command) =>
    button(label, () => {
      link.send({ ...command, for: mech.id });
      if (link.room?.phase === "paused") link.emit("notice", "This takes effect when the mission resumes");
    });
  const rows = (mech.parts ?? []).map((part) => {
    const [on, path] = [part.name, `${mech.name}/${part.name}`];
    const isBody = link.read(path, "temperature") !== undefined;
    const [value, bar] = [el("b", "value"), meter()];
    const heat = inject("Heat", { do: "add-heat", on, amount: 10 });
    heat.disabled = mech.experience === "novice" || mech.experience === "standard";
    const node = el(
      "div",
      "fault",
      el("div", "body", el("div", "reading", el("span", "name", on), value), bar.node),
      part.kind === "generator" && inject("Short", { do: "short", on }),
      isBody && heat,
      inject("Hit", { do: "hit", on, type: "ballistic", amount: Math.max(1, (part.armor ?? 0) / 4) }),
      inject("Fail", { do: "fail", on }),
    );
    node.dataset.part = on;
    const paint = () => {
      const damage = link.number(path, "damage");
      setTone(node, damageTone(damage));
      setText(
        value,
        `${isBody ? `${Math.round(link.number(path, "temperature"))} K · ` : ""}${damage >= 1 ? "lost" : percent(1 - damage)}`,
      );
      bar.set(1 - damage);
    };
    return { node, paint };
  });
  const about = el("span", "about", el("bdi", "", mech.design), ` · ${mech.experience}`);
  board.replaceChildren(
    el("div", "fault", about, inject("Reset mech", { do: "reset" })),
    ...rows.map((row) => row.node),
  );
  return () => {
    for (const row of rows) row.paint();
  };
}

/** North is up, and it closes in on the mechs. @param {Pen} pen @param {{width: number, height: number}} size @param {Mission} mission @param {Link} link @param {number} chosen */
function drawMap(pen, { width, height }, { ground, mechs }, { markers, scores }, chosen) {
  const side = ground.size ?? 0;
  /** The middle of the mechs along one axis, and the metres that they span. @param {number[]} places */
  const extent = (places) => ({
    middle: (Math.max(...places) + Math.min(...places)) / 2,
    span: (Math.max(...places) - Math.min(...places)) * 1.5 + 250,
  });
  const [east, north] = [extent(markers.map(({ x }) => x)), extent(markers.map(({ y }) => y))];
  const scale = Math.min(width / east.span, height / north.span);
  [pen.strokeStyle, pen.fillStyle, pen.font] = [INK.dim, INK.dim, font(12)];
  pen.fillRect(10, height - 10, 100 * scale, 2);
  pen.fillText("100 m", 10, height - 16);
  pen.save();
  pen.translate(width / 2 - east.middle * scale, height / 2 + north.middle * scale);
  [pen.fillStyle, pen.textAlign] = ["#25594f", "center"];
  pen.strokeRect((-side * scale) / 2, (-side * scale) / 2, side * scale, side * scale);
  for (const { x, y, radius } of ground.obstacles) {
    pen.beginPath();
    pen.arc(x * scale, -y * scale, Math.max(1.5, radius * scale), 0, 2 * Math.PI);
    pen.fill();
  }
  for (const [id, { x, y, heading, alive }] of markers.entries()) {
    pen.save();
    pen.translate(x * scale, -y * scale);
    pen.fillStyle = pen.strokeStyle = mechs[id]?.seat ? INK.cold : INK.warn;
    pen.fillText(`${mechs[id]?.name} · ${Math.round(scores[id]?.points ?? 0)}`, 0, 24, 160);
    if (id === chosen) pen.strokeRect(-11, -11, 22, 22);
    pen.rotate(heading * RADIANS);
    if (alive) pen.fill(new Path2D("M0-8l6 14-6-3-6 3z"));
    else pen.stroke(new Path2D("M-5-5l10 10M5-5l-10 10"));
    pen.restore();
  }
  pen.restore();
}
