// A line of the mission's log, as the debrief and the instructor show it.

import { el } from "../dom.js";
import { clock, spaced } from "../words.js";

/** @type {Record<Note, string>} */
const WORDS = {
  killed: "killed",
  exploded: "exploded",
  destroyed: "destroyed",
  collision: "collision",
  shorted: "shorted",
  critical: "took a critical",
  cooking: "cooking",
  shutdown: "shut down",
  overheated: "overheated",
  leak: "leaking",
  "power-lost": "lost power",
  jammed: "jammed",
  empty: "empty",
  flush: "flushed",
  reset: "reset",
  repaired: "repaired",
  rearmed: "rearmed",
  refilled: "refilled",
  ejected: "cleared",
  recovered: "recovered",
  "power-restored": "had power again",
};

const BLASTS = ["ammo-explosion", "cook-off"];

// Paper has nothing to press, so what is folded away is printed too.
addEventListener("beforeprint", () => {
  const folded = document.querySelectorAll(".moments details:not([open])");
  for (const details of folded) details.toggleAttribute("open", true);
  const foldAgain = () => {
    for (const details of folded) details.toggleAttribute("open", false);
  };
  addEventListener("afterprint", foldAgain, { once: true });
});

/** What followed is folded away under it. @param {LogLine} line @param {string} [mech] */
export function logLine({ time, event, part, cause, by, count, then }, mech) {
  const culprit = by ? `${event === "collision" ? "with" : "by"} ${by}` : cause && `by ${spaced(cause)}`;
  const bins = then.flatMap((next) => (next.event === "exploded" ? next.parts : []));
  const spark = by ?? (cause === "cook-off" ? "heat" : null);
  const death = BLASTS.includes(cause ?? "")
    ? ["by an ammunition explosion", spark && `set off by ${spark}`, bins.length > 0 && `(${bins.join(", ")})`]
    : [culprit, part && `(${part})`];
  const what = event === "killed" ? ["killed", ...death] : [part, WORDS[event], culprit];
  const [alone, others] = [true, false].map((isOwn) =>
    then.filter(({ parts }) => parts.every((other) => other === part) === isOwn),
  );
  const after = (alone ?? []).filter((next) => next.event !== "destroyed" && next.event !== event);
  const sentence = [
    [...what, count > 1 && `×${count}`].filter(Boolean).join(" "),
    ...after.map((next) => WORDS[next.event]),
  ];
  const head = [el("b", "", clock(time)), " ", mech && el("bdi", "", `${mech}: `), sentence.join(", ")];
  const node = el("li");
  node.dataset.event = event;
  if (!others?.length) {
    node.append(el("span", "", ...head));
    return node;
  }
  const parts = new Set(others.flatMap((next) => next.parts).filter((other) => other !== part));
  const lines = others.map((next) => el("p", "", `${WORDS[next.event]}: ${next.parts.join(", ")}`));
  node.append(el("details", "", el("summary", "", ...head, el("em", "more", ` +${parts.size} more`)), ...lines));
  return node;
}
