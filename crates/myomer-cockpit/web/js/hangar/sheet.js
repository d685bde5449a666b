// The record sheet, laid out as the mech stands. Any item can be swapped or removed.

import { button, el, meter } from "../dom.js";
import { spaced } from "../words.js";
import { keyed, redraw } from "./redraw.js";
import { counted, figure, labelled } from "./ui.js";
import { pickWare } from "./wares.js";

/** @typedef {import("./editor.js").Editor} Editor */

const NO_SHEET =
  "A stock or hand-written design has no record sheet, so its equipment is fixed here. Drop an .mtf or .ssw to refit one.";

/** @param {Editor} editor */
export function sheet(editor) {
  const node = el("div", "record");
  editor.onView(({ sheet, zones }) => {
    if (sheet)
      return redraw(node, totals(editor, sheet), stand(sheet.locations.map((it) => [it.name, bay(editor, it)])));
    const plates = zones.map(([name, armour]) => el("span", "", `${spaced(name)} `, el("b", "", figure(armour))));
    redraw(node, el("div", "totals", el("h3", "", "Armour"), ...plates), el("p", "hint", NO_SHEET));
  });
  return node;
}

/** Five columns from the left arm to the right, with a quad's front legs for arms. @param {[string, HTMLElement][]} bays */
function stand(bays) {
  const columns = Array.from({ length: 5 }, () => el("div"));
  const depth = (/** @type {string} */ name) => (name === "head" ? 0 : name.includes("leg") ? 2 : 1);
  for (const [name, node] of bays.sort(([one], [other]) => depth(one) - depth(other))) {
    const side = name.includes("left") ? -1 : name.includes("right") ? 1 : 0;
    columns[2 + side * (/arm|front/.test(name) ? 2 : 1)]?.append(node);
  }
  return el("div", "bays", ...columns);
}

/** @param {Editor} editor @param {Hangar.Sheet} sheet */
function totals(editor, { spare_tons, heat_sinks, dissipation, armor, armor_tons }) {
  const sinks = (/** @type {number} */ more) => () =>
    editor.refit((now) => ({ do: "heat-sinks", count: Math.max(0, now.heat_sinks + more) }));
  const spare = el(
    "b",
    "value spare-tons",
    `${figure(Math.abs(spare_tons))} t ${spare_tons < 0 ? "overweight" : "spare"}`,
  );
  spare.dataset.tone = spare_tons < 0 ? "bad" : spare_tons > 0 ? "warn" : "off";
  const stepper = [
    labelled("−", "Remove a heat sink", sinks(-1)),
    el("b", "", String(heat_sinks)),
    labelled("+", "Add a heat sink", sinks(1)),
  ];
  return el(
    "div",
    "totals",
    el("span", "stepper", "Heat sinks", ...stepper, `shed ${dissipation}`),
    el("span", "", el("i", "shield"), " Armour ", el("b", "", String(armor)), ` · ${figure(armor_tons)} t`),
    spare,
  );
}

/** @param {Editor} editor @param {Hangar.Bay} bay */
function bay(editor, bay) {
  const [location, place, bar] = [bay.name, spaced(bay.name), meter()];
  bar.set(bay.armor / bay.most_armor);
  const armour = Object.assign(el("input"), {
    type: "number",
    min: "0",
    max: String(bay.most_armor),
    value: String(bay.armor),
  });
  armour.ariaLabel = `Armour of the ${place}`;
  armour.title = `Armour, up to ${bay.most_armor}`;
  editor.field(armour, () => {
    const points = Math.max(0, Math.round(armour.valueAsNumber));
    return Number.isNaN(points) ? Promise.resolve() : editor.refit(() => ({ do: "armor", location, points }));
  });
  const items = bay.items.map((item, at) => {
    const face = el("span", "name", item.name + (item.rear ? " (R)" : ""));
    const key = keyed(
      `${location} ${at}`,
      button(face, () => pickWare(editor, bay, item), `item ${item.category}`),
    );
    key.title = `${item.name}: ${figure(item.tons)} t, ${counted(item.slots, "slot")}. Press to swap or remove it.`;
    return key;
  });
  const room =
    bay.free_slots < 0 ? `${counted(-bay.free_slots, "slot")} over` : `+ ${counted(bay.free_slots, "slot")} free`;
  const add = labelled(room, `Add to the ${place}`, () => pickWare(editor, bay, null));
  add.className = bay.free_slots < 0 ? "add over" : "add";
  const head = el("header", "", el("h3", "name", place.replace("center", "centre")), el("i", "shield"), armour);
  return el("section", "bay", head, bar.node, ...items, add);
}
