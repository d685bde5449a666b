// A design's mech on a turntable, in its paint or in the colours of its heat. A drag turns it.

import { el } from "../dom.js";
import { Figure } from "./mechs/figure.js";
import { FRAME, glowing } from "./mechs/finishes.js";
import { Camera } from "./render/camera.js";
import { Renderer } from "./render/renderer.js";
import { ring, Shapes } from "./render/shapes.js";
import { INDOORS } from "./weather.js";

/** @type {Colour} */ const AMBER = [0.75, 0.33, 0.03];
const DEGREES_A_SECOND = 14;

/** @type {View.Model} */
const PLATFORM = {
  key: "platform",
  build() {
    const shapes = new Shapes(true);
    /** @param {number} z @param {number} radius */
    const circle = (z, radius) => ring([0, 0, z], 48, () => radius);
    shapes.bone = 1;
    shapes.loft([circle(-0.5, 6.6), circle(0, 6.3)], FRAME);
    shapes.loft([circle(-0.4, 6.7), circle(-0.3, 6.65)], glowing([0.05, 0.4, 0.26]));
    return shapes;
  },
};

/** `node` takes its size from the style sheet. @param {string} classes */
export function turntable(classes) {
  const canvas = el("canvas");
  // Out of the flow, so that its pixels do not size the node.
  Object.assign(canvas.style, { position: "absolute", inset: "0", width: "100%", height: "100%" });
  const node = el("div", classes, canvas);
  Object.assign(node.style, { position: "relative", touchAction: "pan-y", cursor: "grab" });
  [node.role, node.ariaLabel] = ["img", "The mech"];
  /** @type {Renderer | undefined} */ let renderer;
  /** @type {{look: Look, heat?: Record<string, number>} | undefined} */ let shown;
  let [heading, isDue, isHandled, last] = [205, false, false, 0];

  const redraw = () => {
    if (!isDue) requestAnimationFrame(draw);
    isDue = true;
  };
  /** @param {number} now */
  const draw = (now) => {
    isDue = false;
    const size = { width: node.clientWidth, height: node.clientHeight };
    if (!shown || size.width * size.height === 0) return;
    renderer ??= new Renderer(canvas, true);
    node.title = renderer.isWorking ? "" : "The mech's picture needs WebGL 2";
    const focal = Math.min(size.height * 2.85, size.width * 3.1);
    renderer.draw({
      camera: Camera.facing([0, 0, 5.5], 46, { bearing: 20, elevation: -9 }, focal, size),
      weather: shown.heat ? { ...INDOORS, sight: "THERMAL" } : INDOORS,
      time: 0,
      figures: [
        new Figure({ look: shown.look, height: 12 }, [0, 0, 0], { heading: heading + 20, heat: shown.heat }, AMBER),
      ],
      props: [PLATFORM],
    });
    // It turns by itself only where that costs nothing, and until a hand has turned it.
    if (!renderer.quality.hasGpu || isHandled || matchMedia("(prefers-reduced-motion)").matches) return;
    heading -= Math.min(0.1, (now - last) / 1000) * DEGREES_A_SECOND;
    last = now;
    redraw();
  };
  new ResizeObserver(redraw).observe(node);
  canvas.addEventListener("webglcontextrestored", redraw);
  node.addEventListener("pointermove", ({ buttons, movementX }) => {
    if (!buttons) return;
    [heading, isHandled] = [heading - movementX, true];
    redraw();
  });

  /** @param {Look} look @param {Record<string, number>} [heat] Each zone's kelvin. */
  const show = (look, heat) => {
    if (JSON.stringify(shown) === JSON.stringify({ look, heat })) return;
    shown = { look, heat };
    redraw();
  };
  return { node, show };
}
