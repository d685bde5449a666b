// The wiring at spawn, as three boards: coolant loops, generators and trigger groups.
// A part is moved by dragging it, by a digit while it has the focus, or from the settings that a press opens.

import { button, choice, el, meter } from "../dom.js";
import { capital } from "../words.js";
import { ask } from "./api.js";
import { draggable } from "./drag.js";
import { keyed, redraw } from "./redraw.js";
import { dialog, figure, notify } from "./ui.js";

/** @typedef {import("./editor.js").Editor} Editor */
/** @typedef {{value: Reading, title: string, part?: Hangar.Wired}} Socket */
/**
 * @typedef {object} Board
 * @property {"loop" | "generator" | "group"} set
 * @property {string} title
 * @property {string} hint
 * @property {Socket[]} sockets
 * @property {Hangar.Wired[]} parts
 * @property {(part: Hangar.Wired) => Reading | null} place
 */

/** The triggers that a cockpit has buttons for. */
const GROUPS = [1, 2, 3, 4];

/** @param {Editor} editor */
export function wiring(editor) {
  const node = el("div", "boards");
  /** Repaints the settings of a part, while they are open. @type {((view: Hangar.View) => void) | null} */
  let paintSettings = null;
  const open = (/** @type {Hangar.Wired} */ part) => {
    paintSettings = settings(editor, part);
  };
  editor.onView((view) => {
    redraw(node, ...boards(view).map((board) => drawBoard(editor, view, board, open)));
    paintSettings?.(view);
  });
  return node;
}

/** @param {Editor} editor */
function rewireButton(editor) {
  const rewire = () =>
    editor.run(async ({ id, step, stamp }) => {
      const view = await ask({
        ask: "edit",
        design: id,
        step,
        edit: { set: "sheet", change: { do: "rewire" }, force: false },
      });
      editor.show(view);
      notify(capital((view.stamp !== stamp && view.notes[0]) || "nothing moved."), "good");
    });
  const title = "Put every part on the loop, generator and group that the importer would choose";
  return Object.assign(keyed("rewire", button("Rewire", rewire)), { title });
}

/** @param {Hangar.View} view @returns {Board[]} */
function boards({ parts }) {
  const sockets = (/** @type {string} */ kind) =>
    parts.filter((part) => part.kind === kind).map((part) => ({ value: part.name, title: part.title, part }));
  const groups = [...new Set([...GROUPS, ...parts.flatMap((part) => part.group ?? [])])].sort((a, b) => a - b);
  /** @type {Board[]} */
  const all = [
    {
      set: "loop",
      title: "Coolant loops",
      hint: "Drag a part, or press it. Heat is with all weapons firing.",
      sockets: sockets("condenser"),
      parts: parts.filter((part) => part.kind !== "condenser"),
      place: (part) => part.link,
    },
    {
      set: "generator",
      title: "Generators",
      hint: "",
      sockets: sockets("generator"),
      parts: parts.filter((part) => part.generator !== null),
      place: (part) => part.generator,
    },
    {
      set: "group",
      title: "Trigger groups",
      hint: "Press a weapon to set its gear.",
      sockets: groups.map((value) => ({ value, title: `Group ${value}` })),
      parts: parts.filter((part) => part.group !== null),
      place: (part) => part.group,
    },
  ];
  return all.filter((board) => board.parts.length > 0);
}

/** @param {Editor} editor @param {Hangar.Edit["set"]} set @param {Hangar.Wired} part @param {Reading} to */
const wire = (editor, set, part, to) => editor.edit(/** @type {Hangar.Edit} */ ({ set, part: part.name, to }));

/** @param {Editor} editor @param {Hangar.View} view @param {Board} board @param {(part: Hangar.Wired) => void} open */
function drawBoard(editor, view, board, open) {
  const holders = board.sockets.map((socket) => holder(editor, view, board, socket));
  const loose = el("section", "holder loose", el("header", "", el("h4", "", "On no loop")));
  for (const part of board.parts) {
    const key = keyed(
      `${board.set} ${part.name}`,
      chip(view, board, part, () => open(part)),
    );
    const at = board.sockets.findIndex((socket) => socket.value === board.place(part));
    const move = (/** @type {number} */ to) => {
      const socket = board.sockets[to];
      if (socket && to !== at) wire(editor, board.set, part, socket.value);
    };
    draggable(key, holders, move);
    key.addEventListener("keydown", (event) => !event.ctrlKey && !event.metaKey && move(Number(event.key) - 1));
    (holders[at] ?? loose).append(key);
  }
  const grid = el("div", "holders", ...holders, loose.childElementCount > 1 && loose);
  return el(
    "section",
    `board by-${board.set}`,
    el(
      "header",
      "",
      el("h3", "", board.title),
      el("small", "", board.hint),
      board.set === "loop" && view.sheet && rewireButton(editor),
    ),
    grid,
  );
}

