// A list of designs to search and sort. The hangar does both, and sends a page at a time.

import { button, el, setAttribute } from "../dom.js";
import { capital, spaced } from "../words.js";
import { ask, Refusal } from "./api.js";
import { showBadFiles } from "./intake.js";
import { keyed, redraw } from "./redraw.js";
import { arrowKeys, counted, figure, illegalTag, reason } from "./ui.js";

/** @type {Hangar.Sort[]} */
const SORTS = ["name", "tons", "speed", "weapons", "rating"];
const POLL_MS = 1000;

export class Catalogue {
  field = Object.assign(el("input"), {
    type: "search",
    placeholder: "Name, weapon, tons>=60",
    ariaLabel: "Search designs",
  });
  /** @type {Hangar.Query} */ #query = { text: "", sort: "name", descending: false, mine: false, offset: 0 };
  /** @type {Hangar.Row[]} */ #rows = [];
  /** @type {HTMLElement[]} */ #items = [];
  #matches = 0;
  #asked = 0;
  #isAsking = false;
  #timer = 0;
  #chosen = "";
  #list = el("ul", "rows");
  #count = el("p", "count");
  #sorts = el("div", "sorts");

  /** @param {(row: Hangar.Row) => void} choose */
  constructor(choose) {
    this.choose = choose;
    const mine = button("Mine", () => {
      setAttribute(mine, "aria-pressed", !this.#query.mine);
      this.#change({ mine: !this.#query.mine });
    });
    mine.ariaPressed = "false";
    this.node = el("div", "catalogue", el("div", "seek", this.field, mine), this.#sorts, this.#list, this.#count);
    this.field.addEventListener("input", () => this.#change({ text: this.field.value }));
    this.field.addEventListener("keydown", (event) => {
      if (event.key !== "Enter" || !this.#rows[0]) return;
      event.preventDefault();
      choose(this.#rows[0]);
    });
    this.#list.addEventListener("scroll", () => this.#extend());
    arrowKeys(this.field, this.#list);
    this.#change({});
  }

  /** @param {Partial<Hangar.Query>} change */
  #change(change) {
    const { sort, descending } = Object.assign(this.#query, change);
    const keys = SORTS.map((name) => {
      const reverse = name === sort ? !descending : name !== "name";
      const arrow = name === sort ? (descending ? " ▼" : " ▲") : "";
      const key = button(capital(name) + arrow, () => this.#change({ sort: name, descending: reverse }));
      return Object.assign(keyed(name, key), { ariaPressed: String(name === sort), title: `Sort by ${name}` });
    });
    redraw(this.#sorts, ...keys);
    this.#list.scrollTop = 0;
    this.#fetch(0, 1);
  }

  /** Asks again for as many rows as are shown. */
  refresh() {
    return this.#fetch(0, this.#rows.length);
  }

  #extend() {
    const { scrollTop, clientHeight, scrollHeight } = this.#list;
    const isNearEnd = scrollTop + 2 * clientHeight > scrollHeight;
    if (isNearEnd && !this.#isAsking && this.#rows.length < this.#matches) this.#fetch(this.#rows.length, 1);
  }

  /** Replaces the rows from `first` on with at least so many. @param {number} first @param {number} wanted */
  async #fetch(first, wanted) {
    const [turn, rows] = [++this.#asked, this.#rows.slice(0, first)];
    clearTimeout(this.#timer);
    this.#isAsking = true;
    try {
      let found;
      do {
        found = await ask({ ask: "search", query: { ...this.#query, offset: rows.length } });
        if (turn !== this.#asked) return;
        rows.push(...found.rows);
      } while (found.rows.length > 0 && rows.length < Math.min(first + wanted, found.matches));
      this.#paint(rows, found);
    } catch (error) {
      if (turn !== this.#asked) return;
      redraw(this.#count, reason(error));
      if (!(error instanceof Refusal)) this.#askAgainSoon();
    }
    if (turn === this.#asked) this.#isAsking = false;
  }

  /** @param {Hangar.Row[]} rows @param {Hangar.Found} found */
  #paint(rows, { matches, designs, unread, unrated, bad_count, bad_files }) {
    const isSame = JSON.stringify(rows) === JSON.stringify(this.#rows);
    [this.#rows, this.#matches] = [rows, matches];
    if (!isSame) {
      this.#items = rows.map((row) => this.#row(row));
      this.mark(this.#chosen);
      redraw(this.#list, ...this.#items);
    }
    const busy = unread ? ` · reading ${counted(unread, "file")}` : unrated ? ` · ${unrated} to rate` : "";
    const bad =
      bad_count > 0 &&
      button(counted(bad_count, "bad file"), () => showBadFiles(bad_files, bad_count, () => this.refresh()));
    const share = matches === designs ? "" : `${matches.toLocaleString("en")} of `;
    redraw(this.#count, el("span", "", share + counted(designs, "design") + busy), bad && keyed("bad", bad));
    if (busy) this.#askAgainSoon();
  }

  #askAgainSoon() {
    this.#timer = setTimeout(() => this.node.isConnected && this.refresh(), POLL_MS);
  }

  /** @param {Hangar.Row} row */
  #row(row) {
    const draft = row.is_draft && el("span", "tag", "draft");
    const rating = el("b", "value", row.rating === null ? "…" : figure(row.rating));
    const key = button(
      el("span", "reading", el("bdi", "name", row.name), illegalTag(row), draft, rating),
      () => this.choose(row),
      "row",
    );
    key.append(el("small", "name", `${figure(row.tons)} t · ${row.speed} km/h · ${row.weapons || "unarmed"}`));
    key.title = [row.name, row.illegal, row.weapons, row.origin, row.owner && capital(spaced(row.owner))]
      .filter(Boolean)
      .join("\n");
    return el("li", "", keyed(row.id, key));
  }

  /** Lights one row, which is also the list's only stop for the Tab key. @param {string} id */
  mark(id) {
    this.#chosen = id;
    const stop = this.#rows.some((row) => row.id === id) ? id : this.#rows[0]?.id;
    for (const key of this.#items.flatMap((item) => item.querySelector("button") ?? [])) {
      key.ariaCurrent = key.dataset.key === id ? "true" : null;
      key.tabIndex = key.dataset.key === stop ? 0 : -1;
    }
  }
}
