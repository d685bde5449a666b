// The HUD's fixed parts: reticle, speed, heat, the worst warning, the heading tape, modes and devices.

import { deviceKey } from "../../input/names.js";
import { countdown } from "../../instruments/status.js";
import { SEVERITIES } from "../../instruments/warnings.js";
import { clamp, INK, percent, spaced, turnBetween } from "../../words.js";
import { drawContacts, drawMarkers, locate, MARKER_INKS } from "./marks.js";
import { drawMonitor } from "./monitor.js";
import { drawPips } from "./pips.js";

/** Within this many degrees the HUD bends shots towards an enemy in sight. */
const CONVERGENCE = 3;
/** @type {Record<string, string>} */
const DEVICE_INKS = { running: INK.warn, off: INK.good, spent: INK.dim, unavailable: INK.bad };

/** Returns where the monitor wants a mech's picture, if it does. @param {View.Hud} hud @param {View.Land["heights"]} heights @param {number} zoom @param {boolean} hasPicture */
export function drawDisplay(hud, heights, zoom, hasPicture) {
  const { own } = hud.scene;
  if (!own.alive) {
    hud.write("MECH DESTROYED", 0, -hud.unit, INK.bad, 2.6);
    if (own.respawn_in !== null) hud.write(`New mech in ${Math.ceil(own.respawn_in)}`, 0, hud.unit * 2, INK.text, 1.2);
    return undefined;
  }
  if (own.hud === "dark") {
    hud.write("HUD OFFLINE", 0, -hud.bottom * 0.8, INK.warn);
    return undefined;
  }
  if (own.hud === "flickering") hud.pen.globalAlpha = 0.35 + Math.random() * 0.5;
  const foot = Math.min(hud.unit * 4, hud.bottom * 0.2);
  drawReticle(hud);
  drawGauges(hud, foot);
  drawWarning(hud, foot + hud.unit * 2.8);
  drawPips(hud, foot + hud.unit * 3.8);
  drawTape(hud);
  drawModes(hud, zoom);
  drawDevices(hud);
  const monitor = hasPicture ? drawMonitor(hud) : undefined;
  drawContacts(hud);
  drawMarkers(hud, heights);
  hud.pen.globalAlpha = 1;
  return monitor;
}

/** @param {View.Hud} hud */
function drawReticle(hud) {
  const { own, contacts } = hud.scene;
  const isOn = (/** @type {Contact} */ contact) =>
    [turnBetween(own.aim_bearing, contact.bearing), contact.elevation - own.aim_elevation].every(
      (off) => Math.abs(off) <= CONVERGENCE,
    );
  const [u, marked] = [hud.unit, contacts.some((contact) => contact.enemy && contact.seen && isOn(contact))];
  const path = new Path2D(
    `M${-u * 4.4} 0h${u * 1.4}M${u * 3} 0h${u * 1.4}M${-u} 0h${u * 0.6}M${u * 0.4} 0h${u * 0.6}M0 ${u * 0.4}v${u * 0.6}`,
  );
  for (const side of [0, Math.PI]) {
    const arc = new Path2D();
    // On target, the two arcs close into a ring.
    arc.arc(0, 0, u * 2.6, side - (marked ? 1.45 : 0.6), side + (marked ? 1.45 : 0.6));
    path.addPath(arc);
  }
  hud.line(path, marked ? INK.warn : INK.good);
}

/** Speed on the left and heat on the right, as far above the middle as their `foot` is below it. @param {View.Hud} hud @param {number} foot */
function drawGauges(hud, foot) {
  const { unit: u, link } = hud;
  const [out, height] = [Math.min(u * 15, hud.right * 0.66), foot * 2];
  /** @param {number} side @param {number} from @param {number} to @param {string} ink */
  const column = (side, from, to, ink) => {
    const x = side * out;
    const notch = (/** @type {number} */ share) => `M${x} ${foot - share * height}h${side * u * 0.5}`;
    hud.line(`M${x} ${foot}v${-height}${[0, side < 0 ? 0.25 : 0.5, 1].map(notch).join("")}`, INK.good, 1);
    hud.line(`M${x - side * u * 0.45} ${foot - from * height}V${foot - clamp(to, 0, 1) * height}`, ink, u * 0.4);
  };
  /** Reverse takes the lowest quarter. @param {number} share */
  const onScale = (share) => 0.25 + share * (share < 0 ? 0.5 : 0.75);
  const [speed, throttle] = [hud.scene.own.speed, link.number("mech", "throttle")];
  column(-1, 0.25, onScale(speed / (link.own?.top_speed || 1)), INK.good);
  hud.write(link.reversed ? "REVERSE" : "SPEED", -out, -foot - u * 1.2, link.reversed ? INK.warn : INK.good, 0.8);
  hud.write(`${Math.round(speed * 3.6)} km/h`, -out, foot + u * 1.2);
  hud.write("▶", -out - u, foot - onScale(throttle < 0 ? throttle / 2 : throttle) * height, INK.good, 0.75);
  const kelvin = link.number("mech", "hottest");
  const [ink, word] = kelvin >= 2000 ? [INK.bad, "OVERHEAT"] : kelvin >= 1000 ? [INK.warn, "HOT"] : [INK.good, "HEAT"];
  column(1, 0, kelvin / 2000, ink);
  hud.write(`${Math.round(kelvin)} K`, out, foot + u * 1.2, ink);
  hud.write(word, out, -foot - u * 1.2, ink, 0.8);
}

