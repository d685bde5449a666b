// How finely the view is drawn. It goes down when frames are slow, and up again when they are quick.

/** From the lowest. `pixels` is the most that are drawn, and the picture is stretched to fit. */
const LEVELS = [
  { isFine: false, pixels: 100_000 },
  { isFine: false, pixels: 250_000 },
  { isFine: false, pixels: 600_000 },
  { isFine: true, pixels: 1_000_000 },
  { isFine: true, pixels: 2_100_000 },
  { isFine: true, pixels: 8_300_000 },
];
/** What `#quality=` in the address fixes it at. @type {Record<string, number>} */
const ASKED = { low: 1, medium: 3, high: 5 };
/** A frame that takes longer than the first is slow, and one within the second is quick. */
const [SLOW_MS, QUICK_MS] = [42, 19];
/** Without a GPU, frames begin at least this far apart, which leaves time for the instruments. */
const SOFTWARE_MS = 30;

export class Quality {
  #level = 0;
  #lowest = 0;
  #highest = 0;
  /** Slow frames count down, and quick ones up. */
  #trend = 0;
  #cost = 0;

  /** @param {boolean} hasGpu */
  constructor(hasGpu) {
    this.hasGpu = hasGpu;
    [this.#level, this.#highest] = hasGpu ? [4, 5] : [1, 2];
    const asked = new URLSearchParams(location.hash.slice(1)).get("quality") ?? "";
    if (Object.hasOwn(ASKED, asked)) this.#level = this.#lowest = this.#highest = ASKED[asked] ?? 0;
  }

  get level() {
    return /** @type {{isFine: boolean, pixels: number}} */ (LEVELS[this.#level]);
  }

  /** The least milliseconds from one frame to the next. At the lowest level of all, it rests as long as it draws. */
  get pause() {
    if (this.hasGpu) return 0;
    return Math.max(SOFTWARE_MS, this.#level === 0 && this.#cost > SLOW_MS ? this.#cost * 2 : 0);
  }

  /** Takes the milliseconds from the start of a drawn frame until the browser was ready for another. @param {number} cost */
  note(cost) {
    this.#cost = Math.min(cost, 500);
    // One long frame may be a new mesh or another tab, so none counts for more than three.
    if (cost > SLOW_MS) this.#trend = Math.min(this.#trend, 0) - Math.min(3, cost / SLOW_MS);
    else if (cost < QUICK_MS || this.#trend < 0) this.#trend++;
    if (this.#trend < -15 && this.#level > this.#lowest) {
      // A level that has failed is not tried again, so that the picture does not flap. Only the lowest is ever left.
      [this.#level, this.#trend] = [this.#level - 1, 0];
      this.#highest = Math.max(1, this.#level);
    } else if (this.#trend > 240 && this.#level < this.#highest) [this.#level, this.#trend] = [this.#level + 1, 0];
  }
}

/** Whether WebGL is drawn by a graphics card. Browsers own up to software in either of two ways. */
export function hasGpu() {
  const gl = document.createElement("canvas").getContext("webgl2", { failIfMajorPerformanceCaveat: true });
  const names = gl?.getExtension("WEBGL_debug_renderer_info");
  const name = gl?.getParameter(names?.UNMASKED_RENDERER_WEBGL ?? gl.RENDERER);
  gl?.getExtension("WEBGL_lose_context")?.loseContext();
  return gl !== null && !/swiftshader|llvmpipe|software|basic render/i.test(name);
}
