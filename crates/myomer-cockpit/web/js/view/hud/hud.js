// The glass that the HUD is drawn on. Places are in pixels from its middle, and no text is put over other text.

import { clamp, font, INK } from "../../words.js";

const LEAST_TEXT = 10;

export class Hud {
  /** What text and pips have taken in this frame. @type {DOMRect[]} */ #taken = [];

  /** @param {Pen} pen @param {View.Camera} camera @param {Link} link @param {Scene} scene */
  constructor(pen, camera, link, scene) {
    this.pen = pen;
    this.camera = camera;
    this.link = link;
    this.scene = scene;
    /** Everything is sized in this. */
    this.unit = clamp(Math.min(camera.width / 58, camera.height / 38), 9, 24);
    this.right = camera.width / 2;
    this.bottom = camera.height / 2;
    pen.translate(this.right, this.bottom);
  }

  /** The pixels of text that is so many units tall. @param {number} size */
  textHeight(size) {
    return Math.max(LEAST_TEXT, this.unit * size);
  }

  /** @param {DOMRect} box */
  isFree({ left, right, top, bottom }) {
    return !this.#taken.some(
      (other) => left < other.right && other.left < right && top < other.bottom && other.top < bottom,
    );
  }

  /** Keeps text out of a box for the rest of the frame. @param {DOMRect} box */
  claim(box) {
    this.#taken.push(box);
  }

  /**
   * Writes where nothing else is, and says whether it did. So what matters most is written first.
   * @param {string} text @param {number} x @param {number} y @param {string} ink @param {"left" | "center" | "right"} align
   */
  write(text, x, y, ink = INK.good, size = 1, align = "center", widest = this.right * 1.8) {
    const [pen, height] = [this.pen, this.textHeight(size)];
    pen.font = font(height);
    const width = Math.min(widest, pen.measureText(text).width);
    const left = x - width * { left: 0, center: 0.5, right: 1 }[align];
    const box = new DOMRect(left - 1, y - height / 2, width + 2, height);
    if (!text || !this.isFree(box)) return false;
    this.claim(box);
    [pen.textAlign, pen.textBaseline, pen.lineJoin] = ["left", "middle", "round"];
    [pen.strokeStyle, pen.lineWidth, pen.fillStyle] = [INK.shadow, 2.5, ink];
    pen.strokeText(text, left, y, widest);
    pen.fillText(text, left, y, widest);
    return true;
  }

  /** Strokes with a dark rim, which keeps it legible against a bright sky. @param {string | Path2D} outline */
  line(outline, ink = INK.good, width = 1.5) {
    const [pen, path] = [this.pen, new Path2D(outline)];
    [pen.strokeStyle, pen.lineWidth] = ["#00110e66", width + 2];
    pen.stroke(path);
    [pen.strokeStyle, pen.lineWidth] = [ink, width];
    pen.stroke(path);
  }
}
