// The state that the server has sent, and the way back to it.

import { Grips } from "./grips.js";
import { keep, recall } from "./keep.js";
import { connect } from "./transport.js";
import { capital, clamp, spaced } from "./words.js";

const PROTOCOL = 1;
/** Seconds of silence after which both ends give a connection up, unless the address has `#patience=N`. */
const PATIENCE = 1.5;
/** The `id` of a message that holds a mission file. */
export const FILE_ID = "mission-file";
const STEERING = ["turn", "twist", "elevate"];
/** A refusal this soon after a command from this screen is the answer to it. */
const ANSWER_MS = 3000;

/**
 * @typedef {object} Signals
 * @property {undefined} state The connection, the room, the mission or the debrief has changed.
 * @property {undefined} mission A mission has begun, or is known again after a drop.
 * @property {undefined} release What this screen held has been let go.
 * @property {undefined} closeSheet A lesson points at something that a part's sheet may cover.
 * @property {Update} update
 * @property {MissionEvent} event
 * @property {LogLine[]} log
 * @property {string} notice
 * @property {string} fileFault What is wrong with the mission file that was last offered, or "".
 */

export class Link {
  online = false;
  /** Why the server turned this screen away, if it did. */
  refusal = "";
  /** @type {number | null} */ seat = null;
  /** @type {Room | null} */ room = null;
  /** @type {Mission | null} */ mission = null;
  /** @type {Debrief | null} */ debrief = null;
  /** @type {Scene | null} */ scene = null;
  /** @type {Marker[]} */ markers = [];
  /** @type {Map<string, Reading>} */ values = new Map();
  /** @type {Map<number, Panel>} */ panels = new Map();
  /** @type {Warning[]} */ warnings = [];
  /** @type {Score[]} */ scores = [];
  /** @type {Progress | null} */ progress = null;
  /** @type {number[]} */ valvePositions = [];
  /** @type {Update["timing"]} */ timing;
  time = 0;
  warnedAt = 0;
  /** Whether this screen's Reverse switch is on, which turns a forward-only lever round. */
  reversed = false;

  /** @type {((message: object) => void) | undefined} */ #post;
  #signals = new EventTarget();
  #grips = new Grips((command) => this.command(command));
  /** When this screen last sent each verb. @type {Map<string, number>} */ #sent = new Map();

  /** @param {{token?: string, seat?: number}} identity */
  constructor(identity) {
    this.identity = identity;
  }

  /**
   * @template {keyof Signals} Kind
   * @param {Kind} kind
   * @param {(detail: Signals[Kind]) => void} listener
   */
  on(kind, listener) {
    this.#signals.addEventListener(kind, (event) => listener(/** @type {CustomEvent} */ (event).detail));
  }

  /** @template {keyof Signals} Kind @param {Kind} kind @param {Signals[Kind]} [detail] */
  emit(kind, detail) {
    this.#signals.dispatchEvent(new CustomEvent(kind, { detail }));
  }

  /** @param {Subscription} subscription */
  connect(subscription) {
    const opening = [
      { type: "hello", protocol: PROTOCOL, patience: patience(), ...this.identity },
      { type: "subscribe", ...subscription },
      { type: "attend" },
    ];
    this.#post = connect(opening, (message) => this.take(message));
  }

  /** @param {RoomRequest | Command} message */
  send(message) {
    if (this.online) this.#post?.(message);
  }

  /** The room says why, if this seat may not give it. @param {Command} command */
  command(command) {
    const isRelease = command.held === false || (STEERING.includes(command.do) && command.value === 0);
    // A trigger is usually still held when a mission ends, and letting go of it then needs no answer.
    if (!this.showing || (isRelease && !this.flying)) return;
    this.#sent.set(command.do, performance.now());
    this.send(command);
    if (!isRelease) this.#tellOfPause();
  }

  /** Holds a control for as long as any key or finger of this screen does. @param {Command} command @param {string} source @param {boolean} held */
  hold(command, source, held) {
    this.#grips.hold(command, source, held);
  }

  /** Has the room apply a warning's cure as the mech tech forecast it. @param {Warning} warning */
  cure({ cure, then }) {
    if (!cure) return;
    this.#sent.set(cure.do, performance.now());
    this.send({ type: "cure", command: cure, then });
    this.#tellOfPause();
  }

