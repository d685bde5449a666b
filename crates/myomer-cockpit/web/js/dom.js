// Builds and updates elements. Text only ever goes in as text, never as markup.

import { isSite, pageAddress } from "./addresses.js";

/** @typedef {Node | string | null | undefined | false} Child */

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {string} classes
 * @param {...Child} children
 */
export function el(tag, classes = "", ...children) {
  const node = document.createElement(tag);
  if (classes) node.className = classes;
  for (const child of children) if (child) node.append(child);
  return node;
}

/**
 * @param {string} tag
 * @param {Record<string, string | number>} attributes
 * @param {...(Node | string)} children
 */
export function svg(tag, attributes, ...children) {
  const node = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, String(value));
  node.append(...children);
  return node;
}

/** Writes only what has changed, which spares the browser a layout. @param {Node} node @param {string} text */
export function setText(node, text) {
  if (node.textContent !== text) node.textContent = text;
}

/** @param {Element} node @param {string} name @param {Reading} value */
export function setAttribute(node, name, value) {
  if (node.getAttribute(name) !== String(value)) node.setAttribute(name, String(value));
}

/** The style sheets colour by tone: good, cold, warn, bad or off. @param {Element} node @param {string} tone */
export function setTone(node, tone) {
  setAttribute(node, "data-tone", tone);
}

/** A bar, and what sets its share. */
export function meter(classes = "") {
  const fill = el("i");
  let shown = "";
  /** @param {number} share */
  const set = (share) => {
    const next = Math.min(1, Math.max(0, share)).toFixed(2);
    if (next !== shown) fill.style.setProperty("--share", next);
    shown = next;
  };
  return { node: el("span", `meter ${classes}`, fill), set };
}

/** @param {Child} label @param {(event: MouseEvent) => void} press */
export function button(label, press, classes = "") {
  const node = el("button", classes, label);
  node.type = "button";
  node.addEventListener("click", (event) => {
    // After a click the space bar must fire the weapons, not press this again.
    if (event.detail > 0) node.blur();
    press(event);
  });
  return node;
}

/** A button that acts for as long as it is held. @param {Child} label @param {(held: boolean) => void} hold */
export function holdButton(label, hold, classes = "") {
  const node = el("button", `hold ${classes}`, label);
  node.type = "button";
  node.addEventListener("pointerdown", (event) => {
    event.preventDefault();
    node.setPointerCapture(event.pointerId);
    hold(true);
  });
  for (const end of ["pointerup", "pointercancel", "blur"]) node.addEventListener(end, () => hold(false));
  node.addEventListener("keydown", (event) => event.key === "Enter" && hold(true));
  node.addEventListener("keyup", (event) => event.key === "Enter" && hold(false));
  node.addEventListener("contextmenu", (event) => event.preventDefault());
  return node;
}

/**
 * A row of buttons, of which one is lit.
 * @param {string} caption @param {[Reading, string][]} options @param {(value: Reading) => void} choose
 */
export function choice(caption, options, choose) {
  const keys = options.map(([value, label]) => button(label, () => choose(value)));
  const node = el("div", "keys", caption && el("span", "", caption), ...keys);
  [node.role, node.ariaLabel] = ["group", caption];
  /** @param {Reading | undefined} chosen */
  const paint = (chosen, enabled = true) => {
    for (const [at, key] of keys.entries()) {
      setAttribute(key, "aria-pressed", options[at]?.[0] === chosen);
      key.disabled = !enabled;
    }
  };
  return { node, paint };
}

/** A button that acts on a second press, which must not be the rest of a double tap. @param {string} label @param {() => void} act */
export function confirmButton(label, act, classes = "") {
  let [askedAt, timer] = [0, 0];
  /** @param {boolean} isAsking */
  const ask = (isAsking) => {
    askedAt = isAsking ? performance.now() : 0;
    setText(node, isAsking ? `${label}: sure?` : label);
    setAttribute(node, "aria-pressed", isAsking);
    clearTimeout(timer);
    if (isAsking) timer = setTimeout(ask, 4000, false);
  };
  const press = () => {
    if (!askedAt) return ask(true);
    if (performance.now() - askedAt < 400) return;
    ask(false);
    act();
  };
  const node = button(label, press, classes);
  return node;
}

/** A link to another page of the same seat. @param {string} label @param {string} page */
export function anchor(label, page, classes = "", query = "") {
  return Object.assign(el("a", classes, label), { href: pageAddress(page, query) });
}

/** The site's room lives in its first window, so there a link to another screen opens a window of its own. @param {HTMLAnchorElement} link */
export function beside(link) {
  if (isSite) link.target = "_blank";
  return link;
}

/** Hands a file to the browser as a download. @param {string} name @param {Blob} content */
export function saveFile(name, content) {
  const href = URL.createObjectURL(content);
  Object.assign(el("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** A framed pane with a title. @param {string} title @param {string} classes @param {...Child} content */
export function card(title, classes, ...content) {
  return el("section", `instrument ${classes}`, el("h2", "", title), el("div", "glass", ...content));
}

/** Marks a button, or a row of them, that a novice may not use. @param {HTMLElement} node @param {boolean} locked */
export function lockable(node, locked) {
  if (locked) {
    node.classList.add("locked");
    node.title = "Locked for a novice";
    node.append(el("small", "lock", "locked"));
  }
  return node;
}

/** A canvas that keeps its pixels matched to its size on the page. */
export function surface(classes = "") {
  const node = el("canvas", classes);
  const pen = /** @type {Pen} */ (node.getContext("2d"));
  const size = { width: 0, height: 0 };
  new ResizeObserver(([entry]) => {
    size.width = entry?.contentRect.width ?? 0;
    size.height = entry?.contentRect.height ?? 0;
  }).observe(node);
  /** Clears it for drawing in CSS pixels, and says whether it is on the page. */
  const begin = () => {
    const density = Math.min(devicePixelRatio, 2);
    const [width, height] = [Math.round(size.width * density), Math.round(size.height * density)];
    if (node.width !== width || node.height !== height) [node.width, node.height] = [width, height];
    pen.setTransform(density, 0, 0, density, 0, 0);
    pen.clearRect(0, 0, size.width, size.height);
    return width > 0 && height > 0;
  };
  return { node, pen, size, begin };
}
