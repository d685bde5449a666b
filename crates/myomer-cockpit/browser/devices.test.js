// Sticks, throttles, pedals, hats and switches.

import assert from "node:assert/strict";
import { ARSENAL, flight, instruct, launchMission, press, probe, SMALL } from "./bed.js";
import {
  ALONE,
  bindTo,
  chips,
  EQUIPPED,
  move,
  PAD,
  PEDALS,
  plug,
  push,
  runOn,
  STICK,
  sees,
  settle,
  THROTTLE,
  tap,
  withDevices,
} from "./desk.js";

const REACH = 140;
const AT_REST = { "mech/throttle": 0, "mech/turn": 0, "Torso/twist": 0, "Torso/elevation": 0, "mech/speed": 0 };
const readAll = async (read, wanted) =>
  Object.fromEntries(await Promise.all(Object.keys(wanted).map(async (path) => [path, await read(path)])));

flight("three devices that rest off centre, and a hat, bind apart", { scenario: ALONE }, async ({ visit }) => {
  const page = await visit("/view", withDevices(STICK, THROTTLE, PEDALS));
  const read = await probe(visit);
  await launchMission(page);
  await push(page, 0, 7, 1);
  await runOn(page);
  assert.deepEqual(await readAll(read, AT_REST), AT_REST, "unbound, they do nothing");
  assert.equal(await read("panel:1/trigger"), false);
  await push(page, 0, 7, 0);

  await press(page, "Keys");
  const bindAxis = (label, at, axis, to) => {
    const rest = [STICK, THROTTLE, PEDALS][at].axes[axis];
    return bindTo(
      page,
      label,
      () => move(page, at, axis, to),
      () => move(page, at, axis, rest),
    );
  };
  await bindAxis("Torso twist, absolute", 0, 0, 1);
  await bindAxis("Aim up", 0, 1, 1);
  await bindAxis("Throttle lever, forward only", 1, 0, -1);
  await bindAxis("Turn left", 2, 0, 1);
  await bindAxis("Turn right", 2, 1, 1);
  await bindAxis("Thermal sight", 0, 3, -1);
  await bindAxis("Fire group 2", 0, 3, -3 / 7);
  await bindTo(page, "Fire group 1", () => tap(page, 0, 0));
  await bindTo(page, "Searchlight", () => tap(page, 1, 0));
  await bindTo(page, "Reverse (forward-only lever)", () => tap(page, 2, 0));
  assert.deepEqual(await chips(page, "lever-forward"), ["Throttle axis 1-"]);
  assert.deepEqual((await chips(page, "fire-2")).at(-1), "Stick hat right");
  await page.reload();
  await page.locator(".dashboard button").first().waitFor();
  await runOn(page);
  assert.deepEqual(await readAll(read, AT_REST), AT_REST, "bound, they do nothing at rest");

  await tap(page, 1, 0);
  await sees(read, { "Searchlight/switched_on": true });
  assert.equal(await read("panel:1/shots"), 0, "the throttle's first button is not the stick's");
  await push(page, 0, 0, 1);
  await sees(read, { "panel:1/trigger": true });
  await move(page, 0, 3, -5 / 7);
  await sees(read, { "ThermalSight/switched_on": true, "Laser1/trigger": true });
  await move(page, 2, 0, 1);
  await sees(read, { "mech/turn": -1, "mech/throttle": 0 });
  await move(page, 1, 0, -1);
  await sees(read, { "mech/throttle": 1 });
  await tap(page, 2, 0);
  await sees(read, { "mech/throttle": -1 });
  await move(page, 0, 0, 1);
  await sees(read, { "Torso/twist": REACH }, 1);
  await move(page, 0, 0, -1);
  await sees(read, { "Torso/twist": -REACH }, 1);
  await move(page, 0, 0, STICK.axes[0]);
  await sees(read, { "Torso/twist": 0 }, 1);

  for (const at of [0, 1, 2]) await plug(page, at, null);
  await sees(read, { "mech/throttle": 0, "mech/turn": 0, "panel:1/trigger": false, "Laser1/trigger": false });

  // Chromium gives exactly 0 for an axis that has not moved yet, which is not half throttle.
  await plug(page, 0, { ...THROTTLE, axes: [0, 0, 0] });
  await runOn(page);
  assert.equal(await read("mech/throttle"), 0);
  await move(page, 0, 0, -1);
  await sees(read, { "mech/throttle": -1 });
});

