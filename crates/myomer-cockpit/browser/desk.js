// Devices for a page to find, and the steps by which a pilot binds them.

import { mkdtemp, readFile, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after } from "node:test";
import { FAR_APART, press, SMALL, until } from "./bed.js";

/** Seat 1 is the Mad Cat, which has a torso that twists, and nobody is in range. */
export const ALONE = FAR_APART.replace('"black-hawk"', '"mad-cat"');

const folder = await mkdtemp(join(tmpdir(), "myomer-"));
after(() => rm(folder, { recursive: true }));
/** A Mad Cat with an ECM to toggle, jets to hold and a pod that works once. */
export const EQUIPPED = join(folder, "equipped.toml");
const pieces = ["../../myomer-formats/stock/mad-cat.toml", "../tests/devices.toml"];
await writeFile(EQUIPPED, await Promise.all(pieces.map((path) => readFile(new URL(path, import.meta.url)))));

/** The example design, with far more heat sinks than it can carry. */
export const OVERWEIGHT = join(folder, "overweight.mtf");
const lamplighter = await readFile(new URL("../../../examples/import/lamplighter.mtf", import.meta.url), "utf8");
await writeFile(OVERWEIGHT, lamplighter.replace("Heat Sinks:11", "Heat Sinks:20"));

const device = (id, axes, mapping = "") => ({ id, mapping, connected: true, axes, buttons: Array(16).fill(0) });
/** Its fourth axis is a hat at rest, as Chromium gives one. */
export const STICK = device("Stick (Vendor: 1209 Product: 0001)", [0.18, -0.22, 0.01, 9 / 7]);
export const THROTTLE = device("Throttle (Vendor: 1209 Product: 0002)", [0.88, -0.4, 0.7]);
export const PEDALS = device("Pedals (Vendor: 1209 Product: 0003)", [-0.97, -1, 0.3]);
export const PAD = device("Pad (STANDARD GAMEPAD Vendor: 1209 Product: 0004)", [0, 0, 0, 0], "standard");

/** Options for `visit`. As on a real desk, the devices stay as they are through a reload. */
export function withDevices(...devices) {
  const plugIn = (first) => {
    const now = () => JSON.parse(sessionStorage.pads ?? "null") ?? first;
    globalThis.looks = 0;
    globalThis.changePads = (change) => {
      const pads = now();
      change(pads);
      sessionStorage.pads = JSON.stringify(pads);
    };
    navigator.getGamepads = () => {
      globalThis.looks++;
      return now().map((pad) => pad && { ...pad, buttons: pad.buttons.map((value) => ({ value })) });
    };
  };
  return { ...SMALL, prepare: (page) => page.addInitScript(plugIn, devices) };
}

/** Waits until the page has read the devices a few more times. */
export async function settle(page, more = 3) {
  const looks = () => page.evaluate(() => globalThis.looks);
  const before = await looks();
  await until(looks, (now) => now >= before + more);
}

async function set(page, path, value) {
  await page.evaluate(
    ([[at, list, index], value]) =>
      globalThis.changePads((pads) => {
        if (list) pads[at][list][index] = value;
        else pads[at] = value;
      }),
    [path, value],
  );
  await settle(page);
}

export const plug = (page, at, device) => set(page, [at], device);
export const move = (page, at, axis, value) => set(page, [at, "axes", axis], value);
export const push = (page, at, button, value) => set(page, [at, "buttons", button], value);

export async function tap(page, at, button) {
  await push(page, at, button, 1);
  await push(page, at, button, 0);
}

/** With Keys open at the right page: binds whatever the first step works, takes the others, and says so if it is asked. */
export async function bindTo(page, label, work, ...rest) {
  await press(page, `Bind: ${label}`);
  await work();
  const [bound, done] = [page.getByText(`is now “${label}”`), page.locator(".keys-status .primary")];
  await bound.or(done).waitFor();
  for (const step of rest) await step();
  if (await done.isVisible()) await done.click();
  await bound.waitFor();
}

/** The names on an action's chips. */
export async function chips(page, action) {
  const texts = await page.locator(`[data-action="${action}"] button:not(.add)`).allTextContents();
  return texts.map((text) => text.replace(" ×", ""));
}

/** Waits until the server has these values, exactly or to within a margin. */
export async function sees(read, wanted, margin = 0) {
  for (const [path, value] of Object.entries(wanted)) {
    const fits = ([, now]) => now === value || Math.abs(now - value) <= margin;
    await until(async () => [path, await read(path)], fits);
  }
}

/** Lets the mission run on for a second or more, so that any command on its way has had its effect. */
export async function runOn(page) {
  const clock = () => page.locator(".bar .time").textContent();
  for (let seconds = 0; seconds < 2; seconds++) {
    const before = await clock();
    await until(clock, (now) => now !== before);
  }
}
