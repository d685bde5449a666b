// Duels and tuning. The hangar runs them, so they go on through a reload.

import { isSite, pageAddress } from "../addresses.js";
import { button, el, meter, setText } from "../dom.js";
import { capital, clock, percent } from "../words.js";
import { ask, isRefusal } from "./api.js";
import { Catalogue } from "./catalogue.js";
import { keyed, redraw } from "./redraw.js";
import { complain, dialog, figure, illegalTag, menu, notify } from "./ui.js";

/** @typedef {import("./editor.js").Editor} Editor */

const POLL_MS = 250;
const RETRY_MS = 1000;
/** @type {[Hangar.TuneTerms["aim"] | "refit", string][]} */
const AIMS = [
  ["wins", "Wins"],
  ["refit", "Wins, with a refit"],
  ["sustained", "Sustained damage"],
  ["first-minute", "The first minute"],
  ["burst", "Burst damage"],
  ["endurance", "Time to overheat"],
];

/** @param {Editor} editor */
export function trial(editor) {
  const [outcome, status, bar] = [el("div", "outcome"), el("span", "name"), meter("segments")];
  const cancel = button("Cancel", () => ask({ ask: "cancel" }).catch(complain));
  const running = el("div", "running", status, cancel, bar.node);
  bar.node.role = "progressbar";
  const forms = el("div", "forms", ...duelForm(editor, start), ...tuneForm(editor, start));
  /** @type {Hangar.Report | null} */
  let report = null;
  let [isOutOfTouch, timer] = [false, 0];

  const paint = () => {
    const isRunning = report !== null && !report.verdict && report.failure === null;
    const hadFocus = (isRunning ? forms : running).contains(document.activeElement);
    [running.hidden, forms.hidden] = [!isRunning, isRunning];
    if (hadFocus) (isRunning ? cancel : forms.querySelector("button"))?.focus();
    const share = report ? report.progress[0] / Math.max(1, report.progress[1]) : 0;
    setText(status, `${isOutOfTouch ? "No answer, trying again" : percent(share)} · ${report?.title}`);
    bar.set(share);
    bar.node.ariaValueNow = String(Math.round(share * 100));
    redraw(
      outcome,
      report?.failure && el("p", "remark", capital(report.failure)),
      ...(report?.verdict ? verdict(editor, report, report.verdict) : []),
    );
    return isRunning;
  };
  /** @param {Hangar.Report | null} latest */
  function follow(latest) {
    [report, isOutOfTouch] = [latest, false];
    clearTimeout(timer);
    if (paint()) timer = setTimeout(poll, POLL_MS);
  }
  // A trial goes on whether or not the page hears of it.
  const poll = () =>
    ask({ ask: "report" }).then(follow, () => {
      isOutOfTouch = true;
      paint();
      clearTimeout(timer);
      timer = setTimeout(poll, RETRY_MS);
    });
  /** @param {Promise<Hangar.Report | null>} started */
  function start(started) {
    // Its answer may have been lost, or another window may have one running.
    return started.then(follow, (error) => {
      poll();
      throw error;
    });
  }
  // With no server, a trial ends with its page, so the browser asks first.
  addEventListener("beforeunload", (event) => isSite && !running.hidden && event.preventDefault());
  editor.onView(paint);
  paint();
  poll();
  return el("div", "trial", forms, running, outcome);
}

