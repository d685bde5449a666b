// The JSON that the core and the arena write, and the shapes that the pages' modules share.
// The server's own messages are in protocol.d.ts.

type Point = [number, number, number];
type Colour = [number, number, number];
type Reading = number | boolean | string;
type Command = { do: string } & Record<string, Reading>;

/** A part, with the keys of its design that screens draw from. */
interface Part extends PartInfo {
  label?: string;
  aux_label?: string;
  link?: string;
  watches?: string;
  vital?: boolean;
  leg?: boolean;
  facing?: string;
  armor?: number;
  degradation_temperature?: number;
  failure_temperature?: number;
  rated_voltage?: number;
  max_taps?: number;
  range?: number;
  rear?: boolean;
  switch?: "always" | "toggle" | "hold" | "once";
  reserve?: number;
  thrust?: number;
  gears?: number[];
  twist_rate?: number;
  twist_limit?: number;
  elevation_rate?: number;
  elevation_limit?: number;
}

interface Obstacle {
  x: number;
  y: number;
  radius: number;
  height: number;
}

interface Ground {
  light: string;
  fog: boolean;
  size: number | null;
  climate: string;
  obstacles: Obstacle[];
  pools: { x: number; y: number; radius: number; depth: number }[];
}

interface PanelButton {
  label: string;
  command: Command;
  lit: boolean;
  locked: boolean;
}

interface Warning {
  severity: string;
  problem: string;
  part: string;
  text: string;
  cure: Command | null;
  then?: Command | null;
  due?: number | null;
  effect?: string | null;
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
  with?: string | null;
  type?: string;
  text?: string;
  command?: string;
  damage?: number;
  flame?: boolean;
  delay?: number;
  resource?: number;
  point?: Point;
  from?: Point;
  to?: Point;
  shot?: { type: string };
}

interface MechSummary {
  name: string;
  design: string;
  team: string;
  score: Score;
  ramming: { rams: number; damage_dealt: number; damage_taken: number };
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

interface ObjectiveResult {
  name: string;
  title: string;
  result: "waiting" | "active" | "passed" | "failed";
  seconds: number | null;
}

/** Where a lesson or a mission stands. Its texts mention controls in braces. */
interface Progress {
  objectives: ObjectiveResult[];
  step: number | null;
  instruction: string;
  reason: string | null;
  share: number | null;
  message: { text: string; tick: number } | null;
}

interface Summary {
  passed?: boolean | null;
  why?: string | null;
  objectives?: ObjectiveResult[];
  difficulty?: string | null;
  ticks: number;
  winner: string | null;
  finished: boolean;
  curve_seconds: number;
  mechs: MechSummary[];
}

/** One display. It is built once for each mission, and painted whenever its values have changed. */
interface Instrument {
  name: string;
  node: HTMLElement;
  attributes: string[];
  topics: Topic[];
  /** Returns what paints it. */
  build(mission: Mission): () => void;
}

/** Opens a part's sheet beside the button that was pressed. */
type OpenPart = (part: Part, event: MouseEvent) => void;

type Link = import("./link.js").Link;
type Pen = CanvasRenderingContext2D;
