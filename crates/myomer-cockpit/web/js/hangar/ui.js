// Small pieces that the hangar's panes and the viewer share.

import { button, el, setText } from "../dom.js";
import { capital } from "../words.js";
import { findKeyed, keyed } from "./redraw.js";

/** Three significant figures or so, as the lab prints them. @param {number} value */
export function figure(value) {
  const size = Math.abs(value);
  return String(Number(value.toFixed(size >= 100 ? 0 : size >= 10 ? 1 : 2)));
}

/** @param {number} count @param {string} noun */
export const counted = (count, noun) => `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;

/** @param {unknown} error */
export const reason = (error) => capital(error instanceof Error ? error.message : String(error));

/** A popover, so that it shows above an open dialog too. */
const notice = Object.assign(el("div", "notice"), { popover: "manual", role: "status" });
let noticeTimer = 0;

/** A cold notice is of work under way, and stays until the next or until `hush`. @param {string} text */
export function notify(text, tone = "warn") {
  document.body.append(notice);
  notice.dataset.tone = tone;
  notice.showPopover();
  setText(notice, text);
  clearTimeout(noticeTimer);
  if (tone !== "cold") noticeTimer = setTimeout(hush, 2500 + 45 * text.length);
}

export const hush = () => notice.remove();

// The Back button may bring the page back just as it was left.
addEventListener("pagehide", hush);

/** @param {unknown} error */
export const complain = (error) => notify(reason(error), "bad");

/** A button whose face is too short to say what it does. @param {string} face @param {string} meaning @param {() => void} press */
export function labelled(face, meaning, press) {
  return Object.assign(keyed(meaning, button(face, press)), { ariaLabel: meaning, title: meaning });
}

/** @param {string} meaning @param {[string, string][]} options */
export function menu(meaning, options) {
  const items = options.map(([value, label]) => Object.assign(el("option", "", label), { value }));
  return Object.assign(el("select", "", ...items), { ariaLabel: meaning });
}

/** @param {string} meaning @param {number} value @param {{min: number, step: number}} range */
export function numberField(meaning, value, { min, step }) {
  const texts = { value: String(value), min: String(min), step: String(step) };
  const field = Object.assign(el("input"), { type: "number", required: true, ariaLabel: meaning, ...texts });
  // A short number is typed afresh, not added to.
  field.addEventListener("focus", () => field.select());
  return field;
}

/** Marks a design that breaks a construction rule. @param {{illegal: string | null}} design */
export const illegalTag = ({ illegal }) =>
  illegal && Object.assign(el("span", "tag illegal", "illegal"), { title: capital(illegal) });

/** A modal pane, which Escape or a press outside it closes. @param {string} title @param {string} classes @param {...Node} content */
export function dialog(title, classes, ...content) {
  const opener = document.activeElement instanceof HTMLElement && document.activeElement.dataset.key;
  const close = labelled("×", "Close", () => node.close());
  close.className = "close";
  const node = el("dialog", `instrument ${classes}`, el("h2", "", title), el("div", "glass", ...content), close);
  node.ariaLabel = title;
  node.addEventListener("pointerdown", ({ target }) => target === node && node.close());
  node.addEventListener("close", () => {
    node.remove();
    if (opener) findKeyed(opener)?.focus({ preventScroll: true });
  });
  document.body.append(node);
  node.showModal();
  return node;
}

/** Up and down move among a list's buttons, and the field above them. @param {HTMLElement} field @param {HTMLElement} list */
export function arrowKeys(field, list) {
  /** @param {KeyboardEvent} event */
  const move = (event) => {
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (!step) return;
    event.preventDefault();
    const stops = [field, ...list.querySelectorAll("button")];
    stops[stops.indexOf(/** @type {HTMLElement} */ (event.target)) + step]?.focus();
  };
  for (const node of [field, list]) node.addEventListener("keydown", move);
}

/** A button that asks for files. @param {string} label @param {boolean} multiple @param {(files: File[]) => void} take */
export function fileButton(label, multiple, take) {
  const input = Object.assign(el("input"), { type: "file", multiple, hidden: true });
  input.addEventListener("change", () => {
    take([...(input.files ?? [])]);
    input.value = "";
  });
  return el(
    "span",
    "file-button",
    input,
    button(label, () => input.click()),
  );
}
