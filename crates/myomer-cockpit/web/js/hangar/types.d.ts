// Generated from myomer-hangar: MYOMER_BLESS=1 cargo test --test hangar typescript

declare namespace Hangar {
type About = { owner: string, most_upload_bytes: number, most_recording_bytes: number, most_file_bytes: number, };

/**
 * The answer to each request, by its name. It is never built, and only describes them to the pages.
 */
type Answers = { about: About, search: Found, open: View, new: View, edit: View, travel: View, discard: null, equipment: Array<Equipment>, download: Download, "download-mtf": Download, fly: null, duel: Report | null, tune: Report | null, report: Report | null, cancel: Report | null, keep: View, watch: Overview, overview: Overview | null, frames: [number, Message][], track: Track, };

type BadFile = { file: string, text: string,
/**
 * The id by which it can be discarded, if nothing of it could be opened.
 */
id: string | null, };

type Bay = { name: string, armor: number, most_armor: number, free_slots: number, heat_sinks: number, items: Array<Mounted>, };

type Choice = { of: Component, chosen: string, kinds: Array<string>, };

type Column = { part: string, attribute: string,
/**
 * If there are any, a number is a place among them.
 */
words: Array<string>, };

/**
 * What a mech has one kind of.
 */
type Component = "engine" | "gyro" | "cockpit" | "structure" | "armour" | "heat-sinks";

type Download = { file: string, text: string,
/**
 * What is doubtful about it.
 */
notes: Array<string>, };

type DuelTerms = {
/**
 * The id of the other design; none for this one's original.
 */
against: string | null, fights: number, };

type Edit = { "set": "loop", part: string, to: string, } | { "set": "generator", part: string, to: string, } | { "set": "valve", part: string, to: number, } | { "set": "gear", part: string, to: number, } | { "set": "group", part: string, to: number, } | { "set": "name", to: string, } | { "set": "sheet", change: Refitting, force: boolean, };

/**
 * What a refit can add.
 */
type Equipment = { name: string,
/**
 * Whether the search was for its whole name.
 */
is_named: boolean, category: "weapon" | "ammo" | "gear", tons: number, slots: number,
/**
 * The ammunition that would come with it.
 */
ammo_tons: number,
/**
 * A weapon's tabletop damage and heat in a turn, and its range in metres.
 */
damage: number | null, heat: number | null, range: number | null, };

type Figures = { finding: string,
/**
 * The part that holds it back, the evidence, and what to change.
 */
bottleneck: string | null, why: string, advice: string, shortfall: string | null, gauges: Array<Gauge>,
/**
 * Metres, and the sustained damage a second there.
 */
range: Array<[number, number]>, weapons: Array<Output>, bodies: Array<Peak>,
/**
 * The highest temperature in each zone, in kelvin.
 */
zone_heat: Record<string, number>, };

/**
 * An item of the record sheet.
 */
type Fitted = { name: string, part: string | null, location: string, rear: boolean, };

/**
 * One page of a search.
 */
type Found = { rows: Array<Row>, matches: number, designs: number,
/**
 * Files and ratings that are still being worked on.
 */
unread: number, unrated: number, bad_count: number,
/**
 * The first so many.
 */
bad_files: Array<BadFile>, };

type Gauge = {
/**
 * Its name in `myomer lab --json`.
 */
key: string, label: string, unit: string,
/**
 * None for a time that never comes.
 */
value: number | null, is_more_better: boolean, };

type Highlight = { time: number, event: string, part: string | null, };

/**
 * What came of one upload.
 */
type Intake = { designs: number,
/**
 * The id of the first of them.
 */
first: string | null,
/**
 * Vehicles and other kinds of unit.
 */
passed_over: number, bad_count: number,
/**
 * The first so many.
 */
bad_files: Array<BadFile>, };

type Mounted = { name: string, part: string | null, category: "weapon" | "ammo" | "gear", tons: number, slots: number, rear: boolean,
/**
 * The ammunition that would go with it.
 */
ammo_tons: number, };

/**
 * One weapon's damage a second.
 */
type Output = { name: string, title: string, in_a_fight: number, sustained: number, };

type Overview = {
/**
 * Tells it from the owner's earlier ones.
 */
number: number, title: string, seconds: number, winner: string | null,
/**
 * None for a fight that has no objectives.
 */
passed: boolean | null,
/**
 * False if a crash cut it short.
 */
is_complete: boolean,
/**
 * Why only its stored samples can be shown, if so.
 */
why_stored: string | null,
/**
 * The mech to ride in at first.
 */
seat: number,
/**
 * The seconds that each point of a mech's `temperatures` stands for.
 */
curve_seconds: number, mechs: Array<Participant>, };

type Participant = { name: string, design: string, points: number, kills: number, deaths: number, damage_dealt: number,
/**
 * Of its hottest part, in kelvin.
 */
temperatures: Array<number>, moments: Array<Highlight>,
/**
 * What screens call its parts, by their names.
 */
titles: { [key in string]: string }, };

type Peak = { name: string, kelvin: number, overheats_after: number | null, };

/**
 * A fight that is worth watching.
 */
type Pick = { seed: number, words: string, seconds: number | null, };

type Query = {
/**
 * Words that must all be found, and conditions such as `tons>=60`.
 */
text: string, sort: Sort, descending: boolean,
/**
 * Only the asker's own files and drafts.
 */
mine: boolean, offset: number, };

/**
 * Each `design` is an id, and each `step` is that of the view on which the request was made.
 */
type Question = { "ask": "about" } | { "ask": "search", query: Query, } | { "ask": "open", design: string, } | { "ask": "new", name: string, tons: number, walk: number, quad: boolean, clan: boolean, } | { "ask": "edit", design: string, step: string, edit: Edit, } | { "ask": "travel", design: string, step: string, steps: number, } | { "ask": "discard", design: string, step: string, } | { "ask": "equipment", design: string, text: string, } | { "ask": "download", design: string, } | { "ask": "download-mtf", design: string, } | { "ask": "fly", design: string, } | { "ask": "duel", design: string, terms: DuelTerms, } | { "ask": "tune", design: string, terms: TuneTerms, } | { "ask": "report" } | { "ask": "cancel" } | { "ask": "keep", design: string, step: string, } | { "ask": "watch", seed: number, } | { "ask": "overview" } | { "ask": "frames",
/**
 * The number of the overview.
 */
number: number, mech: number,
/**
 * The first tick, and how many follow it.
 */
from: number, ticks: number, subscription: Subscription, } | { "ask": "track", mech: number, };

type Reason = "invalid" | "misfit" | "missing" | "forbidden" | "limit" | "stale" | "damaged" | "store";

type Refitting = { "do": "add", name: string, location: string, } | { "do": "remove", item: Fitted, } | { "do": "swap", item: Fitted, name: string, } | { "do": "move", item: Fitted, to: string, } | { "do": "heat-sinks", count: number, } | { "do": "armor", location: string, points: number, } | { "do": "armor-tons", tons: number, } | { "do": "kind", of: Component, name: string, } | { "do": "rating", rating: number, } | { "do": "walk", points: number, } | { "do": "rewire" } | { "do": "update" };

type Refusal = { reason: Reason, text: string, };

/**
 * How an owner's latest duel or tuning stands.
 */
type Report = { title: string,
/**
 * The stamp that its design had, and the one that it has once a tuning is kept.
 */
stamp: string, tuned_stamp: string | null,
/**
 * What is done, and about how much there is in all.
 */
progress: [number, number],
/**
 * It runs until it has one of these.
 */
verdict: Verdict | null, failure: string | null, };

type Row = { id: string,
/**
 * The file that it came from.
 */
origin: string,
/**
 * Such as `seat-2`; none for the stock and the server's own.
 */
owner: string | null, is_draft: boolean, name: string,
/**
 * Its other name, if it has one.
 */
label: string | null, tons: number,
/**
 * Kilometres an hour.
 */
speed: number, weapon_count: number,
/**
 * Such as "PPC, 2 Medium Laser", the hardest hitting first.
 */
weapons: string,
/**
 * The construction rules that it breaks, its weight first.
 */
illegal: string | null,
/**
 * None until it has been worked out.
 */
rating: number | null, };

type Sheet = { tons: number,
/**
 * Below 0 if it is overweight.
 */
spare_tons: number,
/**
 * What its structure, engine and so on weigh.
 */
weights: Array<[string, number]>, walk: number, engine_rating: number, choices: Array<Choice>, heat_sinks: number, dissipation: number, heat_line: string | null, armor: number, armor_tons: number, locations: Array<Bay>,
/**
 * Whether an earlier release's conversion gave it its figures.
 */
is_outdated: boolean, };

type Side = { name: string,
/**
 * The construction rules that it breaks.
 */
illegal: string | null, wins: number,
/**
 * Each of an average fight.
 */
damage: number, shutdowns: number, };

type Sort = "name" | "tons" | "speed" | "weapons" | "rating";

/**
 * One mech's samples.
 */
type Track = { columns: Array<Column>,
/**
 * A time, and a number for each column.
 */
rows: Array<[number, Array<number>]>, };

type TuneTerms = { aim: "wins" | "sustained" | "first-minute" | "burst" | "endurance", refit: boolean, trials: number, };

type Verdict = { finding: string,
/**
 * How many fights there were, and how many were drawn.
 */
extent: string | null,
/**
 * The design and its rival; none if no fight was played.
 */
sides: Array<Side>, draws: number,
/**
 * What a tuning would change. There are none if it found nothing.
 */
changes: Array<string>, fights: Array<Pick>, };

type View = {
/**
 * Stands for the design as it is now, and changes with any edit but of its name.
 */
stamp: string,
/**
 * Whether the asker may undo or discard it. An edit of any design but one's own draft makes a new draft.
 */
is_own: boolean,
/**
 * What the import ignored, in a line.
 */
losses: string | null, notes: Array<string>,
/**
 * None for a design that was not imported.
 */
sheet: Sheet | null,
/**
 * Each zone's name and armour.
 */
zones: Array<[string, number]>, parts: Array<Wired>, look: Look, figures: Figures, id: string,
/**
 * The file that it came from.
 */
origin: string,
/**
 * Such as `seat-2`; none for the stock and the server's own.
 */
owner: string | null, is_draft: boolean, name: string,
/**
 * Its other name, if it has one.
 */
label: string | null, tons: number,
/**
 * Kilometres an hour.
 */
speed: number, weapon_count: number,
/**
 * Such as "PPC, 2 Medium Laser", the hardest hitting first.
 */
weapons: string,
/**
 * The construction rules that it breaks, its weight first.
 */
illegal: string | null,
/**
 * None until it has been worked out.
 */
rating: number | null,
/**
 * A request that changes the design names this, and is refused if the design has moved on.
 */
step: string,
/**
 * Each step of a draft in words, from the original on, and which is the present one.
 */
steps: Array<string>, at: number,
/**
 * The figures from before the last change, and from before the first.
 */
before: Figures | null, original: Figures | null, };

/**
 * A loop, a generator or a consumer. A setting that it does not have is null.
 */
type Wired = { name: string, title: string,
/**
 * Its full name, where the title is short for one.
 */
label: string | null, kind: string,
/**
 * What it drains into.
 */
link: string | null, generator: string | null, valve: number | null, valve_positions: Array<number>, taps: number | null, gear: number | null, gears: number, group: number | null,
/**
 * Kelvin from which it is degraded, and from which it fails.
 */
limits: [number, number], };
}
