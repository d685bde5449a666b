// Charts of the lab's figures. What stood before a change is drawn as an outline.

import { el, svg } from "../dom.js";
import { figure } from "./ui.js";

const [WIDTH, HEIGHT, LEFT, TOP, BOTTOM, RIGHT] = [360, 108, 36, 8, 18, 24];

/** A round step that cuts a span into at most so many. @param {number} span @param {number} most */
function stepFor(span, most) {
  const power = 10 ** Math.floor(Math.log10(span / most));
  return ([1, 2, 5].find((digit) => span / (digit * power) <= most) ?? 10) * power;
}

/**
 * Lines over a grid. `across` turns a number of the bottom axis into a place on the chart.
 * @param {string} meaning @param {string} unit Of the bottom axis.
 * @param {{points: [number, number][], style: string}[]} lines
 */
export function lineChart(meaning, unit, lines) {
  const all = lines.flatMap((line) => line.points);
  const [far, high] = [0, 1].map((axis) => all.reduce((most, point) => Math.max(most, point[axis] ?? 0), 1e-3));
  const [stepX, stepY] = [stepFor(far ?? 1, 5), stepFor(high ?? 1, 4)];
  const top = Math.ceil((high ?? 1) / stepY) * stepY;
  const across = (/** @type {number} */ x) => LEFT + (x / (far ?? 1)) * (WIDTH - LEFT - RIGHT);
  const up = (/** @type {number} */ y) => HEIGHT - BOTTOM - (y / top) * (HEIGHT - BOTTOM - TOP);
  const node = svg("svg", { viewBox: `0 0 ${WIDTH} ${HEIGHT}`, class: "plot", role: "img", "aria-label": meaning });
  for (let y = 0; y <= top * 1.001; y += stepY) {
    node.append(svg("path", { class: "rule", d: `M${LEFT} ${up(y)}H${WIDTH - RIGHT}` }));
    node.append(svg("text", { x: LEFT - 4, y: up(y) + 4, "text-anchor": "end" }, figure(y)));
  }
  for (let x = 0; x <= (far ?? 1); x += stepX)
    node.append(
      svg("text", { x: across(x), y: HEIGHT - 3, "text-anchor": "middle" }, x ? `${figure(x)} ${unit}` : "0"),
    );
  for (const { points, style } of lines) {
    const path = points.map(([x, y]) => `${across(x).toFixed(1)} ${up(y).toFixed(1)}`).join("L");
    if (path && style === "now") node.append(svg("path", { class: "area", d: `M${LEFT} ${up(0)}L${path}V${up(0)}z` }));
    if (path) node.append(svg("path", { class: style, d: `M${path}` }));
  }
  return { node, across };
}

/** Each weapon's damage in a fight, and its sustained damage. @param {Hangar.Output[]} weapons @param {Hangar.Output[]} before */
export function weaponBars(weapons, before) {
  const most = Math.max(1e-9, ...[...weapons, ...before].map((weapon) => weapon.in_a_fight));
  const span = (/** @type {string} */ style, /** @type {number} */ value) => {
    const node = el("i", style);
    node.style.width = `${(100 * value) / most}%`;
    return node;
  };
  const rows = weapons.flatMap(({ name, title, in_a_fight, sustained }) => {
    const old = before.find((weapon) => weapon.name === name);
    const moved = old && figure(old.in_a_fight) !== figure(in_a_fight) && span("before", old.in_a_fight);
    const track = el("span", "track", span("now", in_a_fight), moved);
    return [
      el("span", "name", title),
      track,
      el("b", "", figure(in_a_fight)),
      el("span", "", `(${figure(sustained)})`),
    ];
  });
  return el("div", "weapon-bars", ...rows);
}
