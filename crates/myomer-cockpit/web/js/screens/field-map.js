// The instructor's map.

import { drawChart } from "../view/land/chart.js";
import { font, INK, RADIANS } from "../words.js";

/** North is up, and it closes in on the mechs. @param {Pen} pen @param {{width: number, height: number}} size @param {Mission} mission @param {Link} link @param {number} chosen */
export function drawMap(pen, { width, height }, { ground, mechs }, { markers, scores }, chosen) {
  const side = ground.size ?? 0;
  /** The middle of the mechs along one axis, and the metres that they span. @param {number[]} places */
  const extent = (places) => ({
    middle: (Math.max(...places) + Math.min(...places)) / 2,
    span: (Math.max(...places) - Math.min(...places)) * 1.5 + 250,
  });
  const [east, north] = [extent(markers.map(({ x }) => x)), extent(markers.map(({ y }) => y))];
  const scale = Math.min(width / east.span, height / north.span);
  [pen.strokeStyle, pen.font] = [INK.dim, font(12)];
  pen.save();
  pen.translate(width / 2 - east.middle * scale, height / 2 + north.middle * scale);
  pen.textAlign = "center";
  drawChart(pen, ground, scale);
  pen.strokeRect((-side * scale) / 2, (-side * scale) / 2, side * scale, side * scale);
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
  pen.fillStyle = INK.text;
  pen.fillRect(10, height - 10, 100 * scale, 2);
  pen.fillText("100 m", 10, height - 16);
}
