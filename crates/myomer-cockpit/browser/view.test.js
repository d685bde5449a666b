// What the view shows of the world, judged by its pixels.

import assert from "node:assert/strict";
import { fileURLToPath } from "node:url";
import { FACING, flight, launchMission, press, probe, reading, SMALL, until } from "./bed.js";

/** Keeps each picture in the canvas after it has been shown, so that a test can read it. */
function keepPictures() {
  const getContext = HTMLCanvasElement.prototype.getContext;
  HTMLCanvasElement.prototype.getContext = function (kind, options) {
    return getContext.call(this, kind, { ...options, preserveDrawingBuffer: true });
  };
}

/** A seat's view. Its quality is fixed, or the pixels would depend on how busy the machine is. */
const viewOf = (visit, seat) =>
  visit(`/view#seat=${seat}&quality=low`, { ...SMALL, prepare: (page) => page.addInitScript(keepPictures) });

async function fly(visit) {
  const page = await viewOf(visit, 1);
  await launchMission(page);
  return page;
}

/** The pixels of an upright rectangle so far ahead. Its edges are in metres right of and above the eye. */
function pixels(page, ahead, [left, right], [low, high]) {
  const read = ([ahead, left, right, low, high]) => {
    const world = document.querySelector(".ahead .world");
    const scale = (world.width * 0.92) / ahead;
    const pen = new OffscreenCanvas(world.width, world.height).getContext("2d");
    pen.drawImage(world, 0, 0);
    const [x, y] = [world.width / 2 + left * scale, world.height / 2 - high * scale];
    const { data } = pen.getImageData(x, y, Math.ceil((right - left) * scale), Math.ceil((high - low) * scale));
    return Array.from({ length: data.length / 4 }, (_, at) => [...data.slice(at * 4, at * 4 + 3)]);
  };
  return page.evaluate(read, [ahead, left, right, low, high]);
}

const share = (pixels, passes) => pixels.filter(passes).length / pixels.length;
const brightness = (pixels) => pixels.reduce((sum, [r, g, b]) => sum + 0.3 * r + 0.6 * g + 0.1 * b, 0) / pixels.length;
/** Through the thermal sight, a mech is more red than blue, even on its shaded faces. Ground and sky are more blue. */
const isWarm = ([red, , blue]) => red > blue;

/** Switches the thermal sight on, and waits until the sky has turned dark. */
async function seeHeat(page) {
  const sky = async () => brightness(await pixels(page, 70, [18, 20], [12, 14]));
  await until(sky, (level) => level > 80);
  await press(page, "Thermal");
  await until(sky, (level) => level < 40);
}

/** The arms of the Mad Cat that faces the pilot from 70 m. Its right arm is on the pilot's left. */
const rightArm = (page) => pixels(page, 70, [-4.4, -3.7], [1.3, 2]);
const leftArm = (page) => pixels(page, 70, [3.7, 4.4], [1.3, 2]);

/** A ridge runs east and west 50 m ahead. It is 20 m high on the left, and 6 m on the right. */
const RIDGE = `${FACING.replace("[0, 70]", "[25, 100]")}[[mech]]
name = "c"
design = "mad-cat"
position = [-25, 100]
heading = 180
`.replace(
  "[arena]",
  `[arena]
size = 600
ground = ${JSON.stringify(fileURLToPath(new URL("ridge.png", import.meta.url)))}
ground_height = 20`,
);

flight("a high ridge hides an enemy, and a low one its legs", { scenario: RIDGE }, async ({ visit }) => {
  const page = await fly(visit);
  await seeHeat(page);
  const warmth = async (east, heights) => share(await pixels(page, 100, [east - 3, east + 3], heights), isWarm);
  assert.ok((await warmth(25, [1, 3])) > 0.6, "the torso shows over the low ridge");
  assert.equal(await warmth(25, [-7, -4]), 0, "its legs do not");
  assert.equal(await warmth(-25, [-7, 6]), 0, "nothing shows through the high ridge");
});

const MAIMED = `${FACING}script = [{ at = 0, do = "fail", on = "left-arm" }]`;

flight("a lost arm is gone", { scenario: MAIMED }, async ({ visit }) => {
  const page = await fly(visit);
  await seeHeat(page);
  assert.equal(share(await rightArm(page), isWarm), 1);
  // Its blast and its sparks pass.
  await until(
    async () => share(await leftArm(page), isWarm),
    (warm) => warm === 0,
  );
});

