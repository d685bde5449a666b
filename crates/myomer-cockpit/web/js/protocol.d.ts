// Generated from myomer-room: MYOMER_BLESS=1 cargo test -p myomer-room typescript

type Bot = { name: string, design_name: string, illegal: boolean, team: string | null, };

type Chosen = { name: string, difficulty: string, };

type Code = "bad-message" | "bad-command" | "forbidden" | "not-now" | "protocol" | "unauthorized" | "full" | "too-large" | "too-fast" | "too-slow" | "closing";

type Consequence = { event: Note,
/**
 * Their titles.
 */
parts: Array<string>, };

/**
 * A blip on the radar has a place and no more.
 */
type Contact = { id: number, enemy: boolean,
/**
 * Whether it bears a mark that missiles seek.
 */
marked: boolean, x: number, y: number, height: number, distance: number, bearing: number, elevation: number, seen?: Seen, };

type Debrief = { mission: number,
/**
 * Its name in `missions`, if it was chosen there.
 */
name: string | null,
/**
 * Whether it has objectives and was not passed.
 */
may_retry: boolean,
/**
 * Each seat's mech.
 */
crew: Array<number | null>, recording: string, summary: Summary,
/**
 * For each mech, what screens call its parts, by their names.
 */
titles: Record<string, string>[], log: Array<LogLine>,
/**
 * For each mech, the earlier lines that the log had no room for.
 */
left_out: Array<number>, };

type DeviceRole = "jump" | "boost" | "ecm" | "stealth" | "probe" | "coolant" | "shield" | "anti-missile" | "other";

type Hello = { protocol: number, token?: string, seat?: number,
/**
 * Seconds of silence after which the server is to drop this client, if that is sooner than its own limit.
 */
patience?: number, };

/**
 * One cause, and all that followed from it.
 */
type LogLine = {
/**
 * A line is sent again, under the same `id`, when more has followed.
 */
id: number, time: number, mech: number, event: Note,
/**
 * The part's title.
 */
part: string | null, cause: string | null,
/**
 * The other mech's name.
 */
by: string | null,
/**
 * How often it happened, each time soon after the last.
 */
count: number, then: Array<Consequence>, };

/**
 * A mech on the instructor's map.
 */
type Marker = { alive: boolean, x: number, y: number, heading: number, twist: number, };

type MechInfo = { id: number, name: string, team: string, seat: number | null, design: string,
/**
 * Whether it is overweight, or breaks another construction rule.
 */
illegal: boolean, experience: string, mass: number, top_speed: number, turn_rate: number, radius: number, height: number, torso_height: number, look: Look, parts?: Part[], };

type Message = { "type": "welcome" } & Welcome | { "type": "room" } & Room | { "type": "mission" } & Mission | { "type": "subscribed", count: number, unmatched: Array<string>, } | { "type": "update" } & Update | { "type": "events", events: MissionEvent[], } | { "type": "log", lines: Array<LogLine>, } | { "type": "debrief" } & Debrief | { "type": "done", id: number | string, } | { "type": "error", code: Code, text: string, id?: number | string, };

type Mission = { mission: number, duration: number, respawn: number | null, ground: Ground, sight_range: number, searchlight_range: number,
/**
 * The mech whose cockpit this client is in.
 */
you: number | null,
/**
 * Whether it only rides along there.
 */
watching: boolean, valve_positions: number[], mechs: Array<MechInfo>, };

type MissionOffer = { name: string, kind: "lesson" | "mission", title: string, summary: string, briefing: string,
/**
 * None where the difficulty changes nothing.
 */
difficulties: Array<string>,
/**
 * Whether it is the file that was brought.
 */
own: boolean, };

/**
 * What a line tells of, gravest first.
 */
type Note = "killed" | "exploded" | "destroyed" | "collision" | "shorted" | "critical" | "cooking" | "shutdown" | "overheated" | "leak" | "power-lost" | "jammed" | "empty" | "flush" | "reset" | "repaired" | "rearmed" | "refilled" | "ejected" | "recovered" | "power-restored";

type Offer = { key: string, name: string, mass: number, top_speed: number, twists: boolean, weapons: string[], look: Look,
/**
 * The construction rules that it breaks, its weight first.
 */
faults: Array<string>,
/**
 * What it lost on import, in one line.
 */
lost: string | null, };

type Own = { alive: boolean, respawn_in: number | null, x: number, y: number, aim_bearing: number, aim_elevation: number,
/**
 * Of its feet.
 */
height: number,
/**
 * Of its feet over what it would stand on.
 */
clearance: number, roll: number, heave: number, hud: string, thermal_sight: boolean, radar_range: number, target: number | null,
/**
 * The mech that the forward weapons' pips are ranged on.
 */
ranged: number | null, heading: number, speed: number, twist: number, elevation: number, gait: number, searchlight: boolean, flushing: boolean, jetting: boolean,
/**
 * The share of its height that is under water.
 */
immersion: number,
/**
 * The zones that coolant leaks from.
 */
leaks: Array<string>, damage: Record<string, number>, };

type Panel = { position: number, subsystem: string, cluster: string, label: string, placement: number | null, readings: Record<string, Reading>, buttons: PanelButton[], };

/**
 * On the wire it also has the keys of its design that screens draw from.
 */
type PartInfo = { name: string,
/**
 * What screens call it.
 */
title: string, kind: string, zone?: string,
/**
 * Its engineering position.
 */
panel?: number,
/**
 * What a device is for.
 */
role?: DeviceRole, };

type Phase = "lobby" | "running" | "paused";

type PilotChoice = { call_sign?: string, design?: string, experience?: string, };