/** @param {View.Hud} hud @param {number} y */
function drawWarning(hud, y) {
  const { link } = hud;
  const worst = link.warnings.find((warning) => warning.severity !== "notice");
  if (!worst) return;
  const [sign] = SEVERITIES[worst.severity] ?? [];
  const text = `${sign} ${link.title(worst.part)}: ${countdown(link, worst) || spaced(worst.problem)}`;
  hud.write(text.toUpperCase(), 0, y, worst.severity === "danger" ? INK.bad : INK.warn, 1.15);
}

/** @param {View.Hud} hud */
function drawTape(hud) {
  const { own, contacts } = hud.scene;
  const [u, y] = [hud.unit, -hud.bottom + hud.unit * 2.2];
  const perDegree = Math.min(u * 0.26, hud.right / 100);
  /** @param {number} bearing */
  const across = (bearing) => clamp(turnBetween(own.aim_bearing, bearing), -45, 45) * perDegree;
  let ticks = `M0 ${y - u * 0.2}v${u * 1.1}`;
  for (let bearing = Math.ceil((own.aim_bearing - 45) / 5) * 5; bearing < own.aim_bearing + 45; bearing += 5) {
    const around = ((bearing % 360) + 360) % 360;
    ticks += `M${across(bearing)} ${y}v${u * (around % 15 ? 0.25 : 0.5)}`;
    const label = around % 90 ? String(around) : "NESW".charAt(around / 90);
    if (around % 30 === 0) hud.write(label, across(bearing), y - u * 0.8, INK.good, 0.85);
  }
  hud.line(ticks, INK.good, 1);
  for (const { kind, bearing } of locate(hud.scene))
    hud.write("▼", across(bearing), y + u * 1.2, MARKER_INKS[kind], 0.8);
  for (const { enemy, bearing } of contacts)
    hud.write(enemy ? "◆" : "○", across(bearing), y + u * 1.2, enemy ? INK.bad : INK.cold, 0.8);
  if (Math.abs(own.twist) > 3) hud.write("▲ LEGS", across(own.heading) - u * 0.4, y + u * 2.4, INK.cold, 0.75, "left");
}

/** @param {View.Hud} hud @param {number} zoom */
function drawModes(hud, zoom) {
  const { own } = hud.scene;
  const modes = [
    zoom > 1.5 && `ZOOM ×${Math.round(zoom)}`,
    own.thermal_sight && "THERMAL",
    own.searchlight && "LIGHT",
    own.clearance > 0.5 && `HEIGHT ${Math.round(own.clearance)} m`,
    own.immersion > 0 && `WATER ${percent(own.immersion)}`,
  ];
  hud.write(modes.filter(Boolean).join("   "), 0, -hud.bottom + hud.unit * 5.9, INK.good, 0.85);
}

/** Each device that the pilot works, with its key, or that has stopped by itself; and what is left of its reserve. @param {View.Hud} hud */
function drawDevices(hud) {
  const { link, unit } = hud;
  const stateOf = (/** @type {Part} */ part) => String(link.read(part.name, "state"));
  const shown = link.parts("device").filter((part) => part.switch !== "always" || stateOf(part) === "unavailable");
  // A narrow view has no room beside the speed, so there they begin in the corner.
  const isNarrow = hud.right < unit * 28;
  const [left, pitch] = [-hud.right + unit * 2, hud.textHeight(0.8) * (isNarrow ? 1.45 : 1.9)];
  const top = isNarrow ? -hud.bottom + unit * 3.2 : (-shown.length / 2) * pitch;
  for (const [at, part] of shown.entries()) {
    const [state, reserve, y] = [stateOf(part), link.number(part.name, "reserve"), top + at * pitch];
    const key = part.switch !== "always" && deviceKey(link, part);
    const word = { running: "ON", off: "", unavailable: "OUT" }[state] ?? state.toUpperCase();
    const text = [key && `[${key}]`, part.title, word, reserve < 1 && percent(reserve)].filter(Boolean).join(" ");
    const widest = isNarrow ? hud.right * 0.55 - unit * 2.7 : unit * 10;
    if (hud.write(text, left, y, DEVICE_INKS[state], 0.8, "left", widest) && part.reserve && reserve > 0)
      hud.line(`M${left} ${y + hud.textHeight(0.8) * 0.7}h${unit * 5 * reserve}`, DEVICE_INKS[state], 2);
  }
}
