// The lobby's choice of what to fly: the course, a mission or a free fight, with the briefing of what is chosen.

import { button, card, choice, el, setAttribute, setText } from "../../dom.js";
import { capital, clock } from "../../words.js";
import { mayLead } from "../setup.js";
import { spellOut } from "./mentions.js";
import { fileFault, missionFileButton } from "./mission-file.js";
import { areResultsNewer, bestTimes, nextOf, noteCourseOffered, wasCourseOffered } from "./results.js";

/** @type {[Reading, string][]} */
const KINDS = [
  ["lesson", "Course"],
  ["mission", "Missions"],
  ["", "Free fight"],
];

/** @param {Link} link @param {Reading | undefined} kind */
export const missionsOf = (link, kind) => (link.room?.missions ?? []).filter((mission) => mission.kind === kind);

/** @param {Link} link */
export const chosenMission = (link) => link.room?.missions.find(({ name }) => name === link.room?.chosen?.name);

/** With none, a free fight. @param {Link} link @param {MissionOffer | undefined} mission @param {string} [difficulty] */
export const choose = (link, mission, difficulty) =>
  link.send({ type: "choose", mission: mission?.name ?? null, difficulty });

/** The three kinds, and on a first visit the offer of the course. @param {Link} link */
export function kindPicker(link) {
  const kinds = choice("", KINDS, (kind) => {
    if (kind !== (chosenMission(link)?.kind ?? "")) choose(link, nextOf(missionsOf(link, kind)));
  });
  kinds.node.classList.add("kinds");
  let isAnswered = false;
  const answer = () => {
    noteCourseOffered();
    isAnswered = true;
    paint();
  };
  const start = () => {
    choose(link, nextOf(missionsOf(link, "lesson")));
    answer();
  };
  const words =
    "Every part of a mech has its own heat, coolant and power. The course teaches them, a few minutes at a time.";
  const offer = el(
    "div",
    "course-offer glass",
    el("p", "", el("b", "", "New here? "), words),
    button("Start the course", start, "primary"),
    button("Skip", answer),
  );
  const node = el("div", "picker", offer, kinds.node, fileFault(link));
  const paint = () => {
    const chosen = chosenMission(link);
    node.hidden = !link.room?.missions.length;
    offer.hidden = isAnswered || wasCourseOffered() || !mayLead(link) || chosen !== undefined;
    kinds.paint(chosen?.kind ?? "", mayLead(link));
  };
  link.on("state", paint);
  return node;
}

/** The lessons or the missions, each with its best result. @param {Link} link */
export function missionList(link) {
  const [list, note, opener] = [el("ol"), el("p", "aside"), missionFileButton(link)];
  const node = card("", "mission-list", list, opener, note);
  let shown = "";
  link.on("state", () => {
    const chosen = chosenMission(link);
    const missions = missionsOf(link, chosen?.kind);
    const rows = missions.map((mission) => ({ mission, best: bestResult(mission) }));
    const now = JSON.stringify([rows, mayLead(link)]);
    if (now !== shown) list.replaceChildren(...rows.map(({ mission, best }, at) => row(link, mission, at + 1, best)));
    shown = now;
    for (const [at, key] of list.querySelectorAll("button").entries())
      setAttribute(key, "aria-pressed", missions[at] === chosen);
    const passed = rows.filter(({ best }) => best).length;
    const heading = `${chosen?.kind === "lesson" ? "Lessons" : "Missions"} · ${passed} of ${missions.length} passed`;
    setText(node.querySelector("h2") ?? note, heading);
    opener.hidden = chosen?.kind !== "mission" || !mayLead(link);
    setText(
      note,
      areResultsNewer() ? "A newer Myomer has kept its results in this browser, so this one keeps none." : "",
    );
  });
  return node;
}

/** The quickest pass at the hardest difficulty that has been passed. @param {MissionOffer} mission */
function bestResult(mission) {
  const times = bestTimes(mission);
  const hardest = mission.difficulties.filter((level) => times.has(level)).at(-1);
  const seconds = hardest ? times.get(hardest) : [...times.values()][0];
  return seconds === undefined ? "" : `✓ ${hardest ?? ""} ${clock(seconds)}`;
}

/** @param {Link} link @param {MissionOffer} mission @param {number} number @param {string} best */
function row(link, mission, number, best) {
  const name = el("span", "name", el("bdi", "", mission.title), el("small", "", mission.summary));
  const key = button(el("span", "number", String(number)), () => choose(link, mission));
  key.append(name, el("span", "best", best));
  [key.disabled, key.dataset.mission] = [!mayLead(link), mission.name];
  return el("li", "", key);
}

/** @param {Link} link */
export function briefing(link) {
  const [title, text, levels, times] = [el("h1"), el("div", "paragraphs"), el("div"), el("p", "aside")];
  link.on("state", () => {
    const mission = chosenMission(link);
    if (!mission) return;
    setText(title, mission.title);
    const paragraphs = mission.briefing.split(/\n\s*\n/);
    text.replaceChildren(...paragraphs.map((paragraph) => el("p", "", ...spellOut(link, paragraph))));
    /** @type {[Reading, string][]} */
    const options = mission.difficulties.map((level) => [level, capital(level)]);
    const row = choice("Difficulty", options, (level) => choose(link, mission, String(level)));
    row.paint(link.room?.chosen?.difficulty, mayLead(link));
    // Left in place otherwise, so that a button stays under the finger.
    if (levels.dataset.shown !== mission.name + row.node.innerHTML) levels.replaceChildren(row.node);
    levels.dataset.shown = mission.name + row.node.innerHTML;
    levels.hidden = options.length === 0;
    const best = [...bestTimes(mission)].map(
      ([level, seconds]) => `${clock(seconds)}${options.length ? ` on ${level}` : ""}`,
    );
    setText(times, best.length > 0 ? `Your best: ${best.join(" · ")}` : "");
  });
  return card("briefing", "briefing", title, text, levels, times);
}
