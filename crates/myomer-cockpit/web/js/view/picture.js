// One frame of the view: the battlefield from the cockpit or from outside, and the HUD over it.

import { Battlefield } from "./battlefield.js";
import { drawCanopy } from "./hud/canopy.js";
import { drawDisplay } from "./hud/display.js";
import { Hud } from "./hud/hud.js";
import { nameMechs } from "./hud/marks.js";
import { News } from "./hud/news.js";
import { outside, outsideCamera } from "./outside.js";
import { Camera } from "./render/camera.js";
import { Timeline } from "./timeline.js";
import { INDOORS } from "./weather.js";

const ZOOM = 3;

export class Picture {
  timeline = new Timeline();
  #zoom = 1;
  /** All that the last frame depended on, but for the scene. */
  #drawn = "";

  /** @param {Link} link @param {Mission} mission */
  constructor(link, mission) {
    this.link = link;
    this.battlefield = new Battlefield(mission);
    this.news = new News(link);
  }

  /** @param {MissionEvent} event */
  take(event) {
    this.battlefield.take(event);
    this.news.take(event);
  }

  /**
   * Returns whether it drew the world, which it does not while all stands still.
   * @param {import("./render/renderer.js").Renderer} renderer @param {Pen} pen @param {View.Size} size
   * @param {number} seconds Since the last frame. @param {boolean} zoomed
   */
  draw(renderer, pen, size, seconds, zoomed) {
    const scene = this.timeline.advance(seconds);
    if (!scene) return false;
    const [{ link, battlefield }, { own }, time] = [this, scene, this.timeline.time];
    this.#zoom += ((zoomed ? ZOOM : 1) - this.#zoom) * Math.min(1, seconds * 12);
    const focal = Math.max(size.width * 0.92, size.height * 0.9) * this.#zoom;
    const figures = battlefield.figures(scene, time);
    const ownFigure = figures.get(link.mission?.you ?? -1);
    const isOutside = outside.isOn && ownFigure !== undefined;
    const camera = isOutside
      ? outsideCamera(ownFigure, battlefield.land, focal, size)
      : this.#cockpit(own, focal, size);
    if (!isOutside) ownFigure?.seat(camera.eye);

    const hud = new Hud(pen, camera, link, scene);
    let monitor;
    if (isOutside) nameMechs(hud);
    else {
      this.news.drawHits(hud, time);
      drawCanopy(hud);
      monitor = drawDisplay(hud, battlefield.land.heights, this.#zoom, renderer.isWorking);
    }
    this.news.draw(hud, time);

    const drawn = JSON.stringify([time, size, focal.toFixed(1), outside, renderer.state]);
    if (drawn === this.#drawn || !renderer.isWorking) return false;
    this.#drawn = drawn;
    const stage = battlefield.stage(scene, figures, camera, time);
    renderer.draw(stage);
    const shown = monitor && figures.get(monitor.contact.id);
    if (monitor && shown) {
      const { contact, box } = monitor;
      const lens = Camera.facing(
        shown.middle,
        shown.height * 5,
        { bearing: contact.bearing, elevation: -6 },
        box.height * 4.3,
        box,
      );
      const weather = own.thermal_sight ? stage.weather : INDOORS;
      renderer.inset({ camera: lens, weather, time, figures: [shown] }, box, size);
    }
    return true;
  }

  /** @param {Own} own @param {number} focal @param {View.Size} size */
  #cockpit(own, focal, size) {
    const height = own.alive ? (this.link.own?.torso_height ?? 8) + own.heave : 3;
    const angles = { bearing: own.aim_bearing, elevation: own.aim_elevation, roll: own.alive ? own.roll : 14 };
    return new Camera([own.x, own.y, own.height + Math.max(2, height)], angles, focal, size);
  }
}
