// The weapons' pips, in rows under the reticle. Each has its weapon's name, if there is room for all the names.

import { font, INK } from "../../words.js";
import { mix } from "../vectors.js";

const NAME_SIZE = 0.7;

/** @param {View.Hud} hud @param {number} top Where their room begins. It ends at the foot of the view. */
export function drawPips(hud, top) {
  const { pen, unit, link, scene } = hud;
  const [text, radius, room] = [hud.textHeight(NAME_SIZE), Math.max(7, unit * 0.62), hud.right * 1.6];
  pen.font = font(text);
  const titles = scene.pips.map((pip) => link.title(pip.weapon));
  const bare = radius * 2 + 8;
  let widths = titles.map((title) => Math.max(bare, Math.min(text * 9, pen.measureText(title).width) + text * 0.9));
  const areNamed = wrap(widths, room).length * (bare + text * 1.2) <= hud.bottom - top;
  if (!areNamed) widths = titles.map(() => bare);
  const pitch = areNamed ? bare + text * 1.2 : bare;
  for (const [line, row] of wrap(widths, room).entries()) {
    let left = -row.reduce((sum, at) => sum + (widths[at] ?? 0), 0) / 2;
    for (const at of row) {
      const [pip, width = 0] = [scene.pips[at], widths[at]];
      const [x, y] = [left + width / 2, top + radius + line * pitch];
      if (pip) drawPip(hud, pip, x, y, radius);
      if (areNamed)
        hud.write(titles[at] ?? "", x, y + radius + 6 + text * 0.55, INK.text, NAME_SIZE, "center", text * 9);
      left += width;
    }
  }
}

/** The fewest rows that fit, about equally full. @param {number[]} widths @param {number} room */
function wrap(widths, room) {
  const total = widths.reduce((sum, width) => sum + width, 0);
  const each = total / Math.ceil(total / room);
  /** @type {number[][]} */
  const rows = [];
  let along = 0;
  for (const [at, width] of widths.entries()) {
    const line = Math.floor((along + width / 2) / each);
    rows[line] = [...(rows[line] ?? []), at];
    along += width;
  }
  return rows.filter(Boolean);
}

/** A pip fills as its weapon loads, and has a bar under it while its weapon is in range. @param {View.Hud} hud @param {Pip} pip @param {number} x @param {number} y @param {number} radius */
function drawPip(hud, { weapon, color, ready, in_range }, x, y, radius) {
  const { pen, link } = hud;
  const ink = `color(srgb ${mix(color, [1, 1, 1], 0.4).join(" ")})`;
  const isOut = ["jammed", "empty", "unavailable"].includes(String(link.read(weapon, "state")));
  hud.claim(new DOMRect(x - radius, y - radius, radius * 2, radius * 2));
  pen.beginPath();
  pen.arc(x, y, radius, 0, 2 * Math.PI);
  pen.fillStyle = ready ? ink : INK.shadow;
  pen.fill();
  const charge = new Path2D();
  charge.arc(x, y, radius, -Math.PI / 2, (isOut ? 0 : link.number(weapon, "dial")) * 2 * Math.PI - Math.PI / 2);
  hud.line(charge, ink);
  [pen.font, pen.textAlign, pen.textBaseline] = [font(Math.max(10, radius * 1.3)), "center", "middle"];
  pen.fillStyle = ready ? "#021210" : isOut ? INK.bad : INK.text;
  pen.fillText(isOut ? "×" : String(link.read(weapon, "group") ?? ""), x, y + radius * 0.12);
  if (in_range) hud.line(`M${x - radius} ${y + radius + 3.5}h${radius * 2}`, ink, 2.5);
  if (!isOut && link.number(weapon, "margin") < 0) hud.write("!", x + radius + 1.5, y, INK.warn, 1, "left");
}
