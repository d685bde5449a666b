// Reads keyboard, mouse, touch and gamepad, and sends the commands that they are bound to.

import { toggleSound } from "../sound.js";
import { clamp } from "../words.js";
import { ACTIONS, inputsOf, opposite, readPads } from "./bindings.js";
import { Steering } from "./steering.js";

const DEGREES_PER_PIXEL = 0.07;
/** A steering key starts gently and reaches full rate in this time, so that a tap is a fine correction. */
const RAMP_SECONDS = 0.45;
const THROTTLE_PER_SECOND = 1.1;

/** @type {Record<string, Command>} */
const HELD = {
  "fire-all": { do: "trigger" },
  "fire-1": { do: "trigger", group: 1 },
  "fire-2": { do: "trigger", group: 2 },
  "fire-3": { do: "trigger", group: 3 },
  "fire-4": { do: "trigger", group: 4 },
  flush: { do: "flush" },
};

export class Controls {
  zoomed = false;
  /** Keys, mouse buttons and touched buttons that are down, each with when it went down. @type {Map<string, number>} */
  #down = new Map();
  /** @type {Map<string, number>} */ #pads = new Map();
  /** @type {Set<string>} */ #active = new Set();
  #steering;
  /** Where the keys are taking the throttle, while they are. @type {{value: number, from: number} | null} */
  #throttle = null;
  /** @type {number | undefined} */ #lever;
  #polled = 0;

