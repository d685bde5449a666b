// Says where an instrument goes on out of sight. A touch screen shows no scroll bar until it is scrolled.

const SCROLLERS = ".loops, .positions, .lines, .list, .power > .glass";
const LOOK_MS = 400;
/** Less than this many pixels out of sight is only a margin. */
const SLACK = 12;

/** @param {HTMLElement} deck */
export function markOverflow(deck) {
  const look = () => {
    if (deck.hidden) return;
    for (const list of deck.querySelectorAll(SCROLLERS)) {
      const frame = /** @type {HTMLElement} */ (list.closest(".instrument"));
      const [isAbove, isBelow] = [
        list.scrollTop > SLACK,
        list.scrollHeight - list.scrollTop - list.clientHeight > SLACK,
      ];
      const sign = isAbove || isBelow ? `${isAbove ? "▲" : ""}${isBelow ? "▼" : ""} more` : "";
      if ((frame.dataset.more ?? "") !== sign) frame.dataset.more = sign;
      if (!sign) continue;
      const gap = frame.getBoundingClientRect().bottom - list.getBoundingClientRect().bottom;
      frame.style.setProperty("--more-gap", `${Math.round(gap)}px`);
    }
  };
  setInterval(look, LOOK_MS);
}
