// Draws a stage on a canvas with WebGL 2: shadows, solids, ground, sky, water, and last the sprites.

import { add, between, cross, dot, length, scaled, unit } from "../vectors.js";
import { SUN } from "../weather.js";
import { columns } from "./camera.js";
import { Gpu, SHADOW_SIDE } from "./gpu.js";
import { GROUND, SKY, WATER } from "./land.glsl.js";
import { MOST_LIGHTS } from "./lighting.glsl.js";
import { hasGpu, Quality } from "./quality.js";
import { SHADOW, SOLID, SPRITE } from "./things.glsl.js";

/** Half the side of the square in which things cast shadows, in metres: on land, and for a mech by itself. */
const [SHADOW_REACH, LONE_SHADOW_REACH] = [330, 16];
/** A mech that is fewer pixels tall than this is drawn without its small parts. */
const DETAILED_PIXELS = 45;

export class Renderer {
  /** @type {Gpu | null} */ #gpu = null;
  #restorations = 0;
  quality = new Quality(hasGpu());

  /** @param {HTMLCanvasElement} canvas @param {boolean} isSmall Whether it is a small picture that the page shows through. */
  constructor(canvas, isSmall) {
    this.canvas = canvas;
    const gl = canvas.getContext("webgl2", { alpha: isSmall, antialias: isSmall || this.quality.level.isFine });
    if (!gl) return;
    this.#gpu = new Gpu(gl);
    canvas.addEventListener("webglcontextlost", (event) => {
      // This asks the browser to give it back.
      event.preventDefault();
      this.#gpu = null;
    });
    canvas.addEventListener("webglcontextrestored", () => {
      this.#gpu = new Gpu(gl);
      this.#restorations++;
    });
  }

  get isWorking() {
    return this.#gpu !== null;
  }

