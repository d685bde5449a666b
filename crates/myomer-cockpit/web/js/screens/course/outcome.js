// How a lesson or a mission ended, for the debrief: passed or not, why, its objectives, and the ways on.

import { button, card, el, setTone } from "../../dom.js";
import { clock } from "../../words.js";
import { mayLead } from "../setup.js";
import { spellOut } from "./mentions.js";
import { choose, missionsOf } from "./picker.js";
import { bestTimes, notePass } from "./results.js";

/** What a pass is kept under where there is no difficulty to choose. */
const USUAL = "normal";
/** @type {Record<string, [sign: string, tone: string, word: string]>} */
const RESULTS = { passed: ["✓", "good", "passed"], failed: ["✗", "bad", "failed"] };

/** @param {Link} link @param {Debrief} report */
const missionOf = (link, report) => link.room?.missions.find(({ name }) => name === report.name);

/** Keeps each pass of a mission that this seat flew. @param {Link} link */
export function keepResults(link) {
  /** @type {Debrief | null} */
  let kept = null;
  link.on("state", () => {
    const report = link.debrief;
    const mission = report && missionOf(link, report);
    if (!report || !mission || report === kept) return;
    kept = report;
    const hasFlown = typeof report.crew[(link.seat ?? 0) - 1] === "number";
    const { passed, difficulty, ticks } = report.summary;
    if (passed && hasFlown && link.place?.debrief_due)
      notePass(mission, difficulty ?? USUAL, Math.round(ticks / 6) / 10);
  });
}

/** Nothing, for a fight without objectives. @param {Link} link @param {Debrief} report @param {() => void} dismiss */
export function outcome(link, report, dismiss) {
  const { objectives, passed, why, difficulty, ticks } = report.summary;
  if (!objectives?.length) return undefined;
  const mission = missionOf(link, report);
  const hasFailed = passed === false && report.summary.finished;
  const rows = objectives.map(({ title, result, seconds }) => {
    const [sign, tone, word] = RESULTS[result] ?? ["·", "off", "not reached"];
    const mark = Object.assign(el("b", "value", sign), { role: "img", ariaLabel: word });
    const row = el("li", "", mark, el("span", "name", title), seconds !== null && el("span", "", clock(seconds)));
    setTone(row, tone);
    return row;
  });

  const siblings = missionsOf(link, mission?.kind);
  const next = passed && mission ? siblings[siblings.indexOf(mission) + 1] : undefined;
  const isGraduate = passed && mission?.kind === "lesson" && siblings.every((lesson) => bestTimes(lesson).size > 0);
  const onward = next ?? (isGraduate ? missionsOf(link, "mission")[0] : undefined);
  const goOn = () => {
    choose(link, onward);
    dismiss();
  };
  const ways = [
    onward && button(`Next: ${onward.title}`, goOn, "primary"),
    !passed &&
      report.may_retry &&
      button("Try again from the last step", () => link.send({ type: "retry" }), "primary"),
    !passed && report.may_retry && button("Start over", () => link.send({ type: "retry", from_start: true })),
  ].filter((way) => way && mayLead(link));
  const best = mission && bestTimes(mission).get(difficulty ?? USUAL);
  const praise = [isGraduate && "You have passed the whole course.", best && `Your best time is ${clock(best)}.`];
  const sentence = passed ? [praise.filter(Boolean).join(" ")] : spellOut(link, link.withTitles(why ?? ""));
  const verdict = el("div", "verdict", el("p", "why", ...sentence), el("div", "keys", ...ways));
  setTone(verdict, passed ? "good" : "warn");
  return {
    word: passed ? "Passed" : hasFailed ? "Failed" : "Ended early",
    facts: [mission?.title, mission?.difficulties.length && difficulty, clock(ticks / 60)].filter(Boolean).join(" · "),
    hasWays: ways.length > 0,
    node: card("Objectives", "wide outcome", verdict, el("ol", "objectives", ...rows)),
  };
}