/** @param {Editor} editor @param {(started: Promise<Hangar.Report | null>) => Promise<void>} follow */
function duelForm(editor, follow) {
  /** None for the design's own original. @type {Hangar.Row | null} */
  let rival = null;
  // A mech that was built from nothing has no original worth fighting.
  const hasOriginal = () => Boolean(editor.view?.original?.weapons.length);
  const fights = menu(
    "Fights",
    [20, 100, 400, 2000].map((count) => [String(count), `${count} fights`]),
  );
  fights.value = "400";
  const start = () =>
    editor.run(async ({ id }) => {
      // The rival may have been renamed or discarded since it was chosen.
      if (rival) await ask({ ask: "open", design: rival.id }).then(setRival, forgetRival);
      const terms = { against: rival?.id ?? null, fights: Number(fights.value) };
      await follow(ask({ ask: "duel", design: id, terms }));
    });
  const label = () => setText(against, rival?.name ?? (hasOriginal() ? "Its original" : "Choose a rival…"));
  /** @param {Hangar.Row | null} row */
  const setRival = (row) => {
    rival = row;
    label();
  };
  /** @param {unknown} error */
  const forgetRival = (error) => {
    if (!isRefusal(error, "missing")) throw error;
    setRival(null);
    throw new Error("the rival has been discarded; choose another");
  };
  /** @param {() => void} [then] */
  const pick = (then) => {
    /** @param {Hangar.Row | null} row */
    const choose = (row) => {
      node.close();
      setRival(row);
      then?.();
    };
    const catalogue = new Catalogue(choose);
    if (hasOriginal()) catalogue.field.after(button("Its original", () => choose(null)));
    const node = dialog("Choose a rival", "picker", catalogue.node);
  };
  const against = keyed(
    "rival",
    button("", () => pick(), "rival name"),
  );
  against.title = "Choose a rival";
  editor.onView((view) => setRival(view.id === rival?.id ? view : rival));
  return [button("Duel", () => (rival || hasOriginal() ? start() : pick(start)), "go"), against, fights];
}

/** @param {Editor} editor @param {(started: Promise<Hangar.Report | null>) => Promise<void>} follow */
function tuneForm(editor, follow) {
  const aim = menu("Tune for", AIMS);
  const trials = menu("Effort", [
    ["1000", "Quick"],
    ["4000", "Thorough"],
  ]);
  editor.onView(({ sheet }) => {
    for (const option of aim.options) option.disabled = option.value === "refit" && !sheet;
    if (aim.value === "refit" && !sheet) aim.value = "wins";
  });
  const start = () =>
    editor.run(async ({ id }) => {
      const chosen = AIMS[aim.selectedIndex]?.[0] ?? "wins";
      const terms = {
        aim: chosen === "refit" ? "wins" : chosen,
        refit: chosen === "refit",
        trials: Number(trials.value),
      };
      await follow(ask({ ask: "tune", design: id, terms: /** @type {Hangar.TuneTerms} */ (terms) }));
    });
  return [button("Tune", start, "go"), aim, trials];
}

/** @param {Editor} editor @param {Hangar.Report} report @param {Hangar.Verdict} verdict */
function verdict(editor, report, { finding, extent, sides, draws, changes, fights }) {
  const [isCurrent, isKept] = [report.stamp, report.tuned_stamp].map((stamp) => stamp === editor.view?.stamp);
  const keep = () => editor.run(async ({ id, step }) => editor.show(await ask({ ask: "keep", design: id, step })));
  const watches = fights.map(({ seed, words, seconds }) =>
    keyed(
      words,
      button(`▶ ${words}${seconds === null ? "" : ` ${clock(seconds)}`}`, () => watch(seed)),
    ),
  );
  const [own, rival] = sides;
  const lines = [
    own && rival && tug(own, draws, rival),
    el("p", "verdict", finding, " ", el("span", "hint", extent)),
    changes.length > 0 && el("ul", "changes", ...changes.map((change) => el("li", "", capital(change)))),
    changes.length > 0 && isCurrent && keyed("keep", button("Keep these changes", keep, "primary")),
    isKept && el("p", "kept", "These changes are kept."),
    el("div", "keys watch", ...watches),
  ];
  // Folded away, it leaves the room to the lab's figures.
  const heading = el("summary", "", "The last result, of another design or step");
  return isCurrent || isKept ? lines : [el("details", "", heading, el("div", "outcome", ...lines))];
}

/** @param {Hangar.Side} own @param {number} draws @param {Hangar.Side} rival */
function tug(own, draws, rival) {
  const shares = [own.wins, draws, rival.wins].map((count) => {
    const share = el("i");
    share.style.flexGrow = String(count);
    return share;
  });
  const side = (/** @type {Hangar.Side} */ { name, illegal, wins, damage, shutdowns }) =>
    el(
      "div",
      "",
      el("b", "", String(wins)),
      el("span", "reading", el("bdi", "name", name), illegalTag({ illegal })),
      el("small", "name", `${figure(damage)} damage · ${figure(shutdowns)} shutdowns`),
    );
  return el("div", "tug", side(own), side(rival), el("span", "", ...shares));
}

/** @param {number} seed */
function watch(seed) {
  notify("Setting the fight up…", "cold");
  ask({ ask: "watch", seed }).then(() => location.assign(pageAddress("viewer")), complain);
}
