// The Keys dialog, stored bindings and profiles, and what a tablet needs.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { flight, launchMission, press, probe, SMALL, until } from "./bed.js";
import { ALONE, bindTo, chips, EQUIPPED, move, push, sees, THROTTLE, withDevices } from "./desk.js";

const frozen = (path) => readFile(new URL(`../tests/frozen/${path}`, import.meta.url), "utf8");
const upload = (page, text) =>
  page.locator('.keys-dialog input[type="file"]').setInputFiles({
    name: "mine.json",
    mimeType: "application/json",
    buffer: Buffer.from(text),
  });

flight("Keys binds what was meant, says what it took, and agrees with a second tab", {}, async ({ visit }) => {
  const page = await visit("/");
  const [other] = await Promise.all([page.waitForEvent("popup"), page.evaluate(() => void open("/view"))]);
  await press(other, "Keys");
  await press(page, "Keys");
  await press(page, "Bind: Zoom");
  await press(page, "Close");
  await press(page, "Keys");
  assert.deepEqual(await chips(page, "fire-1"), ["1", "Left click", "Pad RT"]);
  await bindTo(page, "Zoom", () => page.getByText("or click here").click({ button: "middle" }));
  await press(page, "Undo");
  assert.deepEqual(await chips(page, "fire-3"), ["3", "Middle click", "Pad RB"]);

  await bindTo(page, "Flush", () => page.keyboard.press("Space"));
  await page.getByText("Taken from “Fire everything”, which now has nothing").waitFor();
  await bindTo(other, "Fire everything", () => other.keyboard.press("f"));
  await page.locator('[data-action="fire-all"]').getByText("F ×").waitFor();
  await page.reload();
  await press(page, "Keys");
  assert.deepEqual([await chips(page, "flush"), await chips(page, "fire-all")], [["H", "Pad LB", "Space"], ["F"]]);
});

flight("what the first release stored works on", { scenario: ALONE }, async ({ visit }) => {
  const stored = JSON.parse(await frozen("v1/local-storage.json"));
  const options = withDevices({ ...THROTTLE, axes: [0.9, 0.9, 0.01] });
  const prepare = async (page) => {
    await options.prepare(page);
    await page.addInitScript((stored) => Object.assign(localStorage, stored), stored);
  };
  const page = await visit("/view", { ...options, prepare });
  const read = await probe(visit);
  await launchMission(page);
  await push(page, 0, 9, 1);
  await sees(read, { "panel:1/trigger": true });
  await push(page, 0, 9, 0);
  await move(page, 0, 2, -1);
  await sees(read, { "panel:1/trigger": false, "mech/throttle": 1, "mech/turn": 0 });
  await move(page, 0, 2, 1);
  await sees(read, { "mech/throttle": -1 });

  // Control was stored but did nothing. Now it fires, and other keys work while it is down.
  await page.keyboard.down("Control");
  await page.keyboard.down("a");
  await sees(read, { "panel:1/trigger": true, "mech/turn": -1 });
  for (const key of ["a", "Control"]) await page.keyboard.up(key);
  await page.keyboard.press("q");
  await sees(read, { "panel:1/trigger": false, "loop:2/valve": 5 });
  await press(page, "Keys");
  assert.deepEqual(await chips(page, "zoom"), ["Pad Y"], "a key that was removed stays so");
});

flight(
  "a device that the second release bound by its place keeps that binding",
  { scenario: ALONE.replace('"mad-cat"', JSON.stringify(EQUIPPED)) },
  async ({ visit }) => {
    const stored = JSON.stringify({
      format: 2,
      bindings: { "device-1": ["key:KeyQ", "key:KeyF"], "valve-2=50": ["key:KeyN"] },
      axes: {},
    });
    const prepare = (page) => page.addInitScript((text) => localStorage.setItem("myomer.1.controls", text), stored);
    const [page, read] = [await visit("/view", { ...SMALL, prepare }), await probe(visit)];
    await launchMission(page);
    await page.keyboard.press("f");
    await page.keyboard.down("n");
    await sees(read, { "ECM/state": "running", "loop:2/valve": 50 });
    assert.equal(await read("Pod/reserve"), 1, "F is the pilot's own, and no longer the pod's");
  },
);

flight("the mouse's thumb button is bound, and does not go Back", {}, async ({ server, visit }) => {
  const page = await visit("/radar", SMALL);
  await page.goto(`${server.url}view`);
  const session = await page.context().newCDPSession(page);
  const thumb = async () => {
    for (const type of ["mousePressed", "mouseReleased"])
      await session.send("Input.dispatchMouseEvent", { type, button: "back", clickCount: 1, x: 300, y: 200 });
  };
  await press(page, "Keys");
  await bindTo(page, "Zoom", thumb);
  await thumb();
  assert.equal((await chips(page, "zoom")).at(-1), "Mouse 4 click");
  await press(page, "Restore defaults");
  await thumb();
  await page.waitForURL(/radar/);
});

