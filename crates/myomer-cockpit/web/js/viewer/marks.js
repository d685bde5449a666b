// The marks above the slider, each of which leads to something that happened to the mech.

import { button } from "../dom.js";
import { clock } from "../words.js";
import { worded } from "./stored.js";

/** The events that are marked, with their tones. Each lies over those before it. */
const MARKED = new Map([
  ["leak", "cold"],
  ["jammed", "cold"],
  ["shutdown", "warn"],
  ["destroyed", "warn"],
  ["exploded", "bad"],
  ["killed", "bad"],
]);
const LEAD_SECONDS = 3;

/** @param {Hangar.Participant} mech @param {number} end @param {(time: number) => void} seek */
export function marksOf(mech, end, seek) {
  return [...MARKED].flatMap(([event, tone]) =>
    mech.moments
      .filter((moment) => moment.event === event)
      .map((moment) => {
        const mark = button(event === "killed" ? "✕" : "", () => seek(moment.time - LEAD_SECONDS), event);
        [mark.dataset.tone, mark.style.left, mark.tabIndex] = [tone, `${(100 * moment.time) / end}%`, -1];
        mark.title = mark.ariaLabel = `${clock(moment.time)} ${worded(mech, moment)}`;
        return mark;
      }),
  );
}
