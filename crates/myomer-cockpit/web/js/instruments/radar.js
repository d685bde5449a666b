// The radar, with the legs' heading up. Enemies are diamonds and friends rings; one in sight is filled.

import { button, el, setText, surface } from "../dom.js";
import { locate, MARKER_INKS } from "../view/hud/marks.js";
import { drawChart } from "../view/land/chart.js";
import { font, INK, RADIANS } from "../words.js";

const RANGES = [500, 1000, 2000];

/** @param {Link} link @returns {Instrument} */
export function radar(link) {
  const scope = surface("scope");
  /** A place in RANGES, or past its end to follow the nearest enemy. */
  let choice = RANGES.length;
  const scale = button("", () => (choice = (choice + 1) % (RANGES.length + 1)), "scale");
  const node = el("div", "glass", scope.node, scale);
  let fitted = 2000;

  /** @param {Mission} mission */
  const build = (mission) => () => {
    if (!link.scene || !scope.begin()) return;
    const nearest = (link.scene.contacts.find((contact) => contact.enemy) ?? locate(link.scene)[0])?.distance ?? 2000;
    // It widens at once but narrows late, so that it does not flap.
    if (nearest > fitted * 0.95 || nearest < fitted * 0.35)
      fitted = RANGES.find((range) => nearest < range * 0.9) ?? 2000;
    const range = RANGES[choice] ?? fitted;
    setText(scale, `${range} m${choice === RANGES.length ? " auto" : ""}`);
    draw(scope.pen, scope.size, mission, link.scene, range, link.time);
  };
  return { name: "radar", node, attributes: [], topics: ["scene"], build };
}

/**
 * @param {Pen} pen @param {{width: number, height: number}} size @param {Mission} mission
 * @param {Scene} scene @param {number} range @param {number} time
 */
function draw(pen, { width, height }, mission, scene, range, time) {
  const { own, contacts } = scene;
  const unit = Math.min(15, Math.max(9, Math.min(width, height) / 24));
  const radius = Math.max(10, Math.min(width, height) / 2 - unit * 1.5);
  const scale = radius / range;
  /** A bearing as an angle on the canvas. @param {number} bearing */
  const angleOf = (bearing) => (bearing - own.heading - 90) * RADIANS;
  /** @param {number} x @param {number} y @param {number} size */
  const circle = (x, y, size) => {
    pen.beginPath();
    pen.arc(x, y, size, 0, 2 * Math.PI);
  };
  pen.translate(width / 2, height / 2);
  [pen.font, pen.textAlign, pen.textBaseline] = [font(unit), "center", "middle"];

  pen.save();
  circle(0, 0, radius);
  pen.fillStyle = "#07201e";
  pen.fill();
  pen.clip();
  pen.save();
  pen.rotate(-own.heading * RADIANS);
  pen.translate(-own.x * scale, own.y * scale);
  drawChart(pen, mission.ground, scale);
  const side = (mission.ground.size ?? 0) * scale;
  pen.setLineDash([4, 4]);
  pen.strokeStyle = "#ffc24788";
  pen.strokeRect(-side / 2, -side / 2, side, side);
  pen.restore();
  if (own.radar_range > 0 && pen.createConicGradient) {
    const sweep = pen.createConicGradient(time * 2, 0, 0);
    sweep.addColorStop(0.75, "#6ff5c800");
    sweep.addColorStop(1, "#6ff5c833");
    pen.fillStyle = sweep;
    circle(0, 0, Math.min(radius, own.radar_range * scale));
    pen.fill();
  }
  pen.beginPath();
  pen.moveTo(0, 0);
  pen.arc(0, 0, radius, angleOf(own.aim_bearing - 30), angleOf(own.aim_bearing + 30));
  pen.fillStyle = "#6cc7ff22";
  pen.fill();
  pen.restore();

  pen.lineWidth = 1;
  for (const share of [0.25, 0.5, 0.75, 1]) {
    pen.strokeStyle = share === 1 ? INK.dim : "#3f7d7255";
    circle(0, 0, radius * share);
    pen.stroke();
  }
  for (let bearing = 0; bearing < 360; bearing += 10) {
    const [x, y] = [Math.cos(angleOf(bearing)), Math.sin(angleOf(bearing))];
    pen.fillStyle = bearing === 0 ? INK.good : INK.dim;
    if (bearing % 90 === 0)
      pen.fillText("NESW".charAt(bearing / 90), x * (radius + unit * 0.8), y * (radius + unit * 0.8));
    else pen.fillRect(x * (radius + 4) - 1, y * (radius + 4) - 1, 2, 2);
  }
  pen.fillStyle = INK.good;
  pen.fill(
    new Path2D(
      `M0 ${-unit * 0.6}l${unit * 0.45} ${unit}l${-unit * 0.45} ${-unit * 0.25}l${-unit * 0.45} ${unit * 0.25}z`,
    ),
  );

  // A marker beyond the scope's range stays on its rim.
  for (const marker of locate(scene)) {
    const [out, angle] = [Math.min(marker.distance * scale, radius), angleOf(marker.bearing)];
    const [x, y] = [Math.cos(angle) * out, Math.sin(angle) * out];
    pen.fillStyle = pen.strokeStyle = MARKER_INKS[marker.kind];
    pen.lineWidth = 1.6;
    circle(x, y, Math.max(unit * 0.75, out < radius ? marker.radius * scale : 0));
    pen.stroke();
    if (marker.radius > 0) pen.fillText("▼", x, y);
    if (marker.radius > 0 && radius > 70) pen.fillText(marker.label, x * 0.9, y + unit * (y > 0 ? -1.6 : 1.6), radius);
  }

  for (const contact of contacts) {
    const [out, angle, size] = [Math.min(contact.distance * scale, radius), angleOf(contact.bearing), unit * 0.5];
    const [x, y] = [Math.cos(angle) * out, Math.sin(angle) * out];
    pen.fillStyle = pen.strokeStyle = contact.enemy ? INK.bad : INK.cold;
    pen.lineWidth = 1.6;
    const blip = new Path2D(
      contact.enemy ? `M${x} ${y - size}l${size} ${size}l${-size} ${size}l${-size} ${-size}z` : "",
    );
    if (!contact.enemy) blip.arc(x, y, size * 0.8, 0, 2 * Math.PI);
    pen.stroke(blip);
    if (contact.seen) pen.fill(blip);
    if (contact.id === own.target) pen.strokeRect(x - size * 1.6, y - size * 1.6, size * 3.2, size * 3.2);
    const labelY = y + unit * (y < 0 === out < radius * 0.8 ? -1.5 : 1.6);
    const metres = `${Math.round(contact.distance)} m`;
    if (radius > 180) pen.fillText(`${mission.mechs[contact.id]?.name} · ${metres}`, x, labelY, radius * 0.6);
    else if (contact.id === own.ranged) pen.fillText(metres, x, labelY);
  }

  const reach = Math.max(
    0,
    ...(mission.mechs[mission.you ?? -1]?.parts ?? []).map((part) => (part.kind === "sensor" && part.range) || 0),
  );
  if (own.radar_range < reach * 0.99 || reach === 0) {
    pen.fillStyle = own.radar_range > 0 ? INK.warn : INK.bad;
    pen.fillText(own.radar_range > 0 ? `WEAK: ${Math.round(own.radar_range)} m` : "RADAR OUT", 0, radius * 0.6);
  }
}