flight("a profile is exported and imported, and a bad one changes nothing", {}, async ({ visit }) => {
  const [page, profile] = [await visit("/view", SMALL), await frozen("v2/myomer-controls.json")];
  await press(page, "Keys");
  await upload(page, `\ufeff${profile.replaceAll("\n", "\r\n")}`);
  await page.getByText("Imported mine.json").waitFor();
  for (const [text, fault] of [
    ["{", "JSON"],
    ['{"format": 3}', "needs a newer Myomer"],
    [profile.replace('"key:KeyF"', '"F"'), '"fire-all" must be a list of inputs'],
    [profile.replace('"fire-all"', '"fire-al"'), 'no action "fire-al"'],
    [profile.replace('"dead": 0.1', '"dead": 7'), '"dead" must be from 0 to 0.5'],
  ]) {
    await upload(page, text);
    await page.locator(".keys-status", { hasText: "was not imported" }).filter({ hasText: fault }).waitFor();
  }
  assert.deepEqual(await chips(page, "lever-forward"), ["Throttle axis 1-"]);
  const [download] = await Promise.all([page.waitForEvent("download"), press(page, "Export")]);
  assert.deepEqual(JSON.parse(await readFile(await download.path(), "utf8")), JSON.parse(profile));
});

flight("every command of a pilot has an action", {}, async ({ visit }) => {
  const manual = await readFile(new URL("../../../docs/protocol.md", import.meta.url), "utf8");
  const verbs = [...manual.matchAll(/^\| `([\w-]+)` \|[^|]*\| pilot/gm)].map(([, verb]) => verb);
  const page = await visit("/view", SMALL);
  const sent = await page.evaluate(async () => {
    const { ACTIONS } = await import("/js/input/actions.js");
    const link = { parts: () => [{ name: "ECM", switch: "toggle" }], read() {} };
    return [...ACTIONS.values()].map(
      ({ held, pressed, setting }) => (held ?? pressed ?? setting?.commands?.(0, link)[0])?.do,
    );
  });
  // Steering has its own tests, and a step is sent as the position that it leads to.
  const others = verbs.filter(
    (verb) => !sent.includes(verb) && !/^(turn|twist|elevate)$|^(move|cycle|toggle)-/.test(verb),
  );
  assert.ok(verbs.length > 20);
  assert.deepEqual(others, []);
});

flight("keys are named as the keyboard's layout prints them", {}, async ({ visit }) => {
  const french = () => {
    const getLayoutMap = async () => new Map(Object.entries({ KeyW: "z", Digit1: "&" }));
    Object.defineProperty(navigator, "keyboard", { value: { getLayoutMap } });
  };
  const page = await visit("/view", { ...SMALL, prepare: (page) => page.addInitScript(french) });
  await page.evaluate(() => dispatchEvent(new KeyboardEvent("keydown", { code: "KeyA", key: "q" })));
  await press(page, "Keys");
  const first = async (action) => (await chips(page, action))[0];
  assert.deepEqual([await first("faster"), await first("left"), await first("fire-1")], ["Z", "Q", "1"]);
});

flight("a tablet stays awake and gets its sound back", { scenario: ALONE }, async ({ visit }) => {
  const asOnAnIpad = () => {
    globalThis.locks = [];
    const request = async () => globalThis.locks[globalThis.locks.push(new EventTarget()) - 1];
    Object.defineProperty(navigator, "wakeLock", { value: location.search ? undefined : { request } });
    globalThis.sound = "running";
    Object.defineProperty(AudioContext.prototype, "state", { get: () => globalThis.sound });
    AudioContext.prototype.resume = async () => {
      globalThis.sound = "running";
    };
  };
  const page = await visit("/view", { ...SMALL, hasTouch: true, prepare: (page) => page.addInitScript(asOnAnIpad) });
  await page.locator(".launch").tap();
  await page.locator(".dashboard button").first().waitFor();
  const afterACall = await page.evaluate(() => {
    globalThis.sound = "interrupted";
    globalThis.locks[0].dispatchEvent(new Event("release"));
    document.dispatchEvent(new Event("visibilitychange"));
    return [globalThis.sound, globalThis.locks.length];
  });
  assert.deepEqual(afterACall, ["running", 2]);

  await page.goto(`${page.url()}?without-a-lock`);
  await page.locator(".sleep-advice", { hasText: "Auto-Lock" }).getByRole("button").tap();
  await until(async () => (await page.locator(".sleep-advice").count()) === 0);
});