  /** It changes whenever the same stage has to be drawn again. */
  get state() {
    return [this.#restorations, this.quality.level];
  }

  /** Fills the canvas, whose size on the page is the camera's. @param {View.Stage} stage */
  draw(stage) {
    const { width, height } = stage.camera;
    const density = Math.min(devicePixelRatio, Math.sqrt(this.quality.level.pixels / (width * height)));
    const [across, down] = [Math.ceil(width * density), Math.ceil(height * density)];
    if (this.canvas.width !== across || this.canvas.height !== down)
      [this.canvas.width, this.canvas.height] = [across, down];
    this.#paint(stage, [0, 0, across, down], [0, 0, 0, 0]);
  }

  /** Draws a second stage over a part of the first. @param {View.Stage} stage @param {DOMRect} box In pixels from the middle. @param {View.Size} whole */
  inset(stage, box, whole) {
    const pixels = (/** @type {number} */ length) => Math.round((length * this.canvas.width) / whole.width);
    const [x, y] = [pixels(whole.width / 2 + box.x), pixels(whole.height / 2 - box.bottom)];
    this.#paint(stage, [x, y, pixels(box.width), pixels(box.height)], [0.02, 0.08, 0.08, 1]);
  }

  /** @typedef {[number, number, number, number]} Four @param {View.Stage} stage @param {Four} viewport @param {Four} background */
  #paint(stage, viewport, background) {
    if (!this.#gpu) return;
    const [gpu, { gl }, { camera, weather, land }] = [this.#gpu, this.#gpu, stage];
    const isFine = this.quality.level.isFine;
    const words = isFine ? [weather.sight, "FINE"] : [weather.sight];
    const shadow = shadowSquare(stage);
    const pixel = camera.height / camera.focal / viewport[3];
    const scenery = land?.scenery(camera, weather.reach, isFine, shadow);
    const props = [...(stage.props ?? []), ...(scenery?.props ?? [])];
    /** @param {import("./gpu.js").Shader} shader @param {string[]} words @param {View.Model[]} models */
    const drawAll = (shader, words, models) => {
      if (models.length > 0) gpu.use(shader, words);
      for (const model of models) gpu.draw(model);
    };
    /** @param {import("./gpu.js").Shader} shader @param {string[]} words @param {View.Figure[]} figures */
    const drawFigures = (shader, words, figures) => {
      if (figures.length === 0) return;
      const program = gpu.use(shader, [...words, "MECH"]);
      const [bones, sections, trim] = ["bones", "sections", "trim"].map((name) => gl.getUniformLocation(program, name));
      for (const figure of figures) {
        gl.uniformMatrix4fv(bones ?? null, false, figure.bones);
        gl.uniform3fv(sections ?? null, figure.sections);
        gl.uniform4fv(trim ?? null, [...figure.trim, land?.sunlight(figure.middle) ?? 1]);
        gpu.draw(figure.model(figure.height / length(between(camera.eye, figure.middle)) / pixel > DETAILED_PIXELS));
      }
    };

    gpu.beginFrame(frameNumbers(stage, shadow, pixel));
    gpu.filterFinely(isFine);
    gl.enable(gl.DEPTH_TEST);
    gl.enable(gl.CULL_FACE);
    gl.depthFunc(gl.LEQUAL);
    gl.depthMask(true);
    gl.disable(gl.BLEND);
    gl.disable(gl.SCISSOR_TEST);
    if (isFine)
      gpu.castShadows(() => {
        drawFigures(SHADOW, [], stage.figures);
        drawAll(SHADOW, [], scenery?.casters ?? []);
      });

    gl.viewport(...viewport);
    gl.scissor(...viewport);
    gl.enable(gl.SCISSOR_TEST);
    gl.clearColor(...background);
    gl.clear(gl.COLOR_BUFFER_BIT | gl.DEPTH_BUFFER_BIT);
    const inView = stage.figures.filter((figure) => !figure.holdsEye && camera.sees(figure.middle, figure.height));
    drawFigures(SOLID, words, inView);
    drawAll(SOLID, words, props);
    drawAll(GROUND, words, scenery?.ground ?? []);
    gl.depthMask(false);
    if (land) {
      gpu.use(SKY, words);
      gl.bindVertexArray(null);
      gl.drawArrays(gl.TRIANGLES, 0, 3);
    }
    gl.enable(gl.BLEND);
    gl.blendFunc(gl.ONE, gl.ONE_MINUS_SRC_ALPHA);
    drawAll(WATER, words, scenery?.water ?? []);
    const sprites = stage.sprites?.pack(camera, isFine ? 40 : 2.5);
    if (!sprites?.length) return;
    gl.disable(gl.CULL_FACE);
    gpu.use(SPRITE, isFine ? ["FINE"] : []);
    gpu.drawSprites(sprites);
  }
}

/** The square that the sun's view covers. It moves by whole texels, so that shadows do not crawl. @param {View.Stage} stage */
function shadowSquare({ camera, land, figures }) {
  const reach = land ? SHADOW_REACH : LONE_SHADOW_REACH;
  const across = unit(cross([0, 0, 1], SUN));
  const [along, texel] = [cross(SUN, across), (2 * reach) / SHADOW_SIDE];
  let middle = land || !figures[0] ? add(camera.eye, camera.ahead, reach * 0.75) : figures[0].middle;
  for (const axis of [across, along]) middle = add(middle, axis, -(dot(middle, axis) % texel));
  const matrix = columns(middle, [
    [scaled(across, 1 / reach), 0],
    [scaled(along, 1 / reach), 0],
    [scaled(SUN, -1 / (reach * 5)), 0],
    [[0, 0, 0], 1],
  ]);
  return { middle, reach, texel, matrix };
}

/** In the order of the shaders' `Frame`. @param {View.Stage} stage @param {{matrix: number[], texel: number}} shadow @param {number} pixel */
function frameNumbers({ camera, weather, time, land, lamps = [], flashes = [] }, shadow, pixel) {
  const away = (/** @type {{at: Point}} */ { at }) => length(between(camera.eye, at));
  /** @template {{at: Point}} Light @param {Light[]} lights */
  const nearest = (lights) => [...lights].sort((one, other) => away(one) - away(other)).slice(0, MOST_LIGHTS);
  /** @param {number[][]} rows */
  const padded = (rows) => [...rows.flat(), ...Array(4 * (MOST_LIGHTS - rows.length)).fill(0)];
  const [lit, flashing] = [nearest(lamps), nearest(flashes)];
  return [
    camera.matrix(),
    shadow.matrix,
    [...camera.eye, time],
    [...camera.right, camera.width / 2 / camera.focal],
    [...camera.up, camera.height / 2 / camera.focal],
    [...camera.ahead, pixel],
    [...SUN, shadow.texel],
    [...weather.sunlight, weather.fog],
    [...weather.skylight, weather.reach],
    [...weather.bounce, lit.length],
    [...weather.zenith, flashing.length],
    [...weather.haze, 0],
    [...(land?.colours.rock ?? [0, 0, 0]), 0],
    padded(lit.map((lamp) => [...lamp.at, lamp.reach])),
    padded(lit.map((lamp) => [...lamp.aim, Number(away(lamp) < 10)])),
    padded(flashing.map((flash) => [...flash.at, flash.reach])),
    padded(flashing.map((flash) => [...flash.colour, 0])),
  ].flat();
}