flight("two of one model stay apart through a replug and a reload", { scenario: ALONE }, async ({ visit }) => {
  const page = await visit("/view", withDevices(PAD, PAD));
  const read = await probe(visit);
  await press(page, "Keys");
  await bindTo(page, "Turn left", () => tap(page, 1, 0));
  await page.getByText("Taken from “Lock the next target”").waitFor();
  assert.deepEqual(await chips(page, "target"), ["T", "Pad (1) A"], "the other pad keeps its default");
  await bindTo(page, "Turn right", () => tap(page, 0, 0));
  await press(page, "Close");
  await launchMission(page);
  const turns = async (at, turn) => {
    await push(page, at, 0, 1);
    await sees(read, { "mech/turn": turn });
    await push(page, at, 0, 0);
    await sees(read, { "mech/turn": 0 });
  };
  await plug(page, 0, null);
  await turns(1, -1);
  await plug(page, 2, PAD);
  await turns(2, 1);
  await page.reload();
  await turns(1, -1);
  await turns(2, 1);

  await press(page, "Keys");
  await press(page, "controllers");
  await press(page, "Swap with Pad (2)");
  await press(page, "Close");
  await turns(1, 1);
});

flight("an axis is calibrated, deadened, curved and inverted", { scenario: ALONE }, async ({ visit }) => {
  const page = await visit("/view", withDevices({ ...PEDALS, axes: [0.1, -1, 0.3] }));
  const read = await probe(visit);
  await launchMission(page);
  await press(page, "Keys");
  await bindTo(
    page,
    "Turn right",
    () => move(page, 0, 0, 0.6),
    () => move(page, 0, 0, 0.1),
  );
  await bindTo(
    page,
    "Turn left",
    () => move(page, 0, 0, -0.4),
    () => move(page, 0, 0, 0.1),
  );
  await press(page, "controllers");
  await press(page, "Calibrate");
  for (const [value, shown] of [
    [0.6, /^\d+%/],
    [-0.4, /^-\d+%/],
    [0.1, /^0%/],
  ]) {
    await move(page, 0, 0, value);
    await page.locator(".axis .value").first().filter({ hasText: shown }).waitFor();
  }
  await press(page, "Done");
  await page.getByText("Calibrated 1 of the axes").waitFor();
  await page.getByLabel("Dead zone of axis 1").fill("0.2");
  await page.getByLabel("Curve of axis 1").fill("1");
  await press(page, "Invert axis 1");
  await press(page, "Close");
  // The reach is 0.5 to each side, of which the first 0.1 is dead. Half of the rest, cubed, is an eighth.
  for (const [value, turn] of [
    [0.6, -1],
    [0.19, 0],
    [-0.2, 0.125],
  ]) {
    await move(page, 0, 0, value);
    await sees(read, { "mech/turn": turn });
  }
});

flight(
  "a pedal that the browser first tells of as it is let go binds the right way round",
  { scenario: ALONE },
  async ({ visit }) => {
    const odd = { ...PEDALS, axes: [0, 0, -9 / 7, null] };
    const page = await visit("/view", withDevices(odd));
    const read = await probe(visit);
    await launchMission(page);
    await press(page, "Keys");
    await press(page, "Bind: Turn left");
    await page.evaluate(() => {
      const plain = navigator.getGamepads;
      navigator.getGamepads = () => plain().map((pad) => ({ ...pad, axes: pad.axes.map((at) => at ?? -Infinity) }));
    });
    await settle(page);
    assert.match(
      await page.locator(".keys-status p").textContent(),
      /move a control/,
      "an axis at -Infinity has not moved",
    );
    await press(page, "Cancel");
    await bindTo(
      page,
      "Turn left",
      () => move(page, 0, 0, -0.5),
      () => move(page, 0, 0, -1),
    );
    await bindTo(
      page,
      "Searchlight",
      () => move(page, 0, 2, 1 / 7),
      () => move(page, 0, 2, -9 / 7),
    );
    assert.equal((await chips(page, "searchlight")).at(-1), "Pedals hat down");
    await bindTo(page, "Reverse (forward-only lever)", () => tap(page, 0, 0));
    await press(page, "Close");
    await runOn(page);
    assert.deepEqual(await readAll(read, AT_REST), AT_REST);
    await move(page, 0, 0, 1);
    await move(page, 0, 2, 1 / 7);
    await sees(read, { "mech/turn": -1, "Searchlight/switched_on": true });
    assert.equal(await page.locator(".dashboard .reverse").isVisible(), false);
    await tap(page, 0, 0);
    await page.locator(".dashboard .reverse").waitFor();
  },
);

