// The monitor in the HUD's corner, which shows close up the mech that the pips are ranging on.

import { INK, spaced } from "../../words.js";

/** Draws its frame, and returns the box that the mech's picture goes in. @param {View.Hud} hud */
export function drawMonitor(hud) {
  const { own, contacts } = hud.scene;
  const contact = contacts.find((other) => other.id === own.ranged);
  const mech = hud.link.mission?.mechs[contact?.id ?? -1];
  if (!contact || !mech) return undefined;
  const [u, line, isLocked] = [hud.unit, hud.textHeight(0.8) * 1.5, contact.id === own.target];
  const [width, top] = [Math.min(u * 8.8, hud.right * 0.42), -hud.bottom + u * 2.4];
  const left = hud.right - width - Math.min(u * 4, hud.right * 0.08);
  // It shrinks where the heat gauge is in the way, and is left out where that would make it too small to read.
  const box = [1, 0.8, 0.6]
    .map((share) => new DOMRect(left, top + line, width, width * share))
    .find((box) => hud.isFree(new DOMRect(left, top, width, box.height + line * 2)));
  if (!box) return undefined;

  const [pen, bottom] = [hud.pen, box.bottom + line];
  const outline = `M${left} ${top}H${box.right - u}l${u} ${u}V${bottom}H${left}z`;
  pen.fillStyle = "#051414";
  pen.fill(new Path2D(outline));
  if (contact.seen) pen.clearRect(box.x + 1, box.y + 1, width - 2, box.height - 2);
  hud.line(outline, isLocked ? INK.bad : INK.dim, 1);
  const [inLeft, inRight, foot, room] = [left + u * 0.4, box.right - u * 0.4, bottom - line / 2, width - u * 1.4];
  hud.write(mech.name, inLeft, top + line / 2, INK.text, 0.8, "left", room);
  const [zone, kelvin] = Object.entries(contact.seen?.heat ?? {}).sort(([, one], [, other]) => other - one)[0] ?? [];
  if (!contact.seen) hud.write("RADAR ONLY", left + width / 2, box.y + box.height / 2, INK.dim, 0.9, "center", room);
  else if (zone && kelvin)
    hud.write(`${spaced(zone)} ${kelvin} K`.toUpperCase(), inLeft, foot, INK.warn, 0.8, "left", room);
  else {
    const core = contact.seen.damage[mech.look.sections[0]?.zone ?? ""] ?? 0;
    hud.write(`CORE ${Math.ceil((1 - core) * 100)}%`, inLeft, foot, INK.good, 0.8, "left");
  }
  if (isLocked) hud.write("LOCK", inRight, foot, INK.bad, 0.8, "right");
  hud.claim(box);
  return contact.seen ? { contact, box } : undefined;
}
