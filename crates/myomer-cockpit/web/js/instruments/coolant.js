// The conduction graph: bodies drain into their loops, the loops into the bank, and the tank feeds the flush.

import { button, el, holdButton, lockable, meter, setAttribute, setText, setTone, surface } from "../dom.js";
import { clamp, heatTone, INK, percent, shortName, trendArrow } from "../words.js";

const VALVE_POSITIONS = [0, 1, 5, 50];
const GAUGES = ["temperature", "trend", "heat_level", "heat_flow", "fill", "cooling", "leaking", "damage"];

/** @param {Link} link @returns {Instrument} */
export function coolant(link) {
  const node = el("div", "glass");
  const attributes = [...GAUGES, "valve", "flow", "flushing"].map((name) => `*/${name}`);
  return { name: "coolant", node, attributes, topics: [], build: () => build(link, node) };
}

/** @param {Link} link @param {HTMLElement} node */
function build(link, node) {
  const bodies = link.parts().filter((part) => link.read(part.name, "temperature") !== undefined);
  const gauges = new Map(bodies.map((part) => [part.name, gauge(link, part)]));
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
    if (loop && box) painters.push(valve(link, loop, box));
    return (box || members.length > 0) && el("div", "loop", el("div", "sources", ...members), box);
  });

  const ends = link.parts("heat-bank", "reservoir").map((part) => gauges.get(part.name)?.node);
  const [tank] = link.parts("reservoir");
  const flush = tank && flushButton(link, tank, painters);
  const pipes = surface("pipes");
  const graph = el("div", "graph", pipes.node, el("div", "loops", ...rows), el("div", "ends", ...ends, flush));
  const hasHeat = ["veteran", "expert"].includes(link.own?.experience ?? "");
  node.replaceChildren(hasHeat ? "" : el("p", "aside", `No heat at ${link.own?.experience} level`), graph);

  /** @type {Map<string, number[][]>} */
  let routes = new Map();
  let [laidFor, scrolled] = ["", 0];
  // The bank stays in sight as the loops scroll, so their pipes move.
  node.onscroll = () => {
    scrolled = node.scrollTop;
  };
  return () => {
    for (const paint of painters) paint();
    if (!pipes.begin()) return;
    const layout = `${pipes.size.width} ${pipes.size.height} ${scrolled}`;
    if (layout !== laidFor) [routes, laidFor] = [lay(gauges, graph), layout];
    for (const [name, route] of routes) drawPipe(pipes.pen, route, link.number(name, "heat_flow"), link.time);
  };
}

/** @param {Link} link @param {Part} part */
function gauge(link, part) {
  const isTank = part.kind === "reservoir";
  const [value, trend, tag, bar] = [
    el("b", "value"),
    el("span", "trend"),
    el("em", "tag"),
    meter(isTank ? "" : "heat"),
  ];
  const name = el("span", "name", isTank ? "Tank" : shortName(part));
  const node = el("div", `body ${part.kind}`, el("div", "reading", name, tag, value, trend), bar.node);
  node.dataset.part = part.name;
  const paint = () => {
    const [kelvin, fill] = [link.number(part.name, "temperature"), link.number(part.name, "fill")];
    const [level, leaking] = [link.read(part.name, "heat_level"), link.read(part.name, "leaking")];
    const isGone = link.number(part.name, "damage") >= 1;
    // A cause comes before the heat that it leads to.
    const states = [
      leaking && "leak",
      link.read(part.name, "cooling") === false && "off",
      isGone && "lost",
      fill < 0.01 && "dry",
      level === "failure" && "fail",
      level === "degraded" && "hot",
      fill < 0.5 && "low",
    ];
    const state = states.find(Boolean) || "";
    setText(tag, state);
    setText(value, isTank ? percent(fill) : `${Math.round(kelvin)} K`);
    setText(trend, isTank ? "" : trendArrow(link.number(part.name, "trend")));
    setTone(
      node,
      leaking || level === "failure" ? "bad" : isGone ? "off" : state ? "warn" : isTank ? "cold" : heatTone(level),
    );
    bar.set(isTank ? fill : kelvin / (part.failure_temperature ?? 2000));
  };
  return { part, node, paint };
}

/** A press on a notch sets the valve, and one elsewhere steps it. @param {Link} link @param {Part} loop @param {HTMLElement} box */
function valve(link, loop, box) {
  const notches = VALVE_POSITIONS.map((position) => el("span", "", String(position)));
  const share = el("b", "share");
  const knob = button(
    el("span", "notches", ...notches),
    ({ target }) => {
      const value = VALVE_POSITIONS[notches.indexOf(/** @type {HTMLElement} */ (target))];
      link.command(
        value === undefined ? { do: "move-valve", on: loop.name } : { do: "set-valve", on: loop.name, value },
      );
    },
    "valve",
  );
  knob.ariaLabel = `Valve of ${shortName(loop)}`;
  knob.append(share);
  box.append(lockable(knob, link.novice));
  return () => {
    const [position, flow] = [link.number(loop.name, "valve"), link.number(loop.name, "flow")];
    for (const [at, notch] of notches.entries()) setAttribute(notch, "aria-current", VALVE_POSITIONS[at] === position);
    setText(share, position === 0 ? "shut" : percent(flow));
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

/**
 * The corners of each pipe, from where the page has put the boxes.
 * @param {Map<string, {part: Part, node: HTMLElement}>} gauges @param {HTMLElement} graph
 */
function lay(gauges, graph) {
  const origin = graph.getBoundingClientRect();
  const gap = Number.parseFloat(getComputedStyle(graph).fontSize) * 0.6;
  /** @type {Map<string, number[][]>} */
  const routes = new Map();
  for (const { part, node } of gauges.values()) {
    const [from, to] = [node, gauges.get(part.link ?? "")?.node].map((box) => box?.getBoundingClientRect());
    if (!from || !to) continue;
    const [y0, y1] = [from.top + from.height / 2, to.top + to.height / 2];
    const isLevel = Math.abs(y0 - y1) < 2;
    // Into the near side of a box that lies to the right; otherwise round the right of both.
    const bend = to.left > from.right ? to.left - gap : Math.max(from.right, to.right) + gap;
    let corners = [
      [from.right, y0],
      [bend, y0],
      [bend, y1],
      [to.left > from.right ? to.left : to.right, y1],
    ];
    if (isLevel && to.right < from.left)
      corners = [
        [from.left, y0],
        [to.right, y1],
      ];
    routes.set(
      part.name,
      corners.map(([x = 0, y = 0]) => [x - origin.left, y - origin.top]),
    );
  }
  return routes;
}

/** Beads run the way that the heat does, and thicken with it. @param {Pen} pen @param {number[][]} route @param {number} flow @param {number} time */
function drawPipe(pen, route, flow, time) {
  pen.beginPath();
  for (const [x = 0, y = 0] of route) pen.lineTo(x, y);
  pen.setLineDash([]);
  [pen.strokeStyle, pen.lineWidth, pen.lineJoin] = ["#16413f", 4, "round"];
  pen.stroke();
  if (Math.abs(flow) < 0.005) return;
  pen.setLineDash([4, 6]);
  pen.lineDashOffset = -Math.sign(flow) * time * 22;
  [pen.strokeStyle, pen.lineWidth] = [flow > 0.5 ? INK.warn : INK.cold, clamp(1 + Math.abs(flow) * 2.5, 1, 3.5)];
  pen.stroke();
}
