// The instruments of one screen, built for each mission and painted when their values change.

import { el } from "./dom.js";
import { armour } from "./instruments/armour.js";
import { coolant } from "./instruments/coolant.js";
import { engineering } from "./instruments/engineering.js";
import { markOverflow } from "./instruments/overflow.js";
import { partSheet } from "./instruments/part-sheet.js";
import { power } from "./instruments/power.js";
import { radar } from "./instruments/radar.js";
import { warnings } from "./instruments/warnings.js";
import { instructor } from "./screens/instructor.js";
import { view } from "./view/view.js";

/** @type {Record<string, (link: Link, open: OpenPart) => Instrument>} */
const INSTRUMENTS = { view, coolant, power, engineering, radar, armour, warnings };
const PAINT_MS = 30;

/** `screen` is "cockpit" for all of them, "instructor", or one's name. @param {Link} link @param {string} screen */
export function deck(link, screen) {
  const makers =
    screen === "cockpit" ? Object.values(INSTRUMENTS) : [screen === "instructor" ? instructor : INSTRUMENTS[screen]];
  const sheet = partSheet(link);
  const instruments = makers.flatMap((make) => make?.(link, sheet.open) ?? []);
  const node = el("main", screen === "cockpit" ? "deck" : "alone", ...instruments.map(frame), sheet.node);
  markOverflow(node);

  /** None until the mission's first update. @type {(() => void)[] | null} */
  let painters = null;
  let [paintUntil, painted] = [0, 0];
  /** For a few frames, since a canvas learns its size only after it has been laid out. */
  const wake = () => {
    paintUntil = performance.now() + 250;
  };
  link.on("mission", () => {
    painters = null;
    node.classList.toggle("watching", link.mission?.watching);
  });
  link.on("update", () => {
    const mission = link.mission;
    if (mission && (link.own || screen === "instructor"))
      painters ??= [...instruments.map((instrument) => instrument.build(mission)), sheet.paint];
    wake();
  });
  link.on("state", wake);
  for (const kind of ["resize", "click", "scroll"]) addEventListener(kind, wake, true);

  /** @param {number} now */
  const paint = (now) => {
    requestAnimationFrame(paint);
    if (painted > paintUntil || now - painted < PAINT_MS || node.hidden) return;
    painted = now;
    for (const painter of painters ?? []) painter();
  };
  requestAnimationFrame(paint);

  const attributes = new Set(instruments.flatMap((instrument) => instrument.attributes));
  /** @type {Subscription} */
  const subscription = {
    attributes: [...attributes].filter((pattern) => !attributes.has("*") || !/^(\*|mech)\//.test(pattern)),
    topics: [
      ...new Set(
        /** @type {Topic[]} */ (["events", "scores", "objectives"]).concat(...instruments.map((one) => one.topics)),
      ),
    ],
    rate: screen === "cockpit" || screen === "view" ? 60 : 30,
  };
  return { node, subscription };
}

/** @param {Instrument} instrument */
function frame({ name, node }) {
  const section = el("section", `instrument ${name}`, name !== "view" && el("h2", "", name), node);
  section.ariaLabel = name;
  return section;
}
