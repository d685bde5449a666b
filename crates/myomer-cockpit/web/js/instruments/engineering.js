// The 12 engineering positions, and after them every weapon and device that has none. Touch one for its sheet.

import { el, meter, setAttribute, setText, setTone, svg } from "../dom.js";
import { heatTone, percent, spaced } from "../words.js";
import { briefControls } from "./part-controls.js";
import { sheetButton } from "./part-sheet.js";
import { fate, warmth } from "./status.js";

const POSITIONS = 12;
const ARC = "M21.7 78.3A40 40 0 1 1 78.3 78.3";

/** @typedef {(attribute: string) => Reading | undefined} Read */

/** @param {Link} link @param {OpenPart} open @returns {Instrument} */
export function engineering(link, open) {
  const node = el("div", "positions");
  const build = () => {
    const consumers = link.partsWith("generator");
    const placed = Array.from({ length: POSITIONS }, (_, at) => consumers.find((part) => part.panel === at + 1));
    // Sensors and the like have their controls under Power, so that weapons and devices get the room here.
    const further = [...link.partsWith("trigger"), ...link.parts("device")].filter((part) => !part.panel);
    const hasControls = node.closest(".alone") !== null;
    const clusters = [...placed, ...further].map((part, at) =>
      part
        ? cluster(link, part, open, hasControls)
        : { node: el("div", "position glass empty", el("span", "number", String(at + 1))), paint() {} },
    );
    node.classList.toggle("crowded", further.length > 0);
    node.replaceChildren(...clusters.map((one) => one.node));
    return () => {
      for (const one of clusters) one.paint();
    };
  };
  return { name: "engineering", node, attributes: ["*"], topics: ["warnings"], build };
}

/** @param {Link} link @param {Part} part @param {OpenPart} open @param {boolean} hasControls */
function cluster(link, part, open, hasControls) {
  const [needle, centre] = [svg("path", { d: ARC, class: "needle", pathLength: 100 }), svg("text", { x: 50, y: 60 })];
  const unit = svg("text", { x: 50, y: 97, class: "unit" });
  const dial = svg("svg", { viewBox: "0 0 100 100", class: "dial" }, svg("path", { d: ARC }), needle, centre, unit);
  const [state, heat, detail, bar] = [el("em", "state"), el("b", "value"), el("span", "detail"), meter("heat")];
  const title = el("span", "name", part.panel !== undefined && el("span", "number", String(part.panel)), part.title);
  const face = sheetButton(dial, part, open, "face");
  face.append(el("span", "figures", title, state, heat, bar.node));
  const controls = hasControls ? briefControls(link, part) : null;
  const node = el("div", "position glass", face, controls && detail, controls?.node);
  node.dataset.part = part.name;

  /** @type {Read} */
  const read = (attribute) => link.read(part.name, attribute);
  const paint = () => {
    const [[word, tone], shown, due] = [condition(read), dialOf(read, part), fate(link, part)];
    setTone(node, due && tone !== "bad" ? "warn" : tone);
    setText(state, (tone !== "bad" && due) || word);
    state.classList.toggle("due", tone !== "bad" && due !== "");
    setAttribute(needle, "stroke-dasharray", `${Math.round(shown.share * 100)} 100`);
    setText(centre, shown.centre);
    setText(unit, shown.unit);
    setText(heat, warmth(link, part));
    for (const gauge of [heat, bar.node]) setTone(gauge, heatTone(read("heat_level")));
    bar.set(Number(read("temperature")) / (part.failure_temperature ?? 2000));
    if (!controls) return;
    setText(detail, `${shown.detail} · coolant ${percent(Number(read("fill")))}${read("leaking") ? " leaking" : ""}`);
    controls.paint();
  };
  return { node, paint };
}

/** The one word that matters most, and its tone. @param {Read} read @returns {[string, string]} */
function condition(read) {
  const [state, level, power] = [read("state"), read("heat_level"), read("power")];
  if (Number(read("damage")) >= 1) return ["destroyed", "off"];
  if (read("ejecting")) return ["ejecting", "warn"];
  if (state === "jammed") return ["jammed", "bad"];
  if (level === "failure") return ["overheat", "bad"];
  if (state === "empty") return ["empty", "off"];
  if (read("mode") === "off") return ["off", "off"];
  if (power !== "ready") return power === "starting" ? ["starting", "warn"] : ["no power", "bad"];
  if (!read("cooling")) return ["isolated", "warn"];
  if (state === "loaded") return Number(read("margin")) < 0 ? ["too hot", "warn"] : ["ready", "good"];
  if (state === "running") return ["running", "good"];
  if (state === "spent" || state === "unavailable") return [state === "spent" ? "spent" : "stopped", "warn"];
  if (state === "off") return ["standby", "cold"];
  if (state) return [spaced(String(state)), "cold"];
  return level === "degraded" ? ["hot", "warn"] : ["online", "good"];
}

/** What each sort of consumer puts on its dial. @param {Read} read @param {Part} part */
function dialOf(read, part) {
  const number = (/** @type {string} */ name) => Number(read(name));
  const has = (/** @type {string} */ name) => read(name) !== undefined;
  if (has("gear")) {
    const rounds = has("ammo") ? ` · ${read("ammo")} rounds` : "";
    const detail = `${Math.round(number("charge"))} of ${Math.round(number("seek"))} V${rounds}`;
    return { share: number("dial"), centre: `${number("gear") + 1}/${part.gears?.length}`, unit: "gear", detail };
  }
  if (has("jam_chance")) {
    const detail = `jam risk ${percent(number("jam_chance"))}`;
    return { share: number("dial"), centre: String(read("ammo")), unit: "ammo", detail };
  }
  const damage = `damage ${percent(number("damage"))}`;
  if (number("ammo") >= 0)
    return { share: number("output"), centre: String(read("ammo")), unit: "ammo", detail: damage };
  const gauge = part.reserve ? "reserve" : (["dial", "output", "radar"].find(has) ?? "fill");
  const [share, unit] = [number(gauge), gauge === "dial" ? "swing" : gauge];
  return { share, centre: String(Math.round(share * 100)), unit, detail: damage };
}
