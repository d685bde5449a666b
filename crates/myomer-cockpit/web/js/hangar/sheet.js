// The record sheet, laid out as the mech stands. Any item can be swapped, removed, or dragged elsewhere.

import { button, el, meter } from "../dom.js";
import { capital, spaced } from "../words.js";
import { construction, sheetField, weights } from "./construction.js";
import { draggable } from "./drag.js";
import { fitted, pickEquipment } from "./equipment.js";
import { keyed, redraw } from "./redraw.js";
import { counted, figure, labelled } from "./ui.js";

/** @typedef {import("./editor.js").Editor} Editor */

const NO_SHEET =
  "A stock or hand-written design has no record sheet, so its equipment is fixed here. Press New mech, or drop an .mtf or .ssw.";

/** @param {Editor} editor */
export function sheet(editor) {
  const node = el("div", "record");
  editor.onView(({ sheet, zones }) => {
    if (sheet) return redraw(node, ...recordSheet(editor, sheet));
    const plates = zones.map(([name, armour]) => el("span", "", `${spaced(name)} `, el("b", "", figure(armour))));
    redraw(node, el("div", "totals", el("h3", "", "Armour"), ...plates), el("p", "hint", NO_SHEET));
  });
  return node;
}

/** @param {Editor} editor @param {Hangar.Sheet} sheet */
function recordSheet(editor, sheet) {
  /** @type {HTMLElement[]} */
  const bays = [];
  for (const location of sheet.locations) bays.push(bay(editor, location, bays));
  const update = keyed(
    "update",
    button("Bring it up to date", () => editor.refit(() => ({ do: "update" }))),
  );
  const older = "This design has an older release's conversion. Bringing it up to date keeps your edits.";
  const isBare = sheet.locations.every(({ items }) => items.length === 0);
  return [
    sheet.is_outdated && el("p", "remark offer", older, update),
    construction(editor, sheet),
    weights(sheet),
    isBare
      ? el(
          "p",
          "hint",
          "Type its tons of armour above, or press Max. Then press the free slots of a location to add a weapon.",
        )
      : sheet.heat_line && el("p", "hint heat-line", `${capital(sheet.heat_line)}.`),
    inColumns(bays),
  ];
}

/** Five columns from the left arm to the right, with a quad's front legs for arms. @param {HTMLElement[]} nodes */
function inColumns(nodes) {
  const bays = nodes.map((node) => /** @type {const} */ ([node.dataset.location ?? "", node]));
  const columns = Array.from({ length: 5 }, () => el("div"));
  const depth = (/** @type {string} */ name) => (name === "head" ? 0 : name.includes("leg") ? 2 : 1);
  for (const [name, node] of bays.sort(([one], [other]) => depth(one) - depth(other))) {
    const side = name.includes("left") ? -1 : name.includes("right") ? 1 : 0;
    columns[2 + side * (/arm|front/.test(name) ? 2 : 1)]?.append(node);
  }
  return el("div", "bays", ...columns);
}

/** @param {Editor} editor @param {Hangar.Bay} bay @param {HTMLElement[]} bays Where an item may be dropped. */
function bay(editor, bay, bays) {
  const [location, place, bar] = [bay.name, spaced(bay.name), meter()];
  bar.set(bay.armor / bay.most_armor);
  const armour = sheetField(editor, `Armour of the ${place}`, bay.armor, (points) => ({
    do: "armor",
    location,
    points,
  }));
  [armour.max, armour.title] = [String(bay.most_armor), `Armour, up to ${bay.most_armor}`];
  const items = bay.items.map((item, at) => {
    const face = el("span", "name", item.name + (item.rear ? " (R)" : ""));
    const key = keyed(
      `${location} ${at}`,
      button(face, () => pickEquipment(editor, bay, item), `item ${item.category}`),
    );
    key.title = `${item.name}: ${figure(item.tons)} t, ${counted(item.slots, "slot")}. Press to swap or remove it, or drag it elsewhere.`;
    draggable(key, bays, (target) => {
      const to = bays[target]?.dataset.location;
      if (to && to !== location) editor.refit(() => ({ do: "move", item: fitted(bay, item), to }));
    });
    return key;
  });
  const room =
    bay.free_slots < 0 ? `${counted(-bay.free_slots, "slot")} over` : `+ ${counted(bay.free_slots, "slot")} free`;
  const add = labelled(room, `Add to the ${place}`, () => pickEquipment(editor, bay, null));
  add.className = bay.free_slots < 0 ? "add over" : "add";
  const head = el("header", "", el("h3", "name", place.replace("center", "centre")), el("i", "shield"), armour);
  const sinks = bay.heat_sinks > 0 && el("small", "", counted(bay.heat_sinks, "heat sink"));
  const node = el("section", "bay", head, bar.node, ...items, sinks, add);
  node.dataset.location = location;
  return node;
}
