// The open design's mech, its name and main facts, and what its import ignored.

import { button, confirmButton, el, setAttribute } from "../dom.js";
import { turntable } from "../view/turntable.js";
import { capital, spaced } from "../words.js";
import { keyed, redraw } from "./redraw.js";
import { figure } from "./ui.js";

/** @param {import("./editor.js").Editor} editor @param {() => void} discard */
export function heading(editor, discard) {
  const [portrait, facts] = [turntable("portrait"), el("div", "particulars")];
  const showsHeat = () => heat.ariaPressed === "true";
  const draw = () =>
    editor.view && portrait.show(editor.view.look, showsHeat() ? editor.view.figures.zone_heat : undefined);
  const heat = button("Heat", () => {
    setAttribute(heat, "aria-pressed", !showsHeat());
    draw();
  });
  [heat.ariaPressed, heat.title] = ["false", "Show how hot each zone gets with all weapons firing. White is hottest"];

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
      view.illegal && el("p", "remark illegal", `Illegal: ${view.illegal}.`),
      view.losses && el("p", "remark", capital(view.losses)),
      ...view.notes.map((note) => el("p", "remark", capital(note))),
    );
    draw();
  });
  return el("div", "heading", el("div", "turntable", portrait.node, heat), facts);
}

/** A design goes with all that came in the same upload. @param {Hangar.View} view */
const removal = ({ origin }) => (/\.zip#/i.test(origin) ? "Remove whole zip" : "Remove file");