/** @param {Editor} editor @param {Hangar.View} view @param {Board} board @param {Socket} socket */
function holder(editor, view, board, { value, title, part }) {
  const head = el("header", "", el("h4", "name", title));
  if (part && part.name === view.figures.bottleneck) head.append(el("span", "tag", "limit"));
  if (part && board.set === "loop") {
    const valve = choice(
      `Valve of ${title}`,
      part.valve_positions.map((step) => [step, String(step)]),
      (to) => wire(editor, "valve", part, to),
    );
    valve.paint(part.valve ?? undefined);
    for (const key of valve.node.querySelectorAll("button"))
      keyed(`${part.name} ${key.textContent}`, key).title = `Valve ${key.textContent}`;
    head.append(valve.node);
  } else if (part) {
    const taken = board.parts.filter((consumer) => consumer.generator === value).length;
    head.append(el("small", "", `${taken}/${part.taps} taps`));
  }
  return Object.assign(el("section", part?.valve === 0 ? "holder shut" : "holder", head), { ariaLabel: title });
}

/** On a loop, a part shows the most heat that it reaches on the test stand. @param {Hangar.View} view @param {Board} board @param {Hangar.Wired} part @param {() => void} press */
function chip(view, board, part, press) {
  const face = el("span", "reading", el("span", "name", part.title));
  const key = Object.assign(button(face, press, "chip"), { title: part.label ?? part.title });
  const peak = view.figures.bodies.find((body) => body.name === part.name);
  if (board.set === "group" && part.gear !== null) face.append(el("small", "", `gear ${part.gear + 1}`));
  if (board.set !== "loop" || !peak) return key;
  const [[degraded, failed], bar] = [part.limits, meter()];
  key.dataset.tone = peak.overheats_after !== null ? "bad" : peak.kelvin >= degraded ? "warn" : "good";
  if (part.name === view.figures.bottleneck) face.append(el("span", "tag", "limit"));
  if (peak.overheats_after !== null) face.append(el("small", "", `fails at ${Math.round(peak.overheats_after)} s`));
  else face.append(el("span", "value", `${Math.round(peak.kelvin)} K`));
  bar.set(peak.kelvin / failed);
  key.append(bar.node);
  return key;
}

/** Opens every setting of a part, and gives what repaints them. @param {Editor} editor @param {Hangar.Wired} part */
function settings(editor, part) {
  if (!editor.view) return null;
  const own = boards(editor.view).filter((board) => board.parts.some(({ name }) => name === part.name));
  const rows = own.map(({ set, sockets, place }) => {
    const options = sockets.map(({ value, title }) => /** @type {[Reading, string]} */ ([value, title]));
    return { place, ...choice(set, options, (to) => wire(editor, set, part, to)) };
  });
  const gears = Array.from({ length: part.gears }, (_, at) => /** @type {[Reading, string]} */ ([at, String(at + 1)]));
  if (part.gear !== null)
    rows.push({ place: (now) => now.gear, ...choice("gear", gears, (to) => wire(editor, "gear", part, to)) });
  const outcome = el("p", "hint");
  dialog(part.label ?? part.title, "settings", ...rows.map((row) => row.node), outcome);
  /** @param {Hangar.View} view */
  const paint = (view) => {
    const now = view.parts.find(({ name }) => name === part.name);
    for (const row of rows) row.paint((now && row.place(now)) ?? undefined);
    const peak = view.figures.bodies.find(({ name }) => name === part.name);
    outcome.textContent = `It peaks at ${Math.round(peak?.kelvin ?? 0)} K on the test stand. The design rates ${figure(view.rating ?? 0)}.`;
  };
  paint(editor.view);
  return paint;
}