const HOT_ARM = `${FACING}script = [
  { at = 0, do = "set-cooling", on = "PPC", value = false },
  { at = 0, do = "add-heat", on = "PPC", amount = 25 },
]`;

flight("a hot zone is brighter, and only through the thermal sight", { scenario: HOT_ARM }, async ({ visit }) => {
  const page = await fly(visit);
  const contrast = async () => brightness(await rightArm(page)) - brightness(await leftArm(page));
  await seeHeat(page);
  assert.equal(share(await leftArm(page), isWarm), 1);
  const beside = await pixels(page, 70, [6, 6.7], [1.3, 2]);
  assert.ok(brightness(await leftArm(page)) > 2 * brightness(beside), "even a cold arm stands out");
  assert.ok((await contrast()) > 90);

  const told = await visit("/font/OFL.txt");
  await told.evaluate(async () => {
    const { Link } = await import("/js/link.js");
    globalThis.link = new Link({ seat: 1 });
    globalThis.link.connect({ attributes: [], topics: ["scene"], rate: 20 });
  });
  const heat = () => told.evaluate(() => globalThis.link.scene?.contacts[0].seen.heat);
  assert.ok((await until(heat))["right-arm"] > 1000);
  await press(page, "Thermal");
  await until(heat, (heat) => heat === null);
  await until(contrast, (levels) => Math.abs(levels) < 40);
});

flight("a second seat sees the first one's flush as a blue cloud", { scenario: FACING }, async ({ server, visit }) => {
  const first = await visit("/lobby", SMALL);
  await first.getByRole("button", { name: "Launch" }).waitFor();
  const second = await viewOf(visit, 2);
  await press(first, "Ready");
  await second.locator('.roster .tag:text-is("ready")').waitFor();
  await launchMission(second);
  await first.waitForURL((url) => !url.pathname.includes("lobby"));
  await first.goto(`${server.url}coolant`);
  const bank = () => reading(first, "Bank");
  await until(bank, (kelvin) => kelvin > 90);
  const blue = async () => share(await pixels(second, 70, [-7, 7], [-7, -1]), ([r, , b]) => b > r + 40 && b > 150);
  await until(async () => brightness(await pixels(second, 70, [-7, 7], [-7, -1])));
  assert.ok((await blue()) < 0.1);
  await first.getByRole("button", { name: "Flush" }).hover();
  await first.mouse.down();
  await until(blue, (covered) => covered > 0.25);
});

const NIGHT = FACING.replace("[arena]", '[arena]\nlight = "night"');

flight("a searchlight lights what is in its beam", { scenario: NIGHT }, async ({ visit }) => {
  const page = await fly(visit);
  const ground = async (across) => brightness(await pixels(page, 50, across, [-9, -8]));
  const dark = await until(() => ground([-2, 2]));
  await press(page, "Light");
  const lit = await until(
    () => ground([-2, 2]),
    (level) => level > dark * 2.5,
  );
  assert.ok((await ground([22, 25])) < lit * 0.6);
});

flight("without WebGL the view says so, and the mech still flies", { scenario: FACING }, async ({ visit }) => {
  const refuseWebGl = () => {
    const getContext = HTMLCanvasElement.prototype.getContext;
    HTMLCanvasElement.prototype.getContext = function (kind) {
      return kind === "2d" ? getContext.call(this, kind) : null;
    };
  };
  const page = await visit("/", { prepare: (page) => page.addInitScript(refuseWebGl) });
  await launchMission(page);
  await page.getByText("This browser gives no WebGL 2").waitFor();
  const read = await probe(visit);
  await page.bringToFront();
  await page.keyboard.down("Space");
  await until(() => read("PPC/shots"));
  await until(
    () => page.locator('.coolant [data-part="PPC"] .value').textContent(),
    (text) => Number.parseFloat(text) > 300,
  );
});

flight(
  "the picture comes back after the browser has taken its context away",
  { scenario: FACING },
  async ({ visit }) => {
    const page = await fly(visit);
    const sky = async () => brightness(await pixels(page, 70, [18, 20], [12, 14]));
    await until(sky);
    const loser = await page.evaluateHandle(() =>
      document.querySelector(".world").getContext("webgl2").getExtension("WEBGL_lose_context"),
    );
    await loser.evaluate((loser) => loser.loseContext());
    await page.getByText("This browser gives no WebGL 2").waitFor();
    await loser.evaluate((loser) => loser.restoreContext());
    await page.getByText("This browser gives no WebGL 2").waitFor({ state: "hidden" });
    await until(sky);
  },
);