  /** @param {Link} link @param {HTMLElement} glass */
  constructor(link, glass) {
    this.link = link;
    this.#steering = new Steering(link);
    link.on("release", () => {
      this.#down.clear();
      this.#active.clear();
      this.#steering = new Steering(link);
      this.#lever = undefined;
    });
    // A new mech starts with its throttle shut, wherever the lever is.
    link.on("event", ({ event }) => {
      if (event === "reset") this.#lever = undefined;
    });
    addEventListener("keydown", (event) => {
      const input = `key:${event.code}`;
      const isBound = Object.keys(ACTIONS).some((action) => inputsOf(action).includes(input));
      if (!isBound || !this.#isLive || event.ctrlKey || event.metaKey || event.altKey) return;
      event.preventDefault();
      this.set(input, true);
    });
    addEventListener("keyup", (event) => this.set(`key:${event.code}`, false));
    this.#watchPointer(glass);
    // A timer, not the screen's frames: steering must not slow down with the picture.
    setInterval(() => this.#poll(), 16);
  }

  get #isLive() {
    return this.link.flying && this.link.online && document.hasFocus() && !document.querySelector("dialog[open]");
  }

  /** @param {HTMLElement} glass */
  #watchPointer(glass) {
    const isCaptured = () => document.pointerLockElement === glass;
    /** @param {number} right @param {number} down */
    const look = (right, down) => {
      const gain = DEGREES_PER_PIXEL / (this.zoomed ? 3 : 1);
      // The ground is flat, so most of a hand's vertical wander is not meant.
      if (this.#isLive) this.#steering.look(right * gain, -down * gain * 0.35);
    };
    /** @type {PointerEvent | null} */
    let finger = null;
    glass.addEventListener("pointerdown", (event) => {
      if (event.pointerType !== "mouse") finger = event;
      // A browser refuses for a moment after Escape, and the next click asks again.
      else if (!isCaptured()) Promise.resolve(glass.requestPointerLock()).catch(() => {});
    });
    glass.addEventListener("pointermove", (event) => {
      if (event.pointerId !== finger?.pointerId) return;
      look((event.clientX - finger.clientX) * 1.5, event.clientY - finger.clientY);
      finger = event;
    });
    glass.addEventListener("mousemove", (event) => isCaptured() && look(event.movementX, event.movementY));
    glass.addEventListener("mousedown", (event) => isCaptured() && this.set(`mouse:${event.button}`, true));
    addEventListener("mouseup", (event) => this.set(`mouse:${event.button}`, false));
    glass.addEventListener("contextmenu", (event) => event.preventDefault());
  }

  /** Presses or releases an input. `touch:ACTION` works that action. @param {string} input @param {boolean} down */
  set(input, down) {
    if (down === this.#down.has(input)) return;
    if (down) this.#down.set(input, performance.now());
    else this.#down.delete(input);
    this.#poll();
  }

  /** How far an action is pushed, from 0 to 1. @param {string} action */
  #push(action, isSteering = false) {
    const pushes = [...inputsOf(action), `touch:${action}`].map((input) => {
      const [since, pushed] = [this.#down.get(input), this.#pads.get(input) ?? 0];
      if (!isSteering) return since === undefined ? pushed : 1;
      if (since === undefined) return pushed * (0.25 + 0.75 * pushed ** 2);
      return Math.min(1, 0.15 + (performance.now() - since) / 1000 / RAMP_SECONDS);
    });
    return Math.max(...pushes);
  }

  #poll() {
    const seconds = Math.min(0.1, (performance.now() - this.#polled) / 1000);
    this.#polled = performance.now();
    const isLive = this.#isLive;
    this.#pads = isLive ? readPads() : new Map();
    if (!isLive) this.#down.clear();
    for (const action of Object.keys(ACTIONS)) {
      const isActive = this.#push(action) > 0.4;
      if (isActive === this.#active.has(action)) continue;
      if (isActive) this.#active.add(action);
      else this.#active.delete(action);
      const held = HELD[action];
      if (held) this.link.hold(held, "controls", isActive);
      else if (isActive) this.#press(action);
    }
    if (!this.link.flying) return;
    /** @param {string} less @param {string} more */
    const axis = (less, more) => (this.#push(more, true) - this.#push(less, true)) * (this.zoomed ? 0.5 : 1);
    this.#steering.steer(axis("left", "right"), axis("aim-left", "aim-right"), axis("aim-down", "aim-up") * 0.6);
    this.#moveThrottle(seconds);
  }

  /** @param {number} seconds */
  #moveThrottle(seconds) {
    const [axis] = inputsOf("lever");
    if (axis && this.#pads.has(axis)) {
      const value = Math.round(((this.#pads.get(axis) ?? 0) - (this.#pads.get(opposite(axis)) ?? 0)) * 50) / 50;
      if (value !== this.#lever) this.link.command({ do: "throttle", value });
      this.#lever = value;
    }
    const push = this.#push("faster") - this.#push("slower");
    if (Math.abs(push) < 0.3) {
      this.#throttle = null;
      return;
    }
    const now = this.link.number("mech", "throttle");
    this.#throttle ??= { value: now, from: Math.sign(now) };
    // It catches at zero, and takes a new press to go through.
    const { value, from } = this.#throttle;
    this.#throttle.value = clamp(value + push * seconds * THROTTLE_PER_SECOND, from > 0 ? 0 : -1, from < 0 ? 0 : 1);
    if (this.#throttle.value !== value) this.link.command({ do: "throttle", value: this.#throttle.value });
  }

  /** @param {string} action */
  #press(action) {
    const link = this.link;
    /** @param {string} kind */
    const flip = (kind) =>
      link.command({ do: kind, value: !link.parts(kind).some((part) => link.read(part.name, "switched_on")) });
    if (action.startsWith("valve-")) link.command({ do: "move-valve", on: action.replace("valve-", "loop:") });
    else if (action === "stop") link.command({ do: "throttle", value: 0 });
    else if (action === "target") link.command({ do: "target" });
    else if (action === "centre") this.#steering.centre();
    else if (action === "zoom") this.zoomed = !this.zoomed;
    else if (action === "searchlight") flip("searchlight");
    else if (action === "thermal") flip("thermal-sight");
    else if (action === "mute") toggleSound();
    else if (action === "cure") {
      const cure = link.warnings.find((warning) => warning.cure)?.cure;
      if (cure) link.cure(cure);
      else link.emit("notice", "The mech tech has nothing to advise");
    }
  }
}
