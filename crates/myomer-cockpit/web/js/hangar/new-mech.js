// Starts a mech from a bare chassis.

import { el } from "../dom.js";
import { ask } from "./api.js";
import { dialog, menu, numberField, reason } from "./ui.js";

/** @param {import("./editor.js").Editor} editor */
export function askForNewMech(editor) {
  const name = Object.assign(el("input"), { value: "New Mech", required: true, maxLength: 96 });
  const [tons, walk] = [
    numberField("Tons", 50, { min: 5, step: 5 }),
    numberField("Walking points", 5, { min: 1, step: 1 }),
  ];
  const legs = menu("Legs", [
    ["biped", "Two"],
    ["quad", "Four"],
  ]);
  const make = menu("Technology", [
    ["inner-sphere", "Inner Sphere"],
    ["clan", "Clan"],
  ]);
  const refusal = Object.assign(el("p", "remark"), { hidden: true, role: "alert" });
  const start = el("button", "primary", "Start");
  const rows = [name, tons, walk, legs, make].map((field) => el("label", "", field.ariaLabel ?? "Call it", field));
  const hint =
    "Each walking point adds about 16 km/h, and needs a heavier engine. All but the tons, legs and technology can be changed later.";
  const form = el("form", "", ...rows, el("p", "hint", hint), refusal, start);
  const node = dialog("New mech", "new-mech", form);
  name.select();
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    start.disabled = true;
    editor.queue(async () => {
      const frame = { tons: tons.valueAsNumber, walk: walk.valueAsNumber, quad: legs.value === "quad" };
      try {
        editor.show(await ask({ ask: "new", name: name.value, ...frame, clan: make.value === "clan" }));
        node.close();
      } catch (error) {
        [refusal.textContent, refusal.hidden, start.disabled] = [reason(error), false, false];
      }
    });
  });
}
