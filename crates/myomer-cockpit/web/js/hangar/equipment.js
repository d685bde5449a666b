// The list of equipment, from which an item is added or swapped by name.

import { button, el } from "../dom.js";
import { spaced } from "../words.js";
import { ask } from "./api.js";
import { redraw } from "./redraw.js";
import { arrowKeys, counted, dialog, figure } from "./ui.js";

/** @param {Hangar.Bay} bay @param {Hangar.Mounted} item @returns {Hangar.Fitted} */
export const fitted = (bay, { name, part, rear }) => ({ name, part, location: bay.name, rear });

/** @param {import("./editor.js").Editor} editor @param {Hangar.Bay} bay @param {Hangar.Mounted | null} old What it would replace. */
export function pickEquipment(editor, bay, old) {
  const item = old && fitted(bay, old);
  /** @param {Hangar.Refitting} change */
  const make = (change) => {
    node.close();
    editor.refit(() => change);
  };
  const field = Object.assign(el("input"), {
    type: "search",
    placeholder: "Equipment by name",
    ariaLabel: "Equipment",
  });
  const remove = item && button("Remove", () => make({ do: "remove", item }));
  const [list, room] = [el("ul", "rows"), el("p", "count")];
  const title = old ? `Swap ${old.name}` : `Add to the ${spaced(bay.name)}`;
  const node = dialog(title, "picker", el("div", "catalogue", el("div", "seek", field, remove), list, room));

  /** @param {Hangar.Equipment} it @param {string} misfit */
  const row = ({ name, category, tons, ammo_tons, slots, damage, heat, range }, misfit) => {
    const size = `${figure(tons)} t${ammo_tons ? " + ammo" : ""} · ${counted(slots, "slot")}`;
    const warning = misfit && el("span", "tag", `too ${misfit}`);
    const face = el("span", "reading", el("span", "name", name), warning, el("small", "", size));
    const choose = () => make(item ? { do: "swap", item, name } : { do: "add", name, location: bay.name });
    const key = Object.assign(button(face, choose, `row ${category}`), { tabIndex: -1 });
    if (damage !== null)
      key.append(el("small", "", `${figure(damage)} damage · ${figure(heat ?? 0)} heat · ${range} m`));
    return el("li", "", key);
  };
  /** @param {Hangar.Equipment[]} found @param {Hangar.Sheet | null} sheet */
  const paint = (found, sheet) => {
    const tons = (sheet?.spare_tons ?? 0) + (old ? old.tons + old.ammo_tons : 0);
    const { free_slots, heat_sinks } = sheet?.locations.find(({ name }) => name === bay.name) ?? bay;
    const slots = free_slots + (old?.slots ?? 0);
    // Only a hint: sinks may make way, and the refit has the last word.
    const misfit = (/** @type {Hangar.Equipment} */ it) =>
      it.tons + it.ammo_tons > tons + 1e-6 ? "heavy" : it.slots > slots && !heat_sinks ? "bulky" : "";
    const rank = (/** @type {Hangar.Equipment} */ it) =>
      (it.is_named ? 0 : 4) + (misfit(it) ? 2 : 0) + (it.category === (old?.category ?? "weapon") ? 0 : 1);
    redraw(list, ...found.sort((one, other) => rank(one) - rank(other)).map((it) => row(it, misfit(it))));
    room.textContent = `There is room for ${figure(Math.max(0, tons))} t and ${counted(Math.max(0, slots), "slot")}.`;
    list.scrollTop = 0;
  };
  /** @type {string | undefined} */
  let shown;
  const search = () =>
    editor.run(async ({ id, sheet }) => {
      const text = field.value;
      if (text !== shown) paint(await ask({ ask: "equipment", design: id, text }), sheet);
      shown = text;
    });
  search();
  field.addEventListener("input", search);
  field.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || !field.value) return;
    event.preventDefault();
    search().then(() => node.open && list.querySelector("button")?.click());
  });
  arrowKeys(field, list);
}
