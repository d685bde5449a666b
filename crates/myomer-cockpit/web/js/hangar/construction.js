// The record sheet's head: the engine, the kinds of structure, armour and sinks, their amounts, and the tons left.

import { el } from "../dom.js";
import { capital, spaced } from "../words.js";
import { figure, labelled, menu, numberField } from "./ui.js";

/** @typedef {import("./editor.js").Editor} Editor */

/**
 * A field for one figure of the sheet. An empty one changes nothing.
 * @param {Editor} editor @param {string} label @param {number} value @param {(value: number) => Hangar.Refitting} change
 */
export function sheetField(editor, label, value, change, step = 1) {
  const field = numberField(label, value, { min: 0, step });
  return editor.field(field, async () => {
    const typed = Math.max(0, Math.round(field.valueAsNumber / step) * step);
    if (!Number.isNaN(typed)) await editor.refit(() => change(typed));
  });
}

/** @param {Editor} editor @param {Hangar.Sheet} sheet */
export function construction(editor, sheet) {
  /** @param {string} caption @param {...(Node | string)} controls */
  const cell = (caption, ...controls) => el("div", "cell", el("span", "", caption), el("div", "", ...controls));
  const sinks = (/** @type {number} */ more) => () =>
    editor.refit((now) => ({ do: "heat-sinks", count: Math.max(0, now.heat_sinks + more) }));
  /** What stands beside a kind. @type {Partial<Record<Hangar.Component, (Node | string)[]>>} */
  const amounts = {
    engine: [
      "walk",
      sheetField(editor, "Walking points", sheet.walk, (points) => ({ do: "walk", points })),
      "rating",
      sheetField(editor, "Engine rating", sheet.engine_rating, (rating) => ({ do: "rating", rating }), 5),
    ],
    armour: [
      sheetField(editor, "Tons of armour", sheet.armor_tons, (tons) => ({ do: "armor-tons", tons }), 0.5),
      "t",
      labelled("Max", "Fit the most armour", () => editor.refit(() => ({ do: "armor-tons", tons: sheet.tons }))),
      `${sheet.armor} points`,
    ],
    "heat-sinks": [
      labelled("−", "Remove a heat sink", sinks(-1)),
      el("b", "", String(sheet.heat_sinks)),
      labelled("+", "Add a heat sink", sinks(1)),
      `shed ${sheet.dissipation}`,
    ],
  };
  const cells = sheet.choices.map(({ of, chosen, kinds }) => {
    const names = [...new Set([...kinds, chosen])];
    const kind = menu(
      `Kind of ${spaced(of)}`,
      names.map((name) => [name, name]),
    );
    kind.value = chosen;
    editor.field(kind, () => {
      const name = kind.value;
      return editor.refit(() => ({ do: "kind", of, name }));
    });
    const node = cell(capital(spaced(of)), kind, ...(amounts[of] ?? []));
    node.classList.toggle("wide", of in amounts);
    return node;
  });
  return el("div", "construction", ...cells);
}

/** @param {Hangar.Sheet} sheet */
export function weights({ weights, spare_tons }) {
  const spare = el("b", "value spare-tons", `${Math.abs(spare_tons)} t ${spare_tons < 0 ? "overweight" : "spare"}`);
  spare.dataset.tone = spare_tons < 0 ? "bad" : spare_tons > 0 ? "warn" : "off";
  const parts = weights.map(([name, tons]) => `${name} ${figure(tons)}`).join(" · ");
  return el("div", "totals", el("span", "weights", `Tons: ${parts}`), spare);
}
