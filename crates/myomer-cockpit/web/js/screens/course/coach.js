// The strip over the instruments in a lesson or a mission: one instruction at a time, with its controls lit.

import { el, meter, setText, setTone } from "../../dom.js";
import { warmth } from "../../instruments/status.js";
import { percent } from "../../words.js";
import { readMentions, spellOut } from "./mentions.js";
import { Spotlight } from "./spotlight.js";

/** @typedef {import("./mentions.js").Mention} Mention */

const MESSAGE_SECONDS = 10;
/** Sheets open and close, and the pilot changes hands, between two updates. */
const PAINT_MS = 150;

/** @param {Link} link */
export function coach(link) {
  const [count, title, bar] = [el("b", "count"), el("span", "title"), meter()];
  const [reason, instruction, aside] = [el("p", "reason"), el("p", "instruction"), el("p", "how")];
  instruction.role = "status";
  const step = el("div", "step", count, title, bar.node);
  const node = el("aside", "coach", step, el("div", "words", reason, instruction, aside));
  [node.ariaLabel, node.hidden] = ["Instruction", true];
  const spotlight = new Spotlight(link);
  /** @param {string | null | undefined} text */
  const mentionsIn = (text) => readMentions(link, text ?? "").filter((piece) => typeof piece !== "string");

  const paint = () => {
    const progress = node.hidden ? null : link.progress;
    const active = progress?.objectives[progress.step ?? -1];
    if (node.dataset.step !== (active?.name ?? "")) spotlight.beginStep();
    node.dataset.step = active?.name ?? "";
    // A reason only points: what it mentions is not to be pressed yet.
    const pointedAt = mentionsIn(progress?.reason).map((mention) => ({ ...mention, isGauge: true }));
    const mentions = [...mentionsIn(progress?.instruction), ...pointedAt];
    const controls = spotlight.shine(mentions);
    if (!progress) return;

    const { objectives, step, share, message } = progress;
    setText(count, active ? `${(step ?? 0) + 1} of ${objectives.length}` : "");
    setText(title, active?.title ?? "");
    bar.node.style.visibility = share === null ? "hidden" : "";
    bar.set(share ?? 0);
    write(instruction, progress.instruction ? spellOut(link, progress.instruction) : [active?.title ?? ""]);
    write(reason, spellOut(link, progress.reason ?? ""));
    const news = message && link.time - message.tick / 60 < MESSAGE_SECONDS ? message.text : "";
    const how = controls.map(howToReach).find(Boolean);
    write(aside, how ? [how] : news ? spellOut(link, news) : [readings(link, mentions)]);
    setTone(aside, how ? "warn" : news ? "good" : "cold");
  };

  link.on("mission", () => spotlight.beginStep());
  setInterval(paint, PAINT_MS);
  return node;
}

/** What the gauges that a step points at read, since a small screen cannot show them beside the trigger. @param {Link} link @param {Mention[]} mentions */
function readings(link, mentions) {
  const parts = new Set(mentions.flatMap(({ isGauge, part }) => (isGauge && part ? part : [])));
  const bodies = [...parts].filter(({ name }) => link.read(name, "temperature") !== undefined);
  /** @param {Part} part */
  const reading = (part) => (part.kind === "reservoir" ? percent(link.number(part.name, "fill")) : warmth(link, part));
  return bodies.map((part) => `${part.title}: ${reading(part)}`).join("\u2003");
}

/** What must be done before a control can be pressed, if anything. @param {import("./spotlight.js").Located} mention */
function howToReach({ found: [first], part, needsPointer }) {
  if (needsPointer && document.pointerLockElement) return "Press Esc first, to free the mouse.";
  if (first?.matches(".close")) return "Close the sheet that lies over it.";
  if (first?.matches("[data-opens]")) return `Press the flashing ${part?.title} to open its controls.`;
  return needsPointer && first?.matches("[data-page]") ? `That is on the ${first.textContent} screen.` : "";
}

/** Leaves words that have not changed alone, so that a screen reader says them once. @param {HTMLElement} node @param {(string | HTMLElement)[]} words */
function write(node, words) {
  const text = words.map((word) => (typeof word === "string" ? word : word.textContent)).join("");
  if (node.textContent !== text) node.replaceChildren(...words);
}
