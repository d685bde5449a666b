// The keys that are bound, and the browser's own shortcuts and mouse buttons, which stay the browser's where they can.

import { boundInputs } from "./bindings.js";

const MODIFIERS = ["Control", "Alt"];
/** This mouse button and the next are the browser's Back and Forward. */
export const FIRST_THUMB_BUTTON = 3;

const boundCodes = () => boundInputs().flatMap((input) => /^key:(.+)/.exec(input)?.[1] ?? []);
/** @param {string} code */
const isModifier = (code) => MODIFIERS.some((name) => code.startsWith(name));

/** Why a key cannot be bound, if it cannot. @param {string} code */
export function whyNot(code) {
  if (!/^\w+$/.test(code) || code === "Unidentified") return "The browser does not know that key.";
  return /^(Meta|OS)/.test(code) ? "That key belongs to the system, which hides its release." : "";
}

/** What to know about a key that has been bound. @param {string} input */
export const caution = (input) =>
  input.startsWith("key:Control")
    ? "The browser keeps Control with W, T or N for itself, except in Chromium's Full screen."
    : "";

/** @param {() => boolean} isLive @param {(input: string, down: boolean) => void} set */
export function watchKeys(isLive, set) {
  /** The bound modifiers that are down. @type {Set<string>} */
  const held = new Set();
  addEventListener("keydown", (event) => {
    if (!isLive() || !boundCodes().includes(event.code)) return;
    if (isModifier(event.code)) held.add(event.code);
    const isForeign = (/** @type {string} */ name) =>
      event.getModifierState(name) && ![...held].some((code) => code.startsWith(name));
    if (!isModifier(event.code) && (event.metaKey || MODIFIERS.some(isForeign))) return;
    event.preventDefault();
    set(`key:${event.code}`, true);
  });
  addEventListener("keyup", (event) => {
    // Alt's release would open the browser's menu.
    if (held.delete(event.code)) event.preventDefault();
    set(`key:${event.code}`, false);
  });
  addEventListener("blur", () => held.clear());
  addEventListener("mouseup", (event) => {
    if (event.button >= FIRST_THUMB_BUTTON && boundInputs().includes(`mouse:${event.button}`)) event.preventDefault();
  });
  // Control and W together close the tab, which a pilot who fires while walking does not mean.
  addEventListener("beforeunload", (event) => held.size > 0 && event.preventDefault());
  document.addEventListener("fullscreenchange", () => {
    if (!document.fullscreenElement) navigator.keyboard?.unlock?.();
    else if (boundCodes().some(isModifier)) navigator.keyboard?.lock?.(boundCodes()).catch(() => {});
  });
}
