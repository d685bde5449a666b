// Replaces a pane's content without disturbing what is being pressed or typed.

/** @typedef {Node | string | false | null | undefined} Child */

/** The pointers and keys that are down. A click is lost if its button is replaced between down and up. */
const held = new Set();
/** The newest content of each pane that waits for them to come up. @type {Map<HTMLElement, Child[]>} */
const waiting = new Map();

/** @param {number | string} [which] Without one, all of them. */
function release(which) {
  // The click comes after the release.
  setTimeout(() => {
    if (which === undefined) held.clear();
    else held.delete(which);
    for (const [node, children] of [...waiting]) redraw(node, ...children);
  });
}

// A menu of the browser's own swallows the release.
const opensMenu = (/** @type {PointerEvent} */ event) =>
  event.button !== 0 || event.target instanceof HTMLSelectElement;
addEventListener("pointerdown", (event) => opensMenu(event) || held.add(event.pointerId), true);
addEventListener("pointerup", ({ pointerId }) => release(pointerId), true);
addEventListener("pointercancel", ({ pointerId }) => release(pointerId), true);
addEventListener(
  "keydown",
  ({ key, target }) => key === " " && target instanceof HTMLButtonElement && held.add(key),
  true,
);
addEventListener("keyup", ({ key }) => release(key), true);
for (const interruption of ["blur", "contextmenu"]) addEventListener(interruption, () => release());

/** Names a control, so that it keeps the focus through a redraw. @template {HTMLElement} T @param {string} key @param {T} node */
export function keyed(key, node) {
  node.dataset.key = key;
  return node;
}

/** @param {string} key @param {ParentNode} within @returns {HTMLElement | null} */
export const findKeyed = (key, within = document) => within.querySelector(`[data-key="${CSS.escape(key)}"]`);

/** @param {HTMLElement} node @param {...Child} children */
export function redraw(node, ...children) {
  if (held.size > 0) return void waiting.set(node, children);
  waiting.delete(node);
  const fresh = document.createElement("div");
  fresh.append(...children.flatMap((child) => child || []));
  const focused = document.activeElement;
  const key = focused instanceof HTMLElement && focused !== node && node.contains(focused) && focused.dataset.key;
  const twin = key ? findKeyed(key, fresh) : null;
  const isField = focused instanceof HTMLInputElement || focused instanceof HTMLSelectElement;
  if (isField && twin instanceof focused.constructor && replaceAround(focused, twin, node, fresh)) {
    if (!("typing" in focused.dataset) && "value" in twin && focused.value !== twin.value)
      focused.value = String(twin.value);
    return;
  }
  node.replaceChildren(...fresh.childNodes);
  twin?.focus({ preventScroll: true });
}

/**
 * Replaces everything but a field and its ancestors. Taking it out, even for a moment, would commit half a number.
 * @param {Element} kept @param {Element} twin @param {Element} root @param {Element} freshRoot
 * @returns {boolean} False, with nothing changed, if the two do not stand at the same depth.
 */
function replaceAround(kept, twin, root, freshRoot) {
  const [parent, freshParent] = [kept.parentElement, twin.parentElement];
  if (!parent || !freshParent || (parent === root) !== (freshParent === freshRoot)) return false;
  if (parent !== root && !replaceAround(parent, freshParent, root, freshRoot)) return false;
  for (const { name, value } of twin.attributes) kept.setAttribute(name, value);
  for (const child of [...parent.childNodes]) if (child !== kept) child.remove();
  const siblings = [...freshParent.childNodes];
  kept.before(...siblings.slice(0, siblings.indexOf(twin)));
  kept.after(...siblings.slice(siblings.indexOf(twin) + 1));
  return true;
}

/**
 * A field whose text no redraw touches from the first key until its change has been answered.
 * @template {HTMLInputElement | HTMLSelectElement} Field
 * @param {Field} field @param {() => Promise<unknown>} commit @param {() => void} repaint
 */
export function committing(field, commit, repaint) {
  let inputs = 0;
  field.addEventListener("input", () => {
    field.dataset.typing = String(++inputs);
  });
  field.addEventListener("change", async () => {
    const committed = inputs;
    await commit();
    if (inputs !== committed) return;
    delete field.dataset.typing;
    // It may hold what was refused.
    repaint();
  });
  return field;
}
