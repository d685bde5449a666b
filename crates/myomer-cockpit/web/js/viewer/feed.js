// Feeds the instruments from a recording. The hangar sends a stretch of messages at a time, a little ahead of the clock.

import { ask } from "../hangar/api.js";
import { complain } from "../hangar/ui.js";

const TICKS = 60;

export class Feed {
  /** Whether the last request failed. */
  isBroken = false;
  /** @type {[number, Message][]} */ #queue = [];
  /** The tick up to which there are messages, or -1 before the first stretch. */
  #reach = -1;
  #start = 0;
  #mech = 0;
  #seeks = 0;
  #isFetching = false;
  #hasEnd = false;

  /** @param {Link} link @param {Subscription} subscription @param {Hangar.Overview} overview */
  constructor(link, subscription, overview) {
    this.link = link;
    this.subscription = subscription;
    this.number = overview.number;
    this.end = Math.round(overview.seconds * TICKS);
  }

  /** @param {number} time @param {number} mech */
  seek(time, mech) {
    [this.#start, this.#mech, this.#queue, this.#reach] = [Math.round(time * TICKS), mech, [], -1];
    this.#hasEnd = this.isBroken = false;
    this.#seeks++;
  }

  /** Shows as much as it has up to a time, and gives the time that it came to. @param {number} time @param {number} speed */
  show(time, speed) {
    const tick = Math.min(time * TICKS, Math.max(this.#reach, this.#start));
    const later = this.#queue.findIndex(([due]) => due > tick + 0.5);
    for (const [, message] of this.#queue.splice(0, later < 0 ? Infinity : later)) this.link.take(message);
    const stretch = TICKS * Math.max(1, speed);
    const isShort = this.#reach < 0 || this.#reach - tick < stretch;
    if (isShort && !this.#isFetching && !this.#hasEnd && !this.isBroken) this.#fetch(stretch, speed);
    return tick / TICKS;
  }

  /** @param {number} stretch @param {number} speed */
  async #fetch(stretch, speed) {
    // The first after a seek is one tick long, so that the picture follows the slider closely.
    const [seeks, isFirst] = [this.#seeks, this.#reach < 0];
    const [from, ticks] = isFirst ? [this.#start, 0] : [this.#reach, stretch];
    const subscription = { ...this.subscription, rate: TICKS / Math.max(1, speed) };
    this.#isFetching = true;
    try {
      const told = await ask({ ask: "frames", number: this.number, mech: this.#mech, from, ticks, subscription });
      if (seeks === this.#seeks) {
        // Every stretch opens with the mission, which would set the instruments up afresh.
        this.#queue.push(...told.slice(isFirst ? 0 : 1));
        [this.#reach, this.#hasEnd] = [Math.min(this.end, from + ticks), from >= this.end];
      } else if (isFirst) for (const [, message] of told) this.link.take(message);
    } catch (error) {
      this.isBroken = true;
      complain(error);
    }
    this.#isFetching = false;
  }
}
