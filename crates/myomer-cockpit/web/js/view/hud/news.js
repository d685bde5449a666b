// Word of what has just happened: hits taken and dealt, kills, and blows.

import { INK, RADIANS } from "../../words.js";

const NEWS_SECONDS = 5;

export class News {
  /** @type {{time: number, text: string, ink: string}[]} */ #lines = [];
  #dealt;
  #landed = { time: -1, damage: 0 };

  /** @param {Link} link */
  constructor(link) {
    this.link = link;
    this.#dealt = this.#damageDealt();
  }

  #damageDealt() {
    return this.link.scores[this.link.mission?.you ?? -1]?.damage_dealt ?? 0;
  }

  /** @param {MissionEvent} event */
  take({ event, time, mech, by, with: other }) {
    const name = this.link.own?.name;
    /** @type {Record<string, string>} */
    const own = {
      blow: other ? `Struck ${other}` : "Swung and missed",
      marked: `Marked by ${by}`,
      intercepted: "Missiles shot down",
    };
    const word = mech === name && own[event];
    if (word) this.#lines = [...this.#lines.filter(({ text }) => text !== word), { time, text: word, ink: INK.cold }];
    if (event !== "killed") return;
    const text = by && by !== mech ? `${by} destroyed ${mech}` : `${mech} was destroyed`;
    this.#lines.push({ time, text, ink: by === name ? INK.warn : INK.text });
  }

  /** The latest lines, in the first rows from the top that are free. @param {View.Hud} hud @param {number} time */
  draw(hud, time) {
    this.#lines = this.#lines.filter((line) => time < line.time + NEWS_SECONDS).slice(-4);
    const [left, pitch] = [-hud.right + hud.unit * 3.5, hud.textHeight(0.95) * 1.4];
    let y = -hud.bottom + hud.unit * 5.5;
    for (const { text, ink } of this.#lines)
      while (y < hud.bottom && !hud.write(text, left, y, ink, 0.95, "left")) y += pitch;
  }

  /** A red wash and an arc towards whoever hit this mech, and a cross when its own shots land. @param {View.Hud} hud @param {number} time */
  drawHits(hud, time) {
    const [{ pen, unit, right, bottom }, { own }, age] = [hud, hud.scene, this.link.number("mech", "hit_age")];
    const sting = own.alive ? (age < 0 ? 0 : 1 - age / 0.9) : 1.5;
    if (sting > 0) {
      const wash = pen.createRadialGradient(0, 0, bottom * 0.9, 0, 0, right * 1.3);
      wash.addColorStop(0, own.alive ? "#ff301000" : "#1a000099");
      wash.addColorStop(1, `rgba(255,48,16,${sting * 0.22})`);
      pen.fillStyle = wash;
      pen.fillRect(-right, -bottom, right * 2, bottom * 2);
      const [angle, arc] = [(this.link.number("mech", "hit_bearing") - own.aim_bearing - 90) * RADIANS, new Path2D()];
      arc.arc(0, 0, unit * 5.4, angle - 0.3, angle + 0.3);
      if (own.alive) hud.line(arc, INK.bad, 1 + sting * 4);
    }
    const [dealt, isFresh] = [this.#damageDealt(), time - this.#landed.time < 0.7];
    if (dealt > this.#dealt) this.#landed = { time, damage: dealt - this.#dealt + (isFresh ? this.#landed.damage : 0) };
    this.#dealt = dealt;
    if (!isFresh) return;
    const stroke = (/** @type {number} */ x, /** @type {number} */ y) =>
      `M${x * unit * 2.1} ${y * unit * 2.1}l${x * unit * 0.7} ${y * unit * 0.7}`;
    hud.line(stroke(1, 1) + stroke(1, -1) + stroke(-1, 1) + stroke(-1, -1), "#fff", 2);
    hud.write(`+${Math.round(this.#landed.damage)}`, unit * 3.6, -unit * 2.2, "#fff", 1, "left");
  }
}