type PilotInfo = { call_sign: string,
/**
 * The key of an offer; none where a scenario sets it.
 */
design: string | null, design_name: string, experience: string,
/**
 * Whether it is overweight, or breaks another construction rule.
 */
illegal: boolean,
/**
 * None for a mech that fights alone.
 */
team: string | null, };

type Pip = { weapon: string, color: [number, number, number], ready: boolean, in_range: boolean, };

type Room = { phase: Phase, leader: number | null, seats: Array<Seat>,
/**
 * The mechs of the next mission that no seat flies.
 */
bots: Array<Bot>,
/**
 * None where a scenario sets the mission.
 */
settings: Settings | null, designs: Array<Offer>,
/**
 * The lessons in the order of the course, the missions, and a file that was brought. None where a scenario is set.
 */
missions: Array<MissionOffer>,
/**
 * None for a free fight, which `settings` sets up.
 */
chosen: Chosen | null,
/**
 * Whether the instructor has yet to dismiss the last debrief.
 */
instructor_debrief_due: boolean,
/**
 * Why the next mission cannot start as it is set up.
 */
hindrance: string | null,
/**
 * What has gone wrong with the present or last mission's recording.
 */
recording_fault: string | null, };

/**
 * What the room decides on.
 */
type RoomRequest = { "type": "ping", } | { "type": "release", } | { "type": "attend", } | { "type": "cure", command: Command, then?: Command | null, } | { "type": "pilot" } & PilotChoice | { "type": "team" } & TeamChoice | { "type": "ready", value: boolean, } | { "type": "join", } | { "type": "leave", } | { "type": "watch", mech: number | null, } | { "type": "dismiss", } | { "type": "settings" } & SettingsChoice | { "type": "choose", mission: string | null, difficulty?: string, } | { "type": "mission-file", name: string, text: string, } | { "type": "retry", from_start?: boolean, } | { "type": "start", } | { "type": "pause", value: boolean, } | { "type": "end", };

/**
 * The world as one pilot knows it at one tick.
 */
type Scene = { own: Own, pips: Array<Pip>, wrecks: Array<Wreck>, contacts: Array<Contact>, shots: Array<Shot>, markers: Array<Waypoint>, };

type Seat = { seat: number, screens: number,
/**
 * Whether it has a place in the next mission.
 */
joined: boolean,
/**
 * Whether that place is being kept for a pilot who has no screen.
 */
away: boolean, sitting_out: boolean, ready: boolean, flying: boolean,
/**
 * Whether `join` would take it into the mission that is under way.
 */
may_join: boolean,
/**
 * Whether it flies alone and with no instructor, and so may `pause`.
 */
may_pause: boolean,
/**
 * Whether it flew the last mission, and has yet to dismiss the debrief.
 */
debrief_due: boolean,
/**
 * As it will fly the next mission.
 */
next: PilotInfo,
/**
 * A design that this seat alone may choose.
 */
own_design: Offer | null, call_sign: string,
/**
 * The key of an offer; none where a scenario sets it.
 */
design: string | null, design_name: string, experience: string,
/**
 * Whether it is overweight, or breaks another construction rule.
 */
illegal: boolean,
/**
 * None for a mech that fights alone.
 */
team: string | null, };

/**
 * A mech in sight. Only a thermal sight gives its `signature` and the `heat` of each zone.
 */
type Seen = { signature: number | null, heat: Record<string, number> | null, heading: number, speed: number, twist: number, elevation: number, gait: number, searchlight: boolean, flushing: boolean, jetting: boolean,
/**
 * The share of its height that is under water.
 */
immersion: number,
/**
 * The zones that coolant leaks from.
 */
leaks: Array<string>, damage: Record<string, number>, };

type Settings = { duration: number, bots: number, skill: string, light: string, fog: boolean, ground: string, climate: string,
/**
 * Whether those who have chosen no team fight as pilots against bots.
 */
teams: boolean, };

type SettingsChoice = { duration?: number, bots?: number, skill?: string, light?: string, fog?: boolean, ground?: string, climate?: string, teams?: boolean, };

type Shot = { at: [number, number, number], velocity: [number, number, number], missile: boolean,
/**
 * Whether it carries heat.
 */
flame: boolean,
/**
 * The mech that fired it and the weapon's place in that mech's look, if that mech is in sight.
 */
source?: [number, number], };

type Sight = Scene | { mechs: Array<Marker>, };

type Subscription = { attributes: string[], topics: Array<Topic>, rate: number, };

type Team = "Pilots" | "Raiders" | "Rangers" | "Nomads";

/**
 * With neither `seat` nor `bot`, it is for the sender's seat.
 */
type TeamChoice = { seat?: number, bot?: number,
/**
 * With none it fights alone.
 */
team: Team | null, };

/**
 * How well the clock has kept time since the server started.
 */
type Timing = { ticks: number,
/**
 * Ticks that started more than one tick after their time, or were skipped.
 */
late: number, worst_ms: number,
/**
 * The time that all ticks took.
 */
busy_ms: number, };

type Topic = "events" | "scene" | "panels" | "warnings" | "scores" | "timing" | "log" | "objectives";

type Update = { tick: number, time: number, full: boolean, attributes: Record<string, Reading>, scene?: Sight, panels?: Array<Panel>, warnings?: Warning[],
/**
 * The time that the warnings' `due` counts from.
 */
warned_at?: number, scores?: Score[], timing?: Timing, progress?: Progress, };

/**
 * A place or a mech that the mission points out.
 */
type Waypoint = { label: string, kind: "goal" | "pad" | "guard" | "target", x: number, y: number,
/**
 * 0 for a mech.
 */
radius: number, };

type Welcome = { protocol: number, version: string, role: "pilot" | "instructor", seat: number | null, valve_positions: number[], };

type Wreck = { id: number, x: number, y: number, height: number, heading: number, damage: Record<string, number>, };
