// A camera outside the mech, which follows it. A drag swings it round, and the wheel moves it in and out.

import { button, setAttribute } from "../dom.js";
import { clamp } from "../words.js";
import { Camera } from "./render/camera.js";
import { add } from "./vectors.js";

/** `swing` is in degrees from behind the legs, and `distance` in the mech's heights. */
export const outside = { isOn: false, swing: -28, elevation: -9, distance: 3.6 };

/** The button that moves the view between the cockpit and this camera. */
export function outsideButton() {
  const node = button("Outside", () => {
    outside.isOn = !outside.isOn;
    setAttribute(node, "aria-pressed", outside.isOn);
  });
  setAttribute(node, "aria-pressed", outside.isOn);
  return node;
}

/** @param {HTMLElement} glass */
export function steerOutside(glass) {
  glass.addEventListener("pointermove", ({ buttons, movementX, movementY }) => {
    if (!outside.isOn || !buttons) return;
    outside.swing += movementX * 0.4;
    outside.elevation = clamp(outside.elevation - movementY * 0.3, -80, 5);
  });
  const zoom = (/** @type {WheelEvent} */ event) => {
    if (!outside.isOn) return;
    event.preventDefault();
    outside.distance = clamp(outside.distance * (event.deltaY > 0 ? 1.15 : 1 / 1.15), 2, 40);
  };
  glass.addEventListener("wheel", zoom, { passive: false });
}

/** It rises over a slope that would come between. @param {View.Figure} figure @param {View.Land} land @param {number} focal @param {View.Size} size */
export function outsideCamera(figure, land, focal, size) {
  const [point, distance] = [add(figure.middle, [0, 0, figure.height * 0.15]), figure.height * outside.distance];
  for (let elevation = outside.elevation; ; elevation -= 0.5) {
    const camera = Camera.facing(
      point,
      distance,
      { bearing: figure.pose.heading + outside.swing, elevation },
      focal,
      size,
    );
    const [x, y, z] = camera.eye;
    if (z > land.heights.surface(x, y) + 3 || elevation < -80) return camera;
  }
}
