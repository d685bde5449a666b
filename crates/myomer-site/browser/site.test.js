// The site, from a sub-folder of a plain file server. MYOMER_SITE names its folder, where that is not target/site.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { randomBytes } from "node:crypto";
import { once } from "node:events";
import { cp, readFile, writeFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { after, test } from "node:test";
import { launchMission, leave, press, until, valveOf } from "../../myomer-cockpit/browser/bed.js";
import { atStep, drop, inRepository, LAMPLIGHTER, rename, stores } from "../../myomer-cockpit/browser/hangar-bed.js";
import { pupilAt, stepOf } from "../../myomer-cockpit/browser/pupil.js";
import { launch, PATIENCE_MS, PROGRAM } from "../../myomer-cockpit/browser/rig.js";

const SITE = process.env.MYOMER_SITE ?? inRepository("target/site");
const FOLDER = "/games/my%20mechs/";
const TYPES = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml" };

const browser = await launch();
after(() => browser.close());

/** A test with a host and a browser profile of its own. It fails on a script error, or a request outside the folder. */
function visit(name, body) {
  test(name, async () => {
    const [host, faults] = [{ root: SITE }, []];
    const server = createServer(async ({ url }, response) => {
      const path = url.startsWith(FOLDER) ? url.slice(FOLDER.length).split("?")[0] || "index.html" : "outside";
      const bytes = await readFile(join(host.root, path)).catch(() => void faults.push(url));
      response.writeHead(bytes ? 200 : 404, { "Content-Type": TYPES[extname(path)] ?? "application/octet-stream" });
      response.end(bytes);
    });
    await once(server.listen(0, "127.0.0.1"), "listening");
    host.origin = `http://127.0.0.1:${server.address().port}`;
    host.stop = () => server.close().closeAllConnections();
    const context = await browser.newContext({ viewport: { width: 1280, height: 720 } });
    context.setDefaultTimeout(PATIENCE_MS);
    context.on("weberror", (error) => faults.push(error.error().stack));
    context.on("request", (request) => new URL(request.url()).origin !== host.origin && faults.push(request.url()));
    context.on("dialog", (dialog) => dialog.accept());
    const open = async (file) => {
      const page = await context.newPage();
      await page.goto(host.origin + FOLDER + file);
      return page;
    };
    try {
      await body({ host, open, context });
      assert.deepEqual(faults, []);
    } finally {
      await context.close();
      host.stop();
    }
  });
}

async function download(page, label) {
  const [file] = await Promise.all([page.waitForEvent("download"), press(page, label)]);
  const path = join(stores, file.suggestedFilename());
  await file.saveAs(path);
  return path;
}

const isOffline = (page) => page.getByText("now works offline").waitFor({ state: "attached" });
const hasName = (page, wanted) =>
  until(
    () => page.getByLabel("Name", { exact: true }).inputValue(),
    (name) => name === wanted,
  );

async function find(page, name) {
  await page.locator(".gauges").waitFor();
  await page.keyboard.type(`/${name}`);
  await page.getByText(/^1 of \d+ designs/).waitFor({ state: "attached" });
  await page.keyboard.press("Enter");
}

visit(
  "a zip is imported, refitted, duelled, watched and flown, and the work is there offline",
  async ({ host, open }) => {
    const zip = join(stores, "mechs.zip");
    execFileSync("python3", ["-m", "zipfile", "-c", zip, inRepository("examples/import/lamplighter.mtf")]);
    const page = await open("");
    await page.getByRole("link", { name: "Hangar" }).click();
    await page.locator(".gauges").waitFor();
    await page.locator('input[type="file"][multiple]').setInputFiles(zip);
    await find(page, "lamplighter");
    await page.locator(".item", { hasText: "PPC" }).first().click();
    await page.getByLabel("Equipment", { exact: true }).fill("large laser");
    await page.keyboard.press("Enter");
    await atStep(page, 1);

    await page.getByLabel("Fights").selectOption("20");
    await press(page, "Duel");
    await page.locator(".watch button").first().click({ timeout: 300_000 });
    await page.locator(".coolant [data-part]").first().waitFor();
    await page.getByRole("link", { name: "Hangar" }).click();
    await atStep(page, 1);

    await press(page, "Fly");
    await launchMission(page);
    await page.keyboard.down("w");
    await page.locator('.coolant [data-part^="LargeLaser"]').waitFor();
    const clock = () => page.locator(".bar .time").textContent();
    const started = await clock();
    await until(clock, (now) => now !== started);
    await leave(page);
    const recording = await download(page, "Download recording");
    execFileSync(PROGRAM, ["replay", recording, "--verify"]);

    await isOffline(page);
    host.stop();
    await page.reload();
    await page.getByRole("link", { name: "Hangar" }).click();
    await hasName(page, "Lamplighter LMP-2R");
    await page.locator(".item", { hasText: "Large Laser" }).first().waitFor();
  },
);

visit("leaving the hangar asks first, but only while a duel runs", async ({ open }) => {
  const [page, asked] = [await open(""), []];
  page.on("dialog", (dialog) => asked.push(dialog.type()));
  const go = (name) => page.getByRole("link", { name }).click();
  await go("Hangar");
  await page.locator(".gauges").waitFor();
  await go("Lobby");
  await go("Hangar");
  assert.deepEqual(asked, []);

  await page.getByLabel("Fights").selectOption("2000");
  await press(page, "Duel");
  await page.locator(".picker .row", { hasText: "Mad Cat" }).click();
  await page.locator(".running").waitFor();
  await go("Lobby");
  assert.deepEqual(asked, ["beforeunload"]);
});

visit("a lesson is passed, and its result is there after a reload", async ({ open }) => {
  const page = await open("");
  await press(page, "Start the course");
  await page.locator('[data-mission="generators"]').click();
  await page.getByRole("heading", { name: "Generators and gears", exact: true }).waitFor();
  await launchMission(page);
  const pupil = await pupilAt(page, false);
  await until(() => stepOf(page));
  while (await stepOf(page)) await pupil.obey();
  await page.getByRole("heading", { name: "Passed", exact: true }).waitFor();
  await page.reload();
  await press(page, "Course");
  await page.locator('[data-mission="generators"]').getByText("✓").waitFor();
});

visit("a further window works the same mech, and a hidden view pauses it", async ({ open, context }) => {
  const page = await open("");
  await launchMission(page);
  const [coolant] = await Promise.all([
    context.waitForEvent("page"),
    page.getByRole("link", { name: "coolant" }).click(),
  ]);
  await valveOf(coolant, 1).set(50);
  await valveOf(page, 1).shows("91%");
  const hide = (value) =>
    page.evaluate((value) => {
      Object.defineProperty(document, "hidden", { value, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
    }, value);
  await hide(true);
  await coolant.getByText("Paused").waitFor();
  await hide(false);
  await coolant.getByText("Paused").waitFor({ state: "hidden" });
  await page.close();
  await coolant.getByText("Standing by").waitFor();
});

visit("work is exported and imported whole", async ({ open }) => {
  const page = await open("hangar.html");
  await drop(page, { "lamplighter.mtf": LAMPLIGHTER });
  await hasName(page, "Lamplighter LMP-2R");
  await rename(page, "Kept");
  await page.evaluate(() => localStorage.setItem("myomer.1.muted", "true"));
  await press(page, "Site");
  const exported = await download(page, "Export all");
  await page.keyboard.press("Escape");
  await rename(page, "Later");

  const bring = async (file) => {
    await press(page, "Site");
    await page.locator("dialog.site input").setInputFiles(file);
  };
  await bring({ name: "cut.json", mimeType: "application/json", buffer: (await readFile(exported)).subarray(0, 900) });
  await page.getByText(/Cannot import.*was cut short/).waitFor();
  await page.keyboard.press("Escape");
  for (const file of [exported, inRepository("crates/myomer-site/browser/frozen/v1/myomer-work.json")]) {
    await page.evaluate(() => localStorage.clear());
    await Promise.all([page.waitForEvent("load"), bring(file)]);
    await find(page, "kept");
    await hasName(page, "Kept");
    assert.equal(await page.evaluate(() => localStorage.getItem("myomer.1.muted")), "true");
  }
});

visit("a full store is reported, and loses nothing", async ({ host, open, context }) => {
  const session = await context.newCDPSession(await context.newPage());
  await session.send("Storage.overrideQuotaForOrigin", { origin: host.origin, quotaSize: 500_000 });
  // The copy for use offline would compete for the room.
  await context.addInitScript(() => Object.assign(navigator.serviceWorker ?? {}, { register: () => Promise.reject() }));
  const page = await open("hangar.html");
  await drop(page, { "lamplighter.mtf": LAMPLIGHTER });
  await hasName(page, "Lamplighter LMP-2R");
  await rename(page, "Kept");
  await drop(page, { "large.mtf": `${LAMPLIGHTER}\noverview:${randomBytes(400_000).toString("hex")}` });
  await page.getByText("storage for the site is full").waitFor();
  await page.reload();
  await hasName(page, "Kept");
  await page.getByText("4 designs").waitFor({ state: "attached" });
});

visit("a new version replaces the old one when the user says so", async ({ host, open }) => {
  const [glue, stage, root] = ["glue", "stage", "site"].map((name) => join(stores, name));
  await cp(`${SITE}-glue`, glue, { recursive: true });
  await writeFile(join(glue, "new.txt"), "new");
  execFileSync(process.execPath, [inRepository("crates/myomer-site/assemble.js"), glue, stage, root]);
  const page = await open("");
  await isOffline(page);
  host.root = root;
  await page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
  await Promise.all([page.waitForEvent("load"), press(page, "Reload")]);
  host.stop();
  assert.equal(await page.evaluate(async () => (await fetch("js/site/new.txt")).text()), "new");
  assert.equal((await page.evaluate(() => caches.keys())).length, 1);
});
