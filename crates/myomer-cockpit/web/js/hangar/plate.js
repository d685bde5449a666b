// The open design's mech, its name and main facts, and what its import ignored.

import { confirmButton, el, surface } from "../dom.js";
import { Camera } from "../view/camera.js";
import { drawMech } from "../view/mech.js";
import { HANGAR } from "../view/palette.js";
import { ring } from "../view/solid.js";
import { capital, spaced } from "../words.js";
import { keyed, redraw } from "./redraw.js";
import { figure } from "./ui.js";

/** @param {import("./editor.js").Editor} editor @param {() => void} discard */
export function plate(editor, discard) {
  const [bay, facts] = [surface("portrait"), el("div", "particulars")];
  [bay.node.role, bay.node.ariaLabel] = ["img", "The mech"];
  let heading = 208;
  const draw = () => editor.view && bay.begin() && portrait(bay.pen, bay.size, editor.view.tons, heading);
  new ResizeObserver(draw).observe(bay.node);
  bay.node.addEventListener("pointermove", ({ buttons, movementX }) => {
    if (!buttons) return;
    heading -= movementX;
    draw();
  });

  editor.onView((view) => {
    const name = Object.assign(el("input", "design-name"), { value: view.name, ariaLabel: "Name", maxLength: 96 });
    editor.field(name, () => editor.edit({ set: "name", to: name.value }));
    const remove =
      view.is_own && keyed("discard", confirmButton(view.is_draft ? "Discard draft" : removal(view), discard));
    const source = `${view.is_draft ? "draft of " : ""}${view.origin}${view.owner && !view.is_own ? `, ${spaced(view.owner)}'s` : ""}`;
    const alias = view.label !== view.name && view.label;
    redraw(
      facts,
      el("div", "title", name, remove),
      el(
        "p",
        "vitals",
        el("b", "", `${figure(view.tons)} t`),
        el("b", "", `${view.speed} km/h`),
        el("span", "name", source),
      ),
      el("p", "armament", view.weapons || "Unarmed"),
      alias && el("p", "armament", alias),
      view.losses && el("p", "remark", capital(view.losses)),
      ...view.notes.map((note) => el("p", "remark", capital(note))),
    );
    draw();
  });
  return el("div", "plate", bay.node, facts);
}

/** A design goes with all that came in the same upload. @param {Hangar.View} view */
const removal = ({ origin }) => (/\.zip#/i.test(origin) ? "Remove whole zip" : "Remove file");

/** @param {Pen} pen @param {{width: number, height: number}} size @param {number} mass @param {number} heading */
function portrait(pen, { width, height }, mass, heading) {
  const camera = new Camera([0, -46, 15], 0, -11.8, Math.min(height * 3.1, width * 2.7), width, height);
  pen.translate(width / 2, height / 2);
  pen.beginPath();
  const level = () => 0;
  for (const radius of [7.2, 8])
    camera.trace(
      pen,
      ring(0, 0, level, () => radius, 48),
    );
  [pen.strokeStyle, pen.lineWidth] = ["#6ff5c855", 1];
  pen.stroke();
  const pose = { heading, speed: 0, twist: 0, gait: 0, signature: null, damage: {} };
  drawMech(pen, camera, HANGAR, { x: 0, y: 0, build: { mass, height: 12 }, trim: [232, 164, 52], pose }, 0);
}
