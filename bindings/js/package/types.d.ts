// The values that cross as JSON. The manual's reference gives the meaning of each command, event and attribute.

import type { Command } from "./commands.js";

export type { Command };
/** Metres east, north and up. */
export type Vector = [number, number, number];
export type Reading = number | boolean | string;
export type DamageType = "collision" | "ballistic" | "explosive" | "laser" | "energy";

/** The type of each field that a command may have. */
export interface Fields {
  on: string;
  held: boolean;
  group: number;
  value: number | boolean;
  generator: string;
  mode: "manual" | "auto" | "off";
  mech: number;
  shot: Shot;
  zone: string;
  point: Vector;
  direction: Vector;
  x: number;
  y: number;
  heading: number;
  speed: number;
  height: number;
  ground: number;
  climb: number;
  sideways: number;
  slope: [number, number];
  type: DamageType;
  amount: number;
}

export interface VerbInfo {
  do: Command["do"];
  fields: (keyof Fields)[];
  /** The family of parts that `on` names. */
  on: string | null;
  authority: "pilot" | "instructor" | "host";
  locked_for_novice: boolean;
  meaning: string;
}

export interface Placement {
  x: number;
  y: number;
  /** Degrees clockwise from north. */
  heading: number;
  speed: number;
}

export interface Setup {
  /** The host's number for this mech. Its shots carry it, and it varies the random streams. */
  id?: number;
  seed?: number;
  experience?: "novice" | "standard" | "veteran" | "expert";
  /** Kelvin; 300 by default. */
  ambient?: number;
  rules?: { jams?: boolean; cook_off?: boolean; dead_searchlight?: boolean; overcharge_deadlock?: boolean };
  placement?: Partial<Placement>;
  /** The ground on which it spawns. */
  surface?: Partial<Surface>;
}

export interface Surface {
  height: number;
  /** Metres that it rises in a metre east, and in a metre north. */
  slope: [number, number];
}

/** What is on a terrain, in metres. A `height` counts from the ground at `x` and `y`. */
export interface Features {
  buildings?: { x: number; y: number; width: number; length: number; height: number }[];
  obstacles?: { x: number; y: number; radius: number; height: number }[];
  pools?: { x: number; y: number; radius: number; depth: number }[];
  water_level?: number;
}

export type Pilot = "rookie" | "bot" | "ace" | "trigger-happy";

/** A mech that a bot knows of. */
export interface Contact {
  id: number;
  /** Of its feet. */
  position: Vector;
  /** Metres a second east and north. */
  velocity?: [number, number];
  friend?: boolean;
  /** The host's fog or night hides it, so that it is only a blip. The terrain hides it by itself. */
  hidden?: boolean;
}

export interface Pose extends Placement {
  /** The heading as a unit vector: east, then north. */
  forward: [number, number];
  twist: number;
  elevation: number;
  aim_bearing: number;
  aim_elevation: number;
  height: number;
  climb: number;
  sideways: number;
  airborne: boolean;
  /** Metres a second east and north. */
  velocity: [number, number];
}

/** One pull of a trigger. Hand it back in an `impact` where it lands. */
export interface Shot {
  shooter: number;
  type: DamageType;
  damage: number;
  weapon?: number;
  explosion?: number;
  count?: number;
  /** What it carries into the zone that it strikes. */
  heat?: number;
}

interface Happened<Name> {
  time: number;
  event: Name;
  subsystem?: string;
  zone?: string;
}

/** Later releases may add events and fields. */
export type MechEvent =
  | (Happened<"fired"> & { subsystem: string; damage: number; heat: number; shot: Shot })
  | (Happened<"hit"> & { damage: number; shot: Shot })
  | (Happened<"critical"> & { type: DamageType; amount: number; shooter: number | null })
  | (Happened<"explosion"> & { resource: number; point: Vector; shooter: number; delay: number })
  | (Happened<"exploded"> & { damage: number; rounds: number })
  | (Happened<"destroyed" | "killed"> & { cause: string; shooter: number | null })
  | (Happened<"refused"> & { command: Command["do"]; reason: string; text: string })
  | (Happened<"intercepted"> & { missiles: number; damage: number; shooter: number })
  | (Happened<"landed"> & { speed: number })
  | Happened<"started" | "stopped" | "repaired" | "rearmed" | "refilled">
  | Happened<"jammed" | "ejected" | "empty" | "degraded" | "shutdown" | "overheated" | "recovered" | "cooking">
  | Happened<"power-lost" | "power-restored" | "shorted" | "leak" | "flush-started" | "flush-ended" | "reset">;

export interface Frame {
  ticks: number;
  fraction: number;
}

export interface PartInfo {
  name: string;
  /** Such as "ppc", or "zone". */
  kind: string;
  /** What a shot's `weapon` gives. */
  slot: number | null;
}

export interface AttributeInfo {
  path: string;
  type: "number" | "flag" | "word";
  unit: string;
  min: number | null;
  max: number | null;
  words: string[] | null;
  meaning: string;
}

export interface Ballistics {
  range: number;
  min_range: number;
  /** Where its shots have faded to nothing. */
  reach: number;
  /** 0 for a beam, which hits at once. */
  speed: number;
  guided: boolean;
  rear: boolean;
  accuracy: number;
  mark_time: number;
  melee: boolean;
}

/** Each is a key of a device's design. The host applies those of the second line, and the mech the rest. */
export type Effects = Record<
  | ("speed" | "force" | "thrust" | "jump_speed" | "lift" | "sight" | "intercept" | "shield" | "chill")
  | ("probe" | "jamming" | "aim" | "guidance" | "network"),
  number
>;

/** How a saved mech fitted a design, by the names of the parts. */
export interface Carried {
  kept: string[];
  new: string[];
  dropped: string[];
  commands_dropped: number;
}

export interface Senses {
  radar_range: number;
  searchlight: boolean;
  thermal_sight: boolean;
  hud: "steady" | "flickering" | "dark";
  signature: number;
}

export interface Panel {
  position: number;
  subsystem: string;
  cluster: string;
  label: string;
  placement: number | null;
  readings: Record<string, Reading>;
  buttons: { label: string; command: Command; lit: boolean; locked: boolean }[];
}

export interface Warning {
  severity: "danger" | "caution" | "notice";
  problem: string;
  part: string;
  text: string;
  cure: Command | null;
  /** A second command to give with the cure. */
  then: Command | null;
  /** Seconds until the part gives out. */
  due: number | null;
  /** What the cure would change. */
  effect: string | null;
}

export interface Forecast {
  seconds: number;
  outages: { part: string; problem: string; after: number }[];
  damage: number;
  /** Their mean output. */
  myomers: number;
  coolant_lost: number;
  survives: boolean;
}

export interface Pip {
  weapon: string;
  color: [number, number, number];
  ready: boolean;
  in_range: boolean;
}

export interface Cue {
  cue: "fired" | "flushed" | "destroyed" | "killed";
  part: string | null;
}