const TWO_MECHS = ALONE.replace('"mad-cat"', JSON.stringify(EQUIPPED)).replace('"mad-cat"', JSON.stringify(ARSENAL));

flight(
  "a device has the same key in every mech, and a button for a finger",
  { scenario: TWO_MECHS },
  async ({ visit }) => {
    const [page, phone] = [await visit("/view", SMALL), await visit("/view#seat=2", { ...SMALL, hasTouch: true })];
    const [read, readOther] = [await probe(visit), await probe(visit, 2)];
    await press(page, "Ready");
    await launchMission(phone);
    await page.locator(".dashboard button").first().waitFor();
    for (const key of ["e", "f"]) await page.keyboard.press(key);
    await sees(read, { "ECM/state": "running", "Pod/reserve": 0 });
    await page.keyboard.down("j");
    await sees(read, { "Jets/state": "running", "mech/airborne": true });
    await page.keyboard.up("j");
    await page.keyboard.press("e");
    await sees(read, { "Jets/state": "off", "ECM/state": "off" });

    await phone.getByRole("button", { name: "MASC" }).tap();
    await sees(readOther, { "MASC/switched_on": true });
    await phone.keyboard.press("e");
    await sees(readOther, { "ECMSuite/switched_on": false });
    await press(phone, "Keys");
    await press(phone, "equipment");
    await phone.locator('[data-action="device-boost"]', { hasText: "In this mech: MASC" }).getByText("Q ×").waitFor();
  },
);

flight("toggles, rotary switches and knobs hold through a respawn", { scenario: ALONE }, async ({ server, visit }) => {
  const page = await visit("/view", withDevices(THROTTLE));
  const read = await probe(visit);
  await press(page, "Keys");
  const unfold = (label) => page.getByLabel(`Positions: ${label}`, { exact: true }).click();
  await press(page, "loops");
  await press(page, "Number 2");
  await unfold("Valve of loop 2");
  await bindTo(page, "Valve of loop 2: 5", () => tap(page, 0, 1));
  await bindTo(page, "Valve of loop 2: 50", () => push(page, 0, 2, 1));
  await press(page, "generators");
  await unfold("Generator 1");
  await bindTo(page, "Generator 1: on", () => push(page, 0, 3, 1));
  await bindTo(page, "Generator 1: off", () => push(page, 0, 3, 0));
  await press(page, "panels");
  await unfold("Gear of panel 1");
  await bindTo(
    page,
    "Gear of panel 1: knob",
    () => move(page, 0, 1, 1),
    () => move(page, 0, 1, -1),
  );
  await bindTo(page, "Generator of panel 1", () => tap(page, 0, 4));
  await press(page, "Close");

  await launchMission(page);
  const positions = { "loop:2/valve": 50, "generator:1/switched_on": false, "panel:1/gear": 0 };
  await sees(read, positions);
  await page.keyboard.press("5");
  await page.keyboard.press("5");
  await sees(read, { "loop:1/valve": 50 });
  await (await instruct(visit, server))({ do: "reset" });
  await sees(read, { "loop:1/valve": 1, ...positions });

  await push(page, 0, 2, 0);
  await push(page, 0, 1, 1);
  await push(page, 0, 3, 1);
  await move(page, 0, 1, -0.4);
  const generator = await read("panel:1/generator");
  await tap(page, 0, 4);
  await sees(read, { "loop:2/valve": 5, "generator:1/switched_on": true, "panel:1/gear": 1 });
  await sees(read, { "panel:1/generator": generator + 1 });
  await plug(page, 0, null);
  await runOn(page);
  assert.equal(await read("generator:1/switched_on"), true, "a cable that is pulled throws no switch");
});
