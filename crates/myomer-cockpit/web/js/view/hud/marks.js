// What the HUD pins to places in the world: other mechs, and the mission's markers.

import { clamp, INK, RADIANS, turnBetween } from "../../words.js";

/** @type {Record<Waypoint["kind"], string>} */
export const MARKER_INKS = { goal: INK.warn, pad: INK.good, guard: INK.cold, target: INK.bad };

/** The scene's markers with their distances and bearings, nearest first. @param {Scene} scene */
export function locate({ own, markers }) {
  const located = markers.map((marker) => {
    const [east, north] = [marker.x - own.x, marker.y - own.y];
    return { ...marker, distance: Math.hypot(east, north), bearing: Math.atan2(east, north) / RADIANS };
  });
  return located.sort((one, other) => one.distance - other.distance);
}

/** Where a point is on the glass, if it is there. @param {View.Hud} hud @param {Point} point */
function onGlass(hud, point) {
  const spot = hud.camera.place(point);
  return spot && Math.abs(spot.x) < hud.right * 0.96 && Math.abs(spot.y) < hud.bottom * 0.96 ? spot : null;
}

/** Says which way to turn for something that is not in view. @param {View.Hud} hud @param {string} text @param {number} bearing @param {number} y @param {string} ink */
function pointTo(hud, text, bearing, y, ink) {
  const isLeft = turnBetween(hud.scene.own.aim_bearing, bearing) < 0;
  const [x, widest] = [hud.unit * (isLeft ? -5 : 5), Math.min(hud.unit * 14, hud.right * 0.62) - hud.unit * 5];
  hud.write(isLeft ? `◀ ${text}` : `${text} ▶`, x, y, ink, 0.95, isLeft ? "right" : "left", widest);
}

/** @param {View.Hud} hud */
export function drawContacts(hud) {
  const [u, { own, contacts }] = [hud.unit, hud.scene];
  const nearest = contacts.find((contact) => contact.id === own.target) ?? contacts.find((contact) => contact.enemy);
  for (const contact of contacts) {
    const [mech, ink] = [hud.link.mission?.mechs[contact.id], contact.enemy ? INK.bad : INK.cold];
    const spot = mech && onGlass(hud, [contact.x, contact.y, contact.height + mech.height / 2]);
    const metres = `${Math.round(contact.distance)} m`;
    if (!mech || !spot) {
      if (contact === nearest) pointTo(hud, metres, contact.bearing, 0, ink);
      continue;
    }
    const half = clamp(spot.scale * mech.height * 0.62, u * 0.9, u * 9);
    const arm = contact.id === own.target ? half : half * 0.35;
    const corner = (/** @type {number} */ x, /** @type {number} */ y) =>
      `M${spot.x + x * (half - arm)} ${spot.y + y * half}h${x * arm}v${-y * arm}`;
    if (contact.seen && contact.enemy)
      hud.line(corner(1, 1) + corner(1, -1) + corner(-1, 1) + corner(-1, -1), ink, 1.2);
    else hud.write(contact.enemy ? "◇" : "○", spot.x, contact.seen ? spot.y - half : spot.y, ink);
    if (contact.id === own.ranged) hud.write(metres, spot.x, spot.y - Math.max(half, u * 2.6) - u * 0.9, ink, 0.9);
    else if (!contact.enemy && contact.seen) hud.write(mech.name, spot.x, spot.y - half - u * 1.2, ink, 0.75);
    if (contact.marked) hud.write("MARKED", spot.x + half + u * 0.4, spot.y - half, INK.warn, 0.75, "left");
  }
}

/** Each marker's name and distance over its place, or the way to the nearest if none is in view. @param {View.Hud} hud @param {View.Land["heights"]} heights */
export function drawMarkers(hud, heights) {
  const u = hud.unit;
  const markers = locate(hud.scene);
  let isAnyInView = false;
  for (const { label, kind, x, y, distance } of markers) {
    const spot = onGlass(hud, [x, y, heights.surface(x, y) + 17]);
    if (!spot) continue;
    isAnyInView = true;
    hud.line(`M${spot.x} ${spot.y}l${-u * 0.5} ${-u * 0.8}h${u}z`, MARKER_INKS[kind], 2);
    const text = `${label} ${Math.round(distance)} m`;
    [1.6, 2.9, 4.2].some((up) => hud.write(text, spot.x, spot.y - u * up, MARKER_INKS[kind], 0.85));
  }
  const [first] = markers;
  if (!first || isAnyInView) return;
  pointTo(hud, first.label, first.bearing, -u * 2.8, MARKER_INKS[first.kind]);
  pointTo(hud, `${Math.round(first.distance)} m`, first.bearing, -u * 1.5, MARKER_INKS[first.kind]);
}

/** For the outside camera, which has no HUD: a name over each other mech. @param {View.Hud} hud */
export function nameMechs(hud) {
  for (const { id, x, y, height, enemy, seen, distance } of hud.scene.contacts) {
    const mech = hud.link.mission?.mechs[id];
    const spot = seen && mech && onGlass(hud, [x, y, height + mech.height * 1.1]);
    if (spot)
      hud.write(`${mech.name} ${Math.round(distance)} m`, spot.x, spot.y - hud.unit, enemy ? INK.bad : INK.cold, 0.8);
  }
}
