// The messages of docs/protocol.md, and the shapes that the pages' modules share.

type Point = [number, number, number];
type Colour = [number, number, number];
type Reading = number | boolean | string;
type Command = { do: string } & Record<string, Reading>;

interface Part {
  name: string;
  kind: string;
  label?: string;
  aux_label?: string;
  zone?: string;
  link?: string;
  vital?: boolean;
  leg?: boolean;
  facing?: string;
  armor?: number;
  degradation_temperature?: number;
  failure_temperature?: number;
  rated_voltage?: number;
  max_taps?: number;
  range?: number;
  gears?: number[];
  twist_rate?: number;
  twist_limit?: number;
  elevation_rate?: number;
  elevation_limit?: number;
}

interface MechInfo {
  id: number;
  name: string;
  team: string;
  seat: number | null;
  design: string;
  experience: string;
  mass: number;
  top_speed: number;
  turn_rate: number;
  radius: number;
  height: number;
  torso_height: number;
  parts?: Part[];
}

interface Obstacle {
  x: number;
  y: number;
  radius: number;
  height: number;
}

interface Mission {
  mission: number;
  duration: number;
  ground: { light: string; fog: boolean; size: number | null; obstacles: Obstacle[] };
  sight_range: number;
  searchlight_range: number;
  you: number | null;
  mechs: MechInfo[];
}

interface Seat {
  seat: number;
  screens: number;
  joined: boolean;
  ready: boolean;
  flying: boolean;
  call_sign: string;
  design: string | null;
  design_name: string;
  experience: string;
}

interface Offer {
  key: string;
  name: string;
  mass: number;
  top_speed: number;
  twists: boolean;
  weapons: string[];
}

interface Room {
  phase: string;
  leader: number | null;
  seats: Seat[];
  settings: Record<string, Reading> | null;
  designs: Offer[];
}

interface Own {
  alive: boolean;
  respawn_in: number | null;
  x: number;
  y: number;
  heading: number;
  speed: number;
  twist: number;
  elevation: number;
  aim_bearing: number;
  aim_elevation: number;
  roll: number;
  heave: number;
  gait: number;
  flushing: boolean;
  hud: string;
  searchlight: boolean;
  thermal_sight: boolean;
  radar_range: number;
  target: number | null;
  ranged: number | null;
}

interface Seen {
  heading: number;
  speed: number;
  twist: number;
  gait: number;
  searchlight: boolean;
  flushing: boolean;
  signature: number | null;
  damage: Record<string, number>;
}

interface Contact {
  id: number;
  enemy: boolean;
  x: number;
  y: number;
  distance: number;
  bearing: number;
  seen?: Seen;
}

interface Scene {
  own: Own;
  pips: { weapon: string; color: Colour; ready: boolean; in_range: boolean }[];
  contacts: Contact[];
  wrecks: { id: number; x: number; y: number; heading: number }[];
  shots: { at: Point; velocity: Point; missile: boolean }[];
}

interface Marker {
  alive: boolean;
  x: number;
  y: number;
  heading: number;
  twist: number;
}

interface Panel {
  position: number;
  subsystem: string;
  cluster: string;
  label: string;
  readings: Record<string, Reading>;
  buttons: { label: string; command: Command; lit: boolean; locked: boolean }[];
}

interface Warning {
  severity: string;
  problem: string;
  part: string;
  text: string;
  cure: Command | null;
}

interface Score {
  points: number;
  kills: number;
  deaths: number;
  damage_dealt: number;
  damage_taken: number;
}

interface MissionEvent {
  time: number;
  mech: string | null;
  event: string;
  subsystem?: string;
  zone?: string;
  by?: string;
  type?: string;
  text?: string;
  command?: string;
  damage?: number;
  delay?: number;
  resource?: number;
  point?: Point;
  from?: Point;
  to?: Point;
  shot?: { type: string };
}

interface Moment {
  time: number;
  event: string;
  part: string | null;
  cause: string | null;
  by: string | null;
}

interface MechSummary {
  name: string;
  design: string;
  team: string;
  score: Score;
  timeline: Moment[];
  temperatures: number[];
  weapons: {
    name: string;
    shots: number;
    jams: number;
    damage: number;
    damage_landed: number;
    peak_temperature: number;
    out_of_action: Record<string, number>;
  }[];
  zones: { name: string; damage: number; damage_taken: number }[];
}

interface Debrief {
  mission: number;
  crew: (number | null)[];
  recording: string;
  summary: { ticks: number; winner: string | null; finished: boolean; curve_seconds: number; mechs: MechSummary[] };
}

interface Update {
  time: number;
  full: boolean;
  attributes: Record<string, Reading>;
  scene?: Scene | { mechs: Marker[] };
  panels?: Panel[];
  warnings?: Warning[];
  scores?: Score[];
  timing?: { ticks: number; late: number };
}

/** One display. It is built once for each mission, and painted whenever its values have changed. */
interface Instrument {
  name: string;
  node: HTMLElement;
  attributes: string[];
  topics: string[];
  /** Returns what paints it. */
  build(mission: Mission): () => void;
}

type Link = import("./link.js").Link;
type Camera = import("./view/camera.js").Camera;
type Palette = import("./view/palette.js").Palette;
type Pen = CanvasRenderingContext2D;
