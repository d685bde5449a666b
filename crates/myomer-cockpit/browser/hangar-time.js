// Times the hangar in Chromium, from the user's action to the frame that shows its result, with 4,000 designs listed.
// Then it counts a mission's late ticks, without and with a tuning in the hangar. It exits with 1 if a median misses its aim.
// Usage: MYOMER=target/release/myomer node browser/hangar-time.js

import { mkdir, mkdtemp, readFile, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { launch, open, serve } from "./rig.js";

const [DESIGNS, ROUNDS, WATCH_MS] = [Number(process.env.DESIGNS ?? 4000), 20, 10_000];

const folder = await mkdtemp(join(tmpdir(), "myomer-"));
const sample = await readFile(new URL("../../../examples/import/lamplighter.mtf", import.meta.url), "utf8");
await mkdir(join(folder, "library"));
for (let at = 0; at < DESIGNS; at++) {
  const text = sample.replace("LMP-2R", `N${(at * 7919) % DESIGNS}`).replace("Walk MP:4", `Walk MP:${3 + (at % 3)}`);
  await writeFile(join(folder, "library", `${at}.mtf`), text);
}
const start = () => serve("--library", join(folder, "library"), "--hangar", join(folder, "work"));
const browser = await launch();

/** Runs in the page: does one thing, and gives the milliseconds until the frame after `watched` has changed. */
async function timed({ watched, click, field, type }) {
  const changed = new Promise((seen) =>
    new MutationObserver(seen).observe(document.querySelector(watched), { childList: true }),
  );
  const start = performance.now();
  if (click) document.querySelector(click).click();
  else
    Object.assign(document.querySelector(field ?? ".seek input"), { value: type }).dispatchEvent(
      new Event(field ? "change" : "input"),
    );
  await changed;
  await new Promise((painted) => requestAnimationFrame(() => setTimeout(painted)));
  return performance.now() - start;
}

async function measure(page, name, aim, action) {
  const times = [];
  for (let round = 0; round < ROUNDS; round++) {
    times.push(await page.evaluate(timed, action(round)));
    await sleep(200);
  }
  const [median, worst] = [ROUNDS / 2, -1].map((at) => times.sort((a, b) => a - b).at(at));
  console.log(
    `${name}: median ${median.toFixed(0)} ms, worst ${worst.toFixed(0)} ms; ${(median / aim).toFixed(2)} of the ${aim} ms aimed at`,
  );
  if (median > aim) process.exitCode = 1;
}

async function lateTicks(page) {
  const read = () => page.evaluate(() => globalThis.link.timing);
  const [before, , after] = [await read(), await sleep(WATCH_MS), await read()];
  return `${after.late - before.late} of ${after.ticks - before.ticks}`;
}

/** Asks the hangar until every design is rated, and gives the seconds since `started`. */
async function untilRated(started) {
  for (const body = JSON.stringify({ ask: "search", query: {} }); ; await sleep(100)) {
    const { unread, unrated } = await (await fetch(`${server.url}hangar/ask`, { method: "POST", body })).json();
    if (unread + unrated === 0) return ((performance.now() - started) / 1000).toFixed(1);
  }
}

let started = performance.now();
let server = await start();
try {
  console.log(`${DESIGNS} designs were read and rated in ${await untilRated(started)} s`);
  await sleep(1000);
  await server.stop();
  started = performance.now();
  server = await start();
  console.log(`a second start listed them all in ${await untilRated(started)} s`);
  const page = await open(browser, `${server.url}hangar`, [], { viewport: { width: 1440, height: 900 } });
  await page.getByText(/^[\d,]+ designs$/).waitFor({ timeout: 0 });
  await measure(page, "a search", 100, (round) => ({
    watched: ".rows",
    type: round % 2 ? "laser tons>60" : `lamp n${round + 1}`,
  }));

  await page.locator(".row").first().click();
  await page.locator(".item").first().waitFor();
  // Every round makes a design that has not been analysed before.
  const valve = (round) => `[data-key="Condenser${(round % 6) + 1} ${[5, 50, 0, 5][Math.floor(round / 6)]}"]`;
  await measure(page, "a rewiring", 150, (round) => ({ watched: ".findings", click: valve(round) }));
  await page.getByLabel("Armour of the center torso").fill("10");
  await page.keyboard.press("Enter");
  await page.locator('.spare-tons[data-tone="warn"]').waitFor();
  const plate = (round) => ({
    watched: ".findings",
    field: '[data-key="Armour of the center torso"]',
    type: 11 + round,
  });
  await measure(page, "a refit", 150, plate);

  await page.evaluate(async () => {
    globalThis.link = new (await import("/js/link.js")).Link({});
    globalThis.link.connect({ attributes: [], topics: ["timing"], rate: 5 });
  });
  await page.waitForFunction(() => globalThis.link.room);
  await page.evaluate(() => globalThis.link.send({ type: "ready", value: true }));
  await page.waitForFunction(() => globalThis.link.timing);
  const idle = await lateTicks(page);
  await page.evaluate(async () => {
    const { ask } = await import("/js/hangar/api.js");
    const design = new URLSearchParams(location.search).get("design");
    await ask({ ask: "tune", design, terms: { aim: "wins", refit: true, trials: 20_000 } });
  });
  console.log(`late ticks: ${idle} with the hangar idle, ${await lateTicks(page)} while it tunes`);
} finally {
  await browser.close();
  await server.stop();
  await rm(folder, { recursive: true });
}
