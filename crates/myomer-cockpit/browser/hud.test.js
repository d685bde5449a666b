// What the HUD says, read from the text that it draws.

import assert from "node:assert/strict";
import { ARSENAL, FACING, FAR_APART, flight, launchMission, probe, SMALL, until } from "./bed.js";
import { EQUIPPED } from "./desk.js";

/** Keeps each canvas's last whole frame of text, with the box that each piece covers. */
function noteText() {
  const pen = CanvasRenderingContext2D.prototype;
  const { clearRect, fillText } = pen;
  pen.clearRect = function (x, y, ...size) {
    if (x === 0 && y === 0) [this.canvas.written, this.writing] = [this.writing, []];
    clearRect.call(this, x, y, ...size);
  };
  pen.fillText = function (text, x, y, widest = 1e4) {
    const { width: whole, actualBoundingBoxAscent: over, actualBoundingBoxDescent: under } = this.measureText(text);
    const [width, { e, f }] = [Math.min(whole, widest), this.getTransform()];
    const left = e + x - width * { left: 0, center: 0.5, right: 1 }[this.textAlign];
    const size = Number(this.font.match(/([\d.]+)px/)[1]);
    this.writing?.push({ text, size, left, right: left + width, top: f + y - over, bottom: f + y + under });
    fillText.call(this, text, x, y, widest);
  };
}

async function fly(visit, { address = "/view", viewport = SMALL.viewport, bindings } = {}) {
  const prepare = async (page) => {
    await page.addInitScript(noteText);
    const controls = JSON.stringify({ format: 2, bindings });
    if (bindings) await page.addInitScript((text) => localStorage.setItem("myomer.1.controls", text), controls);
  };
  const page = await visit(address, { viewport, prepare });
  await launchMission(page);
  return page;
}

const written = (page, canvas = ".hud") => page.locator(canvas).evaluate((canvas) => canvas.written ?? []);
const words = async (page, canvas) => (await written(page, canvas)).map(({ text }) => text);
const shows = (page, pattern, canvas) =>
  until(
    () => words(page, canvas),
    (all) => all.some((text) => pattern.test(text)),
  );

const BURNT_OUT = FAR_APART.replace(
  "heading = 0",
  `heading = 0
script = [{ at = 0, do = "add-heat", on = "PPC", amount = 30 }, { at = 0, do = "fail", on = "PPC" }]`,
);

flight("the heat gauge forgets a destroyed weapon", { scenario: BURNT_OUT }, async ({ visit }) => {
  const page = await fly(visit);
  const read = await probe(visit);
  assert.ok((await until(() => read("PPC/temperature"))) > 1000);
  const all = await shows(page, /^HEAT$/);
  assert.ok(Number.parseFloat(all.find((text) => text.endsWith(" K"))) < 500);
});

const FITTED = FAR_APART.replace('"black-hawk"', JSON.stringify(EQUIPPED));

flight("the HUD gives each device's key, and shows Reverse", { scenario: FITTED }, async ({ visit }) => {
  const page = await fly(visit, { bindings: { reverse: ["key:Backspace"] } });
  const all = await shows(page, /^\[J\] Jets$/);
  assert.ok(all.includes("SPEED") && !all.includes("REVERSE"));
  const [, key] = all.map((text) => text.match(/^\[(.)\] ECM$/)).find(Boolean);
  await page.keyboard.press(`Key${key}`);
  await shows(page, /ECM ON$/);
  await page.keyboard.press("Backspace");
  await shows(page, /^REVERSE$/);
});

const LOADED = FACING.replace('"black-hawk"', JSON.stringify(ARSENAL)).replace(
  "heading = 0",
  `heading = 0
script = [{ at = 0, do = "set-cooling", on = "GeneratorA", value = false }, { at = 0, do = "add-heat", on = "GeneratorA", amount = 400 }]`,
);

flight("with 20 weapons, all of the HUD can be read on a phone", { scenario: LOADED }, async ({ visit }) => {
  const page = await fly(visit, { address: "/", viewport: { width: 390, height: 844 } });
  const overlap = (a, b) => a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
  for (const [width, height] of [
    [390, 844],
    [844, 390],
  ]) {
    await page.setViewportSize({ width, height });
    await page.locator(".hud").scrollIntoViewIfNeeded();
    const size = await page.locator(".hud").evaluate(async (canvas) => {
      for (let frames = 0; frames < 2; frames++)
        for (const last = canvas.written; canvas.written === last; ) await new Promise(requestAnimationFrame);
      return canvas.getBoundingClientRect().toJSON();
    });
    await shows(page, /NO POWER$/);
    const all = await written(page);
    for (const needed of [/km\/h$/, /\d K$/, /^N$/, /^70 m$/])
      assert.ok(
        all.some(({ text }) => needed.test(text)),
        needed,
      );
    assert.equal(all.filter(({ text }) => /^[\d×]$/.test(text)).length, 20, "each weapon has its pip");
    for (const [at, one] of all.entries()) {
      assert.ok(one.size >= 10, `${one.text} is too small`);
      assert.ok(
        one.left >= 0 && one.right <= size.width && one.top >= 0 && one.bottom <= size.height,
        `${one.text} is cut off`,
      );
      assert.equal(all.slice(0, at).find((other) => overlap(one, other))?.text, undefined, `${one.text} lies on it`);
    }
  }
});

const ERRAND = `${FAR_APART}
[mission]
title = "An errand"
[[place]]
name = "Depot"
x = 0
y = 300
radius = 40
[[objective]]
name = "go"
title = "Go to the depot"
text = "Walk to the marker."
marker = "Depot"
done = { in = "Depot" }
`;

flight(
  "a marker is on the HUD and the radar, and is pointed to when out of view",
  { scenario: ERRAND },
  async ({ visit }) => {
    const page = await fly(visit);
    await shows(page, /^Depot 300 m$/);
    await page.keyboard.down("KeyD");
    await shows(page, /^◀ Depot$/);
    const radar = await visit("/radar#seat=1", { ...SMALL, prepare: (page) => page.addInitScript(noteText) });
    await shows(radar, /^Depot$/, ".scope");
  },
);
