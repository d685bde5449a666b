// The conduction graph: bodies drain into their loops, the loops into the bank, and the tank feeds the flush.

import { el, holdButton, lockable, meter, setAttribute, setText, setTone, surface } from "../dom.js";
import { percent, trendArrow } from "../words.js";
import { valve } from "./part-controls.js";
import { sheetButton } from "./part-sheet.js";
import { drawPipe, lay } from "./pipes.js";
import { coolantState, fate, isolationTag } from "./status.js";

/** More bodies than this are drawn smaller. */
const CROWD = 18;

/** @param {Link} link @param {OpenPart} open @returns {Instrument} */
export function coolant(link, open) {
  const node = el("div", "glass");
  return { name: "coolant", node, attributes: ["*"], topics: ["warnings"], build: () => build(link, node, open) };
}

/** @param {Link} link @param {HTMLElement} node @param {OpenPart} open */
function build(link, node, open) {
  const bodies = link.partsWith("temperature");
  const gauges = new Map(bodies.map((part) => [part.name, gauge(link, part, open)]));
  /** @type {(() => void)[]} */
  const painters = [...gauges.values()].map((one) => one.paint);

  /** The first condenser that a body's heat passes. @param {Part} body */
  const loopOf = (body) => {
    /** @type {Part | undefined} */
    let at = body;
    for (let steps = 0; at && at.kind !== "condenser" && steps < bodies.length; steps++)
      at = gauges.get(at.link ?? "")?.part;
    return at?.kind === "condenser" ? at : undefined;
  };
  const sources = bodies.filter((part) => !["condenser", "heat-bank", "reservoir"].includes(part.kind));
  const rows = [...link.parts("condenser"), undefined].map((loop) => {
    const members = sources.filter((body) => loopOf(body) === loop).map((body) => gauges.get(body.name)?.node);
    const box = loop && gauges.get(loop.name)?.node;
    if (loop && box) painters.push(addValve(link, loop, box));
    return (box || members.length > 0) && el("div", "loop", el("div", "sources", ...members), box);
  });

  const ends = link.parts("heat-bank", "reservoir").map((part) => gauges.get(part.name)?.node);
  const [tank] = link.parts("reservoir");
  const flush = tank && flushButton(link, tank, painters);
  const [pipes, loops] = [surface("pipes"), el("div", "loops", ...rows)];
  const graph = el("div", "graph", pipes.node, loops, el("div", "ends", ...ends, flush));
  graph.classList.toggle("crowded", sources.length > CROWD);
  const hasHeat = ["veteran", "expert"].includes(link.own?.experience ?? "");
  node.replaceChildren(hasHeat ? "" : el("p", "aside", `No heat at ${link.own?.experience} level`), graph);

  /** @type {Map<string, number[][]> | null} */
  let routes = null;
  const layAgain = () => {
    routes = null;
  };
  const sizes = new ResizeObserver(layAgain);
  for (const box of [graph, ...loops.children]) sizes.observe(box);
  loops.onscroll = layAgain;
  return () => {
    for (const paint of painters) paint();
    if (!pipes.begin()) return;
    routes ??= lay(gauges, graph, loops);
    for (const [name, route] of routes) drawPipe(pipes.pen, route, link.number(name, "heat_flow"), link.time);
  };
}

/** @param {Link} link @param {Part} part @param {OpenPart} open */
function gauge(link, part, open) {
  const isTank = part.kind === "reservoir";
  const [value, trend, tag, due] = [el("b", "value"), el("span", "trend"), el("em", "tag"), el("span", "due")];
  const [bar, isolation] = [meter(isTank ? "" : "heat"), isolationTag(link, part)];
  const figures = el("span", "figure", value, trend);
  const reading = el(
    "span",
    "reading",
    el("span", "name", part.title),
    el("span", "tags", isolation.node, tag),
    figures,
  );
  const face = sheetButton(reading, part, open, "face");
  face.append(bar.node, due);
  const node = el("div", `body ${part.kind}`, face);
  node.dataset.part = part.name;
  const paint = () => {
    const [kelvin, fill] = [link.number(part.name, "temperature"), link.number(part.name, "fill")];
    const [state, tone] = coolantState(link, part);
    // Its colour tells of the heat, where the word has to make room.
    const isIsolated = link.read(part.name, "cooling") === false;
    setText(tag, isIsolated && ["hot", "fail"].includes(state) ? "" : state);
    isolation.paint();
    setText(value, isTank ? percent(fill) : `${Math.round(kelvin)} K`);
    setText(trend, isTank ? "" : trendArrow(link.number(part.name, "trend")));
    setText(due, fate(link, part));
    setTone(node, isTank && !state ? "cold" : tone);
    bar.set(isTank ? fill : kelvin / (part.failure_temperature ?? 2000));
  };
  return { part, node, paint };
}

/** @param {Link} link @param {Part} loop @param {HTMLElement} box */
function addValve(link, loop, box) {
  const [control, share] = [valve(link, loop), el("b", "share")];
  box.querySelector(".name")?.append(" ", share);
  box.append(control.node);
  return () => {
    control.paint();
    setText(share, link.number(loop.name, "valve") === 0 ? "shut" : percent(link.number(loop.name, "flow")));
  };
}

/** @param {Link} link @param {Part} tank @param {(() => void)[]} painters */
function flushButton(link, tank, painters) {
  const label = el("span", "", "Flush");
  const node = holdButton(label, (held) => link.hold({ do: "flush" }, "button", held), "flush");
  painters.push(() => {
    const flushing = link.read(tank.name, "flushing") === true;
    setAttribute(node, "aria-pressed", flushing);
    setText(label, flushing ? "Flushing" : link.number(tank.name, "fill") > 0 ? "Flush" : "Empty");
  });
  return lockable(node, link.novice);
}
