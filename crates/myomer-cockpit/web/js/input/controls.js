// Reads keyboard, mouse, touch and devices, and sends the commands that they are bound to.

import { toggleSound } from "../sound.js";
import { ACTIONS, isPositional } from "./actions.js";
import { readInput } from "./axes.js";
import { boundActions, boundInputs, inputsOf, learnValvePositions } from "./bindings.js";
import { scan } from "./devices.js";
import { watchKeys } from "./keyboard.js";
import { Lever, Throttle } from "./levers.js";
import { noteHands } from "./names.js";
import { Steering } from "./steering.js";
import { Switches } from "./switches.js";

/** What the controls must be told, to step a setting on from where it stands. */
export const NEEDS = {
  attributes: ["valve", "cooling", "switched_on"].map((name) => `*/${name}`),
  topics: /** @type {Topic[]} */ (["panels", "warnings"]),
};

const DEGREES_PER_PIXEL = 0.07;
/** A steering key starts gently and reaches full rate in this time, so that a tap is a fine correction. */
const RAMP_SECONDS = 0.45;
const PRESSED = 0.4;

export class Controls {
  /** Keys, mouse buttons and touched buttons that are down, each with when it went down. @type {Map<string, number>} */
  #down = new Map();
  /** @type {Set<string>} */ #active = new Set();
  #steering;
  #switches;
  #throttle;
  #twist = new Lever("twist", "whole", 0.003);
  #elevation = new Lever("elevation", "whole", 0.003);
  #polled = 0;
  /** Whether the mech has been described, so that it is known which switches it has. */
  #isBriefed = false;

  /** @param {Link} link @param {HTMLElement} glass */
  constructor(link, glass) {
    this.link = link;
    this.#steering = new Steering(link);
    this.#switches = new Switches(link);
    this.#throttle = new Throttle(link);
    link.on("release", () => {
      this.#down.clear();
      this.#active.clear();
      this.#steering = new Steering(link);
      this.#twist.value = this.#elevation.value = null;
    });
    link.on("state", () => learnValvePositions(link.valvePositions));
    link.on("mission", () => {
      this.#isBriefed = false;
      this.#applyAgain();
    });
    link.on("update", () => {
      this.#isBriefed = true;
    });
    link.on("event", ({ event }) => event === "reset" && this.#applyAgain());
    watchKeys(
      () => this.#isLive,
      (input, down) => this.set(input, down),
    );
    addEventListener("keydown", ({ code }) => {
      const isWatching = link.online && link.mission?.watching && !document.querySelector("dialog[open]");
      if (isWatching && boundInputs().includes(`key:${code}`)) link.emit("notice", "You are only watching");
    });
    this.#watchPointer(glass);
    // A timer, not the screen's frames: steering must not slow down with the picture.
    setInterval(() => this.#poll(), 16);
  }

  get zoomed() {
    return this.#switches.local.get("zoom") === true;
  }

  get #isLive() {
    const { flying, online } = this.link;
    return flying && online && this.#isBriefed && document.hasFocus() && !document.querySelector("dialog[open]");
  }

  /** A new mech starts with its throttle shut and its switches at their start, wherever the real ones are. */
  #applyAgain() {
    this.#throttle = new Throttle(this.link);
    this.#twist.value = this.#elevation.value = null;
    this.#switches.applyAgain();
  }

  /** @param {HTMLElement} glass */
  #watchPointer(glass) {
    const isCaptured = () => document.pointerLockElement === glass;
    /** @param {number} right @param {number} down */
    const look = (right, down) => {
      const gain = DEGREES_PER_PIXEL / (this.zoomed ? 3 : 1);
      // Enemies are seldom far above or below, so most of a hand's vertical wander is not meant.
      if (this.#isLive) this.#steering.look(right * gain, -down * gain * 0.35);
    };
    /** @type {PointerEvent | null} */
    let finger = null;
    glass.addEventListener("pointerdown", (event) => {
      if (!this.link.flying) return;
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
    // An open contact is a switch's position, and no push.
    const inputs = [...inputsOf(action).filter((input) => !input.endsWith("!")), `touch:${action}`];
    const pushes = inputs.map((input) => {
      if (input.includes("/")) return readInput(input, isSteering ? "steering" : "button") ?? 0;
      const since = this.#down.get(input);
      if (since === undefined) return 0;
      return isSteering ? Math.min(1, 0.15 + (performance.now() - since) / 1000 / RAMP_SECONDS) : 1;
    });
    return Math.max(...pushes);
  }

  #poll() {
    const seconds = Math.min(0.1, (performance.now() - this.#polled) / 1000);
    this.#polled = performance.now();
    scan();
    const isLive = this.#isLive;
    if (!isLive) this.#down.clear();
    const touched = [...this.#down.keys()].flatMap((input) => /^touch:(.+)/.exec(input)?.[1] ?? []);
    for (const id of new Set([...boundActions(), ...touched, ...this.#active])) {
      const action = ACTIONS.get(id);
      if (!action || action.move || isPositional(action)) continue;
      const isActive = isLive && this.#push(id) > PRESSED;
      if (isActive !== this.#active.has(id)) this.#work(action, isActive);
    }
    if (!this.link.flying) return;
    this.#throttle.letGoIfUnplugged();
    if (!isLive) {
      this.#twist.value = null;
      this.#steering.twistTo(null);
      return this.#steering.steer(0, 0, 0);
    }
    this.#switches.poll((action) => this.#push(action) > PRESSED);
    this.link.reversed = this.#switches.local.get("reverse") === true;
    this.#throttle.followLevers(this.link.reversed);
    this.#throttle.followKeys(this.#push("faster") - this.#push("slower"), seconds);
    this.#steer();
  }

  #steer() {
    /** @param {string} less @param {string} more */
    const axis = (less, more) => (this.#push(more, true) - this.#push(less, true)) * (this.zoomed ? 0.5 : 1);
    if (this.#twist.poll()) this.#steering.twistTo(this.#twist.value);
    if (this.#elevation.poll()) this.#steering.elevateTo(this.#elevation.value);
    this.#steering.steer(axis("left", "right"), axis("aim-left", "aim-right"), axis("aim-down", "aim-up") * 0.6);
  }

  /** @param {import("./actions.js").Action} action @param {boolean} isActive */
  #work({ id, held, pressed, setting, isFitted }, isActive) {
    const link = this.link;
    if (isActive) this.#active.add(id);
    else this.#active.delete(id);
    if (isActive && this.#down.size === 0) noteHands("device");
    if (isFitted?.(link) === false) return;
    if (held) link.hold(held, "controls", isActive);
    if (setting) this.#switches.press(setting, isActive);
    if (!isActive) return;
    if (pressed) link.command(pressed);
    else if (id === "centre") this.#steering.centre();
    else if (id === "mute") toggleSound();
    else if (id === "cure") {
      const first = link.warnings.find((warning) => warning.cure);
      if (first) link.cure(first);
      else link.emit("notice", "The mech tech has nothing to advise");
    }
  }
}
