// Lights the controls and gauges that an instruction mentions, and brings the next of them into sight.

/** @typedef {import("./mentions.js").Mention} Mention */
/** A mention, with the elements that stand for it on this screen now. @typedef {Mention & {found: Element[]}} Located */

export class Spotlight {
  /** @type {Map<Element, string>} */ #lit = new Map();
  /** How each switch stood when the step began. @type {Map<string, Reading | undefined>} */ #began = new Map();
  /** What was last brought into sight, so that the pilot can scroll away from it. */ #revealed = "";

  /** @param {Link} link */
  constructor(link) {
    this.link = link;
  }

  beginStep() {
    this.#began.clear();
    this.#revealed = "";
  }

  /** Returns the controls that are still to be worked. @param {Mention[]} mentions */
  shine(mentions) {
    const open = mentions.filter((one) => !this.#isDone(one)).map((one) => ({ ...one, found: find(one) }));
    const due = open.filter(({ isGauge }) => !isGauge);
    // Parts' controls are pressed one after another, and before anything is held.
    const next = due.find(({ part }) => part) ?? due[0];
    const controls = due.filter((control) => control === next || !control.part);
    this.#reveal(next ?? open[0]);
    if (next?.found[0] && isUnderSheet(next.found[0]))
      next.found = [...document.querySelectorAll(".part-sheet .close")];
    const lit = new Map(open.flatMap(({ found }) => found.map((node) => [node, "gauge"])));
    for (const node of controls.flatMap(({ found }) => found)) lit.set(node, "control");
    for (const node of this.#lit.keys()) if (!lit.has(node)) node.removeAttribute("data-meant");
    for (const [node, kind] of lit) if (this.#lit.get(node) !== kind) node.setAttribute("data-meant", kind);
    this.#lit = lit;
    return controls;
  }

  /** @param {Mention} mention */
  #isDone({ isDone, toggles, part }) {
    if (!toggles || !part) return isDone;
    const [key, now] = [`${part.name}/${toggles}`, this.link.read(part.name, toggles)];
    if (!this.#began.has(key)) this.#began.set(key, now);
    return now !== this.#began.get(key);
  }

  /** @param {Located | undefined} next */
  #reveal(next) {
    const [node, place] = [next?.found[0], next?.places[0] ?? ""];
    if (!node || place === this.#revealed) return;
    this.#revealed = place;
    if (!node.closest(".part-sheet")) this.link.emit("closeSheet");
    // A trigger is no use without the view above it.
    (node.closest(".view") ?? node).scrollIntoView({ block: "nearest" });
  }
}

/** @param {Mention} mention */
function find({ places }) {
  for (const selector of places) {
    const found = [...document.querySelectorAll(selector)].filter((node) => node.getClientRects().length > 0);
    if (found.length > 0) return found;
  }
  return [];
}

/** Whether the sheet of some other part lies over its middle. @param {Element} node */
function isUnderSheet(node) {
  const sheet = document.querySelector(".part-sheet:not([hidden])");
  if (!sheet || sheet.contains(node)) return false;
  const [{ x, y, width, height }, cover] = [node.getBoundingClientRect(), sheet.getBoundingClientRect()];
  const [across, down] = [x + width / 2, y + height / 2];
  return across > cover.left && across < cover.right && down > cover.top && down < cover.bottom;
}
