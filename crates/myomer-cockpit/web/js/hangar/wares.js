// The list of equipment, from which an item is added or swapped by name.

import { button, el } from "../dom.js";
import { spaced } from "../words.js";
import { ask } from "./api.js";
import { redraw } from "./redraw.js";
import { arrowKeys, counted, dialog, figure } from "./ui.js";

const fold = (/** @type {string} */ text) => text.toLowerCase().replace(/[^a-z0-9]/g, "");

/** @param {import("./editor.js").Editor} editor @param {Hangar.Bay} bay @param {Hangar.Ware | null} old What it would replace. */
export function pickWare(editor, bay, old) {
  const item = old && { name: old.name, location: bay.name, rear: old.rear };
  const tons = (editor.view?.sheet?.spare_tons ?? 0) + (old ? old.tons + old.ammo_tons : 0);
  const slots = bay.free_slots + (old?.slots ?? 0);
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
  const list = el("ul", "rows");
  const room = el(
    "p",
    "count",
    `There is room for ${figure(Math.max(0, tons))} t and ${counted(Math.max(0, slots), "slot")}.`,
  );
  const title = old ? `Swap ${old.name}` : `Add to the ${spaced(bay.name)}`;
  const node = dialog(title, "picker", el("div", "catalogue", el("div", "seek", field, remove), list, room));

  /** @param {Hangar.Ware} ware */
  const misfit = (ware) => (ware.tons + ware.ammo_tons > tons + 1e-6 ? "heavy" : ware.slots > slots ? "bulky" : "");
  /** @param {Hangar.Ware} ware */
  const row = (ware) => {
    const size = `${figure(ware.tons)} t${ware.ammo_tons ? " + ammo" : ""} · ${counted(ware.slots, "slot")}`;
    const warning = misfit(ware) && el("span", "tag", `too ${misfit(ware)}`);
    const face = el("span", "reading", el("span", "name", ware.name), warning, el("small", "", size));
    const name = ware.name;
    const choose = () => make(item ? { do: "swap", item, name } : { do: "add", name, location: bay.name });
    return el("li", "", Object.assign(button(face, choose, `row ${ware.category}`), { tabIndex: -1 }));
  };
  /** @type {Hangar.Ware[]} */
  let wares = [];
  const paint = () => {
    const [words, whole] = [field.value.split(/\s+/).map(fold), fold(field.value)];
    const isNamed = (/** @type {Hangar.Ware} */ ware) => fold(ware.name.replace(/^(IS|Clan) /, "")) === whole;
    const rank = (/** @type {Hangar.Ware} */ ware) =>
      (isNamed(ware) ? 0 : 4) + (misfit(ware) ? 2 : 0) + (ware.category === (old?.category ?? "weapon") ? 0 : 1);
    const found = wares.filter((ware) => words.every((word) => fold(ware.name).includes(word)));
    redraw(list, ...found.sort((one, other) => rank(one) - rank(other)).map(row));
    list.scrollTop = 0;
  };
  const loaded = editor.run(async ({ id }) => {
    wares = await ask({ ask: "wares", design: id });
    paint();
  });
  field.addEventListener("input", paint);
  field.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || !field.value) return;
    event.preventDefault();
    loaded.then(() => node.open && list.querySelector("button")?.click());
  });
  arrowKeys(field, list);
}