  #tellOfPause() {
    if (this.flying && this.room?.phase === "paused") this.emit("notice", "This takes effect when the mission resumes");
  }

  release() {
    this.#grips.clear();
    this.send({ type: "release" });
    this.emit("release");
  }

  get place() {
    return this.room?.seats[(this.seat ?? 0) - 1];
  }

  /** Whether this screen commands a mech. */
  get flying() {
    return this.place?.flying === true && this.mission?.watching === false;
  }

  /** Whether it is in a cockpit, as the pilot or riding along. */
  get showing() {
    return this.flying || this.mission?.watching === true;
  }

  get own() {
    return this.mission?.mechs[this.mission.you ?? -1];
  }

  /** The own mech's parts of some kinds, or all. @param {...string} kinds */
  parts(...kinds) {
    return (this.own?.parts ?? []).filter((part) => kinds.length === 0 || kinds.includes(part.kind));
  }

  /** The own mech's parts that have an attribute. @param {string} attribute */
  partsWith(attribute) {
    return this.parts().filter((part) => this.read(part.name, attribute) !== undefined);
  }

  /** What screens call one of the own mech's parts. Any other word stays as it is. @param {string} name */
  title(name) {
    if (this.mission) return this.own?.parts?.find((part) => part.name === name)?.title ?? name;
    const titles = this.debrief?.titles[this.debrief.crew[(this.seat ?? 0) - 1] ?? 0] ?? {};
    return (Object.hasOwn(titles, name) && titles[name]) || name;
  }

  /** A sentence with its parts called as the screens call them. @param {string} words */
  withTitles(words) {
    return words.replace(/generator ([A-Z])\b|[\w-]+/g, (word, letter) => {
      const name = letter ? `Generator${letter}` : word;
      return this.title(name) === name ? word : this.title(name);
    });
  }

  get novice() {
    return this.own?.experience === "novice";
  }

  /** @param {string} part @param {string} attribute */
  read(part, attribute) {
    return this.values.get(`${part}/${attribute}`);
  }

  /** @param {string} part @param {string} attribute */
  number(part, attribute) {
    return Number(this.read(part, attribute) ?? 0);
  }

  /** Takes in a message, from the socket or from any other source. @param {Message | {type: "dropped"}} message */
  take(message) {
    switch (message.type) {
      case "update":
        return this.#update(message);
      case "events":
        for (const event of message.events) this.#event(event);
        return;
      case "log":
        return this.emit("log", message.lines);
      case "dropped":
        this.online = false;
        this.release();
        return this.emit("state");
      case "welcome":
        [this.online, this.refusal, this.seat] = [true, "", message.seat];
        [this.room, this.mission, this.debrief] = [null, null, null];
        this.valvePositions = message.valve_positions;
        return;
      case "mission":
        return this.#brief(message);
      case "debrief":
        this.debrief = message;
        return;
      case "room":
        this.room = message;
        if (message.phase === "lobby") this.mission = null;
        return this.emit("state");
      case "done":
        if (message.id === FILE_ID) this.emit("fileFault", "");
        return;
      case "error":
        if (message.id === FILE_ID) this.emit("fileFault", message.text);
        else if (["unauthorized", "protocol", "full"].includes(message.code)) this.refusal = message.text;
        else if (!["too-slow", "closing"].includes(message.code)) this.emit("notice", capital(message.text));
    }
  }

  /** @param {Mission} mission */
  #brief(mission) {
    const known = this.mission;
    const isSameCockpit = known?.mission === mission.mission && known.you === mission.you;
    // Somebody has joined. That must not take this pilot's finger off the trigger.
    if (isSameCockpit && this.flying && !mission.watching) known.mechs = mission.mechs;
    else {
      [this.mission, this.scene, this.warnings, this.scores, this.markers, this.time] = [mission, null, [], [], [], 0];
      this.progress = null;
      this.values.clear();
      this.panels.clear();
      this.release();
      this.emit("mission");
    }
    if (known?.mission === mission.mission) this.emit("state");
  }

  /** @param {MissionEvent} event */
  #event(event) {
    const { command = "", subsystem, text } = event;
    if (event.event === "refused" && performance.now() - (this.#sent.get(command) ?? -Infinity) < ANSWER_MS)
      this.emit("notice", `${subsystem ? this.title(subsystem) : capital(spaced(command))}: ${text}`);
    this.emit("event", event);
  }

  /** @param {Update} update */
  #update(update) {
    for (const [path, value] of Object.entries(update.attributes)) this.values.set(path, value);
    for (const panel of update.panels ?? []) this.panels.set(panel.position, panel);
    if (update.scene && "own" in update.scene) this.scene = update.scene;
    else if (update.scene) this.markers = update.scene.mechs;
    this.warnings = update.warnings ?? this.warnings;
    this.warnedAt = update.warned_at ?? this.warnedAt;
    this.progress = update.progress ?? this.progress;
    this.scores = update.scores ?? this.scores;
    [this.time, this.timing] = [update.time, update.timing];
    this.emit("update", update);
  }
}

/** The browser keeps what the address last asked for, so that a tablet on a poor network is set up once. */
function patience() {
  const asked = Number(new URLSearchParams(location.hash.slice(1)).get("patience"));
  if (asked) keep("patience", asked);
  return clamp(asked || Number(recall("patience")) || PATIENCE, 1, 10);
}
