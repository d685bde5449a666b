// Makes a second finger press buttons. A browser sends no click while two fingers are down, as when Fire is held.

/** A finger that travels further than this many pixels is a drag. */
const LONGEST_TAP = 16;
/** A browser that does send a click for such a tap sends it within this time. */
const ECHO_MS = 400;

export function pressWithAnyFinger() {
  /** @type {Map<number, {key: Element | null, x: number, y: number, isAlone: boolean}>} */
  const fingers = new Map();
  /** @type {{key: Element, at: number} | undefined} */
  let pressed;

  /** @param {PointerEvent} event */
  const land = ({ pointerType, pointerId, isPrimary, target, clientX: x, clientY: y }) => {
    if (pointerType !== "touch") return;
    if (isPrimary) fingers.clear();
    pressed = undefined;
    for (const finger of fingers.values()) finger.isAlone = false;
    const key = /** @type {Element} */ (target).closest("button:enabled:not(.hold), a, summary");
    fingers.set(pointerId, { key, x, y, isAlone: fingers.size === 0 });
  };
  /** @param {PointerEvent} event */
  const lift = ({ type, pointerId, clientX, clientY, timeStamp }) => {
    const finger = fingers.get(pointerId);
    fingers.delete(pointerId);
    if (type === "pointercancel" || !finger?.key || finger.isAlone) return;
    if (Math.hypot(clientX - finger.x, clientY - finger.y) > LONGEST_TAP) return;
    pressed = { key: finger.key, at: timeStamp };
    finger.key.dispatchEvent(new MouseEvent("click", { bubbles: true, cancelable: true, detail: 1 }));
  };
  /** @param {MouseEvent} event */
  const dropEcho = (event) => {
    const isEcho = event.isTrusted && pressed && event.timeStamp - pressed.at < ECHO_MS;
    if (!isEcho || !pressed?.key.contains(/** @type {Node} */ (event.target))) return;
    event.preventDefault();
    event.stopImmediatePropagation();
  };
  addEventListener("pointerdown", land, true);
  addEventListener("pointerup", lift, true);
  addEventListener("pointercancel", lift, true);
  addEventListener("click", dropEcho, true);
}
