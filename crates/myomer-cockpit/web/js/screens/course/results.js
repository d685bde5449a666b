// A pilot's progress through the lessons and missions, as the browser stores it.
//
// { "format": 1, "offered": true, "best": { "moving": { "normal": 71.5 } } }
//
// `offered` says that the offer of the course has been answered. `best` has the seconds of the quickest pass of each
// lesson and mission, by difficulty.

import { keep, recall } from "../../keep.js";

const KEY = "progress";
const FORMAT = 1;

/** @typedef {{offered: boolean, best: Map<string, Map<string, number>>}} Results */

/** @param {unknown} table @returns {[string, unknown][]} */
const entriesOf = (table) => (typeof table === "object" && table !== null ? Object.entries(table) : []);

/** Whether a later release has stored its results here. They are then left as they are. */
export const areResultsNewer = () => Number(Object(recall(KEY)).format) > FORMAT;

/** All that is sound of what is stored. @returns {Results} */
function read() {
  const stored = Object(recall(KEY));
  if (stored.format !== FORMAT) return { offered: areResultsNewer(), best: new Map() };
  /** @param {unknown} times */
  const sound = (times) =>
    new Map(
      entriesOf(times).flatMap(([level, time]) => (typeof time === "number" && time >= 0 ? [[level, time]] : [])),
    );
  const best = new Map(entriesOf(stored.best).map(([name, times]) => [name, sound(times)]));
  return { offered: stored.offered === true, best };
}

/** @param {(results: Results) => void} edit */
function change(edit) {
  if (areResultsNewer()) return;
  const results = read();
  edit(results);
  const best = Object.fromEntries([...results.best].map(([name, times]) => [name, Object.fromEntries(times)]));
  keep(KEY, { format: FORMAT, offered: results.offered, best });
}

/** A pilot's own files go by their titles, apart from the built-in names. @param {MissionOffer} mission */
const keyOf = ({ name, title, own }) => (own ? `own/${title}` : name);

export const wasCourseOffered = () => read().offered;

export function noteCourseOffered() {
  change((results) => {
    results.offered = true;
  });
}

/** The seconds of the quickest pass, by difficulty. @param {MissionOffer} mission @returns {Map<string, number>} */
export const bestTimes = (mission) => read().best.get(keyOf(mission)) ?? new Map();

/** @param {MissionOffer} mission @param {string} difficulty @param {number} seconds */
export function notePass(mission, difficulty, seconds) {
  change((results) => {
    const times = results.best.get(keyOf(mission)) ?? new Map();
    results.best.set(keyOf(mission), times.set(difficulty, Math.min(seconds, times.get(difficulty) ?? seconds)));
    results.offered = true;
  });
}

/** The first of these that has not been passed, or else the first. @param {MissionOffer[]} missions */
export const nextOf = (missions) => missions.find((mission) => bestTimes(mission).size === 0) ?? missions[0];
