// What the test files share: one browser for a file, and a server and pages that end with their test.

import assert from "node:assert/strict";
import { once } from "node:events";
import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { connect, createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { launch, open, PATIENCE_MS, serve } from "./rig.js";

const browser = await launch();
const folder = await mkdtemp(join(tmpdir(), "myomer-"));
after(() => Promise.all([browser.close(), rm(folder, { recursive: true })]));

export const ARSENAL = fileURLToPath(new URL("arsenal.mtf", import.meta.url));

/** `a` and `b` at a stand, face to face. */
export const FACING = `format = 1
duration = 900
[arena]
scatter = 0
[[mech]]
name = "a"
design = "black-hawk"
position = [0, 0]
heading = 0
[[mech]]
name = "b"
design = "mad-cat"
position = [0, 70]
heading = 180
`;

export const FAR_APART = FACING.replace("[0, 70]", "[0, 5000]");
export const SMALL = { viewport: { width: 640, height: 480 } };

/** A test that fails, too, if any of its pages has a script error or asks another site for anything. */
export function flight(name, { scenario, options = [] }, body) {
  test(name, async () => {
    const [path, faults, pages] = [join(folder, "scenario.toml"), [], []];
    if (scenario) await writeFile(path, scenario);
    // The lobby would draw a seed, and a gun could jam in one run and not the next. Missions have 0 by default.
    const server = await serve(...(scenario ? [path] : ["--seed", "0"]), ...options);
    const visit = async (url, more) => {
      pages.push(await open(browser, new URL(url, server.url).href, faults, more));
      return pages.at(-1);
    };
    try {
      await body({ server, visit, folder });
      assert.deepEqual(faults, []);
    } catch (error) {
      for (const [at, page] of process.env.MYOMER_SHOTS ? pages.entries() : [])
        if (!page.isClosed()) await page.screenshot({ path: join(process.env.MYOMER_SHOTS, `failed-${at}.png`) });
      throw faults.length > 0 ? new Error(faults.join("\n"), { cause: error }) : error;
    } finally {
      await Promise.all(pages.map((page) => page.context().close()));
      await server.stop();
    }
  });
}

/** Presses a button that asks again, until it has acted. */
export async function confirm(page, label) {
  const key = page.getByRole("button", { name: new RegExp(`^${label}(: sure\\?)?$`), includeHidden: true });
  const act = (key) => {
    key.click();
    return key.ariaPressed === "false";
  };
  await until(() => key.evaluate(act));
}

export const leave = (page) => confirm(page, "Leave");

export const press = (page, name) => page.getByRole("button", { name, exact: true }).click();

export async function launchMission(page) {
  await page.locator(".launch").click();
  await page.locator(".dashboard button").first().waitFor();
}

/** A loop's valve on the coolant screen: `set(50)`, and `shows("17%")` to wait for its share of the flow. */
export function valveOf(page, loop) {
  const box = page.locator(`.coolant [data-part="Condenser${loop}"]`);
  const notch = (position) => box.locator(".valve").getByRole("button", { name: String(position), exact: true });
  return {
    box,
    notch,
    set: (position) => notch(position).click(),
    shows: (share) => box.locator(`.share:text-is("${share}")`).waitFor(),
  };
}

/** A way to a server that can be `cut`, or go silent and keep what is sent until it is `mended`. */
export async function cable(server) {
  const ends = new Map();
  let isCut = false;
  const near = createServer((page) => {
    if (isCut) return page.destroy();
    const far = connect(new URL(server.url).port, "127.0.0.1");
    ends.set(page, far).set(far, page);
    for (const end of [page, far]) end.on("error", () => {}).pipe(ends.get(end));
  });
  await once(near.listen(0, "127.0.0.1").unref(), "listening");
  const toEach = (cuts, act) => () => {
    isCut = cuts;
    for (const [end, other] of ends) act(end, other);
  };
  return {
    url: `http://127.0.0.1:${near.address().port}/`,
    cut: toEach(true, (end) => end.destroy()),
    silence: toEach(true, (end) => end.unpipe()),
    mend: toEach(false, (end, other) => end.unpipe().pipe(other)),
  };
}

/** Asks until the answer passes, and gives that answer. */
export async function until(ask, passes = Boolean) {
  for (const deadline = Date.now() + PATIENCE_MS; ; await sleep(50)) {
    const answer = await ask();
    if (passes(answer)) return answer;
    assert.ok(Date.now() < deadline, `${ask} stayed at ${JSON.stringify(answer)}, and never met ${passes}`);
  }
}

/** The number that the coolant screen shows for a part. */
export async function reading(page, part) {
  return Number.parseFloat(await page.locator(`.coolant [data-part="${part}"] .value`).textContent());
}

/** A screen with no instruments, made of the pages' own link. */
async function bareLink(visit, identity, attributes) {
  const page = await visit("/font/OFL.txt");
  await page.evaluate(
    async ([identity, attributes]) => {
      const { Link } = await import("/js/link.js");
      globalThis.link = new Link(identity);
      globalThis.link.connect({ attributes, topics: [], rate: 20 });
    },
    [identity, attributes],
  );
  return page;
}

/** Tells what the server has for a seat, by name or by position: `read("mech/turn")`, `read("loop:1/valve")`. */
export async function probe(visit, seat = 1) {
  const page = await bareLink(visit, { seat }, ["*", "panel:1/*", "loop:1/*", "loop:2/*", "generator:1/*"]);
  return Object.assign((path) => page.evaluate((path) => globalThis.link.values.get(path), path), { page });
}

/** Sends the instructor's messages. Commands go to the first mech. */
export async function instruct(visit, server) {
  const page = await bareLink(visit, { token: server.instructor.split("token=")[1] }, []);
  await page.waitForFunction(() => globalThis.link.online);
  const send = (messages) => messages.map((one) => globalThis.link.send(one.do ? { for: 0, ...one } : one));
  return (...messages) => page.evaluate(send, messages);
}

/** Real touches, several at once: `const finger = await hand.press(locator)`, then `await finger.lift()`. */
export async function handOn(page) {
  const [session, down] = [await page.context().newCDPSession(page), new Map()];
  const tell = (type, touchPoints) => session.send("Input.dispatchTouchEvent", { type, touchPoints });
  let fingers = 0;
  const press = async (locator, across = 0.5) => {
    const [id, { x, y, width, height }] = [fingers++, await locator.boundingBox()];
    down.set(id, { id, x: x + width * across, y: y + height / 2 });
    await tell("touchStart", [...down.values()]);
    const drag = (pixels) => {
      down.get(id).x += pixels;
      return tell("touchMove", [...down.values()]);
    };
    const lift = () => {
      const point = down.get(id);
      down.delete(id);
      return tell("touchEnd", down.size > 0 ? [point] : []);
    };
    return { drag, lift };
  };
  return { press, tap: async (locator, across) => (await press(locator, across)).lift() };
}

/** The design that the page's seat is flying, and its parts, as the server tells them. */
export const flownBy = (page) =>
  page.evaluate(async () => {
    const link = new (await import("/js/link.js")).Link({});
    link.connect({ attributes: [], topics: [], rate: 1 });
    await new Promise((briefed) => link.on("mission", briefed));
    return { design: link.own.design, parts: link.parts() };
  });
