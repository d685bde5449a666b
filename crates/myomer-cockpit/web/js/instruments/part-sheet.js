// The sheet that opens beside a part that is touched, on any instrument, with its state and all its controls.

import { button, el, setText, setTone } from "../dom.js";
import { percent } from "../words.js";
import { fullControls } from "./part-controls.js";
import { coolantState, fate, warmth } from "./status.js";

/** It takes no press this soon after it has opened, which would be the second half of a double tap. */
const DEAF_MS = 350;
const MARGIN = 8;

/** A button that opens a part's sheet. @param {Node | string} label @param {Part} part @param {OpenPart} open @param {string} classes */
export function sheetButton(label, part, open, classes) {
  const node = button(label, (event) => open(part, event), classes);
  node.dataset.opens = part.name;
  return node;
}

/** @param {Link} link */
export function partSheet(link) {
  const node = el("div", "part-sheet");
  [node.hidden, node.role] = [true, "dialog"];
  let [paintPart, openedAt, timer] = [() => {}, 0, 0];
  const close = () => {
    [node.hidden, paintPart] = [true, () => {}];
  };
  /** @param {Event} event */
  const guard = (event) => {
    const isInside = node.contains(/** @type {Node} */ (event.target));
    if (node.hidden || event.timeStamp - openedAt >= DEAF_MS) return !isInside && event.type !== "click" && close();
    if (isInside) event.stopPropagation();
  };
  for (const kind of ["pointerdown", "click"]) addEventListener(kind, guard, true);
  addEventListener("keydown", ({ key }) => key === "Escape" && close());
  addEventListener("resize", close);
  link.on("mission", close);
  link.on("closeSheet", close);

  /** @type {OpenPart} */
  const open = (part, event) => {
    const [controls, facts] = [fullControls(link, part), el("p", "detail")];
    const head = el("div", "reading", el("b", "name", part.title), button("Close", close, "close"));
    node.replaceChildren(head, facts, controls.node);
    [node.hidden, node.ariaLabel, openedAt] = [false, part.title, event.detail > 0 ? event.timeStamp : 0];
    node.ariaDisabled = String(event.detail > 0);
    clearTimeout(timer);
    timer = setTimeout(() => node.removeAttribute("aria-disabled"), DEAF_MS);
    paintPart = () => {
      const [state, tone] = coolantState(link, part);
      const [fill, damage] = ["fill", "damage"].map((name) => percent(link.number(part.name, name)));
      const figures = `${warmth(link, part)} coolant ${fill} · damage ${damage}`;
      const reserve = part.reserve ? ` · reserve ${percent(link.number(part.name, "reserve"))}` : "";
      setText(
        facts,
        [part.label !== part.title && part.label, figures + reserve, [state, fate(link, part)].join(" ")]
          .filter(Boolean)
          .join("\n"),
      );
      setTone(facts, tone);
      controls.paint();
    };
    paintPart();
    place(node, /** @type {Element} */ (event.currentTarget).getBoundingClientRect());
    if (event.detail === 0) node.querySelector("button")?.focus();
  };
  return { node, open, paint: () => paintPart() };
}

/** To one side of what was touched, or else above or below it. @param {HTMLElement} node @param {DOMRect} from */
function place(node, from) {
  const { width, height } = node.getBoundingClientRect();
  const [right, left] = [from.right + MARGIN, from.left - MARGIN - width];
  const sides = from.left + from.right < innerWidth ? [right, left] : [left, right];
  const beside = sides.find((x) => x >= 0 && x + width <= innerWidth);
  const clear = from.top > innerHeight / 2 ? from.top - MARGIN - height : from.bottom + MARGIN;
  const top = beside === undefined ? clear : from.top - height / 3;
  node.style.left = `${beside ?? (innerWidth - width) / 2}px`;
  node.style.top = `${Math.max(MARGIN, Math.min(top, innerHeight - height - MARGIN))}px`;
}
