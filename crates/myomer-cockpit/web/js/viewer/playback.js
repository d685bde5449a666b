// The viewer's clock, and the strip that works it: pause, seek, speed, and whose seat.

import { button, el, setAttribute, setText } from "../dom.js";
import { menu } from "../hangar/ui.js";
import { clamp, clock } from "../words.js";
import { marksOf } from "./marks.js";

const SPEEDS = [0.25, 0.5, 1, 2, 4, 8];
const SKIP_SECONDS = 5;

/**
 * @typedef {object} Screen
 * @property {(time: number, mech: number) => void} seek
 * @property {(time: number, speed: number) => number} show Gives the time that it could show.
 * @property {boolean} isBroken
 */

/** @param {Hangar.Overview} overview @param {Screen} screen */
export function playback(overview, screen) {
  let [time, isPlaying, last] = [0, true, 0];
  const end = overview.seconds;
  const slider = Object.assign(el("input"), {
    type: "range",
    min: "0",
    max: String(end),
    step: "any",
    ariaLabel: "Time",
  });
  const speed = menu(
    "Speed",
    SPEEDS.map((times) => [String(times), `${times}×`]),
  );
  const seat = menu(
    "Seat",
    overview.mechs.map(({ name }, id) => [String(id), name]),
  );
  [speed.value, seat.selectedIndex] = ["1", overview.seat];
  const [marks, reading] = [el("div", "marks"), el("b", "elapsed")];

  /** @param {number} to */
  const seek = (to) => {
    time = clamp(to, 0, end);
    screen.seek(time, seat.selectedIndex);
  };
  const toggle = () => {
    isPlaying = !isPlaying;
    if (isPlaying && (time >= end || screen.isBroken)) seek(time >= end ? 0 : time);
  };
  const changeSeat = () => {
    const mech = overview.mechs[seat.selectedIndex];
    marks.replaceChildren(...(mech ? marksOf(mech, end, seek) : []));
    seek(time);
  };
  const pause = button("", toggle, "primary");
  slider.addEventListener("input", () => seek(slider.valueAsNumber));
  seat.addEventListener("change", changeSeat);
  changeSeat();

  const shift = (/** @type {number} */ steps) => {
    speed.selectedIndex = clamp(speed.selectedIndex + steps, 0, SPEEDS.length - 1);
  };
  /** @type {Record<string, () => void>} */
  const keys = {
    " ": toggle,
    ArrowLeft: () => seek(time - SKIP_SECONDS),
    ArrowRight: () => seek(time + SKIP_SECONDS),
    Home: () => seek(0),
    End: () => seek(end),
    ",": () => shift(-1),
    ".": () => shift(1),
  };
  /** @param {KeyboardEvent} event */
  const press = (event) => {
    const isTaken =
      event.target instanceof HTMLSelectElement || (event.key === " " && event.target instanceof HTMLButtonElement);
    if (!keys[event.key] || isTaken || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    event.stopPropagation();
    keys[event.key]?.();
  };
  addEventListener("keydown", press, true);

  /** @param {number} now */
  const frame = (now) => {
    requestAnimationFrame(frame);
    const passed = isPlaying ? Math.min(0.25, (now - last) / 1000) * Number(speed.value) : 0;
    last = now;
    time = screen.show(Math.min(end, time + passed), Number(speed.value));
    if (time >= end - 1e-9) time = end;
    if (time === end || screen.isBroken) isPlaying = false;
    slider.valueAsNumber = time;
    setAttribute(slider, "aria-valuetext", clock(time));
    setText(reading, `${clock(time)} / ${clock(end)}`);
    setText(pause, isPlaying ? "Pause" : time === end ? "Again" : "Play");
  };
  requestAnimationFrame(frame);
  return el("footer", "playback", pause, reading, el("div", "scrub", marks, slider), speed, seat);
}
