// The design that is open. Requests take turns, so that each acts on what the one before it left.

import { button, el } from "../dom.js";
import { keep } from "../keep.js";
import { capital } from "../words.js";
import { ask, isRefusal } from "./api.js";
import { committing, keyed } from "./redraw.js";
import { complain, dialog, reason } from "./ui.js";

export class Editor {
  /** @type {Hangar.View | null} */ view = null;
  /** @type {((view: Hangar.View) => void)[]} */ #painters = [];
  /** @type {Promise<unknown>} */ #last = Promise.resolve();
  #wanted = "";
  /** Rises when the design proves to have changed elsewhere, which voids the requests that wait. */
  #surprises = 0;

  /** @param {(view: Hangar.View) => void} paint */
  onView(paint) {
    this.#painters.push(paint);
  }

  /** Does something with the open design, in its turn. @param {(view: Hangar.View) => Promise<unknown>} work */
  run(work) {
    const surprises = this.#surprises;
    return this.queue(async () => this.view && surprises === this.#surprises && work(this.view));
  }

  /** @param {() => Promise<unknown>} work */
  queue(work) {
    this.#last = this.#last.then(work).catch(async (error) => {
      complain(error);
      if (this.view && isRefusal(error, "stale")) {
        this.view = await ask({ ask: "open", design: this.view.id }).catch(() => this.view);
        this.#surprises++;
      }
      this.repaint();
    });
    return this.#last;
  }

  /** Of several that are asked for at once, only the last is opened. @param {string} design */
  open(design) {
    this.#wanted = design;
    return this.queue(async () => design === this.#wanted && this.show(await ask({ ask: "open", design })));
  }

  /** @param {Hangar.Edit} edit */
  edit(edit) {
    return this.run(async ({ id, step }) => this.show(await ask({ ask: "edit", design: id, step, edit })));
  }

  /** @param {(sheet: Hangar.Sheet) => Hangar.Refitting} plan */
  refit(plan) {
    return this.run(async ({ id, step, sheet }) => {
      if (!sheet) return;
      const change = plan(sheet);
      try {
        this.show(await ask({ ask: "edit", design: id, step, edit: { set: "sheet", change, force: false } }));
      } catch (error) {
        if (!isRefusal(error, "misfit")) throw error;
        offerToForce(reason(error), () => this.edit({ set: "sheet", change, force: true }));
      }
    });
  }

  /** Undoes, or with a number above 0 redoes. @param {(at: number) => number} steps From the present step's place. */
  travel(steps) {
    return this.run(async ({ id, step, at, is_own, is_draft }) => {
      if (is_own && is_draft) this.show(await ask({ ask: "travel", design: id, step, steps: steps(at) }));
    });
  }

  /**
   * Makes a field, which its label names, change the design.
   * @template {HTMLInputElement | HTMLSelectElement} Field
   * @param {Field} field @param {() => Promise<unknown>} commit
   */
  field(field, commit) {
    return committing(keyed(field.ariaLabel ?? "", field), commit, () => this.repaint());
  }

  /** @param {Hangar.View} view */
  show(view) {
    if (view.id !== this.view?.id) {
      history.replaceState(null, "", `?design=${view.id}${location.hash}`);
      keep("hangar.design", view.id);
    }
    this.view = view;
    this.repaint();
  }

  repaint() {
    if (this.view) for (const paint of this.#painters) paint(this.view);
  }
}

/** @param {string} why @param {() => void} force */
function offerToForce(why, force) {
  const leave = button("Leave it", () => node.close());
  const insist = button("Do it anyway", () => {
    node.close();
    force();
  });
  const node = dialog(
    "It breaks a rule",
    "question",
    ...why.split("\n").map((rule) => el("p", "", `${capital(rule)}.`)),
    el("div", "keys", leave, insist),
  );
}
