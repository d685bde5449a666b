// The hangar's main jobs, as a designer does them.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { deflateSync } from "node:zlib";
import { flight, flownBy, launchMission, press, until } from "./bed.js";
import {
  atStep,
  chip,
  drop,
  gauges,
  holder,
  inRepository,
  keptIn,
  LAMPLIGHTER,
  middle,
  rename,
  stores,
  WIDE,
  withLamplighter,
} from "./hangar-bed.js";
import { PROGRAM } from "./rig.js";

flight(
  "a dropped mech is refitted, rewired, duelled, watched, downloaded and flown",
  keptIn("loop"),
  async ({ visit }) => {
    const page = await visit("/", WIDE);
    await page.getByRole("link", { name: "Hangar" }).click();
    await drop(page, { "lamplighter.mtf": LAMPLIGHTER });
    await page.locator(".item", { hasText: "PPC" }).click();
    const brought = await gauges(page);

    await page.getByLabel("Equipment", { exact: true }).fill("large laser");
    await page.keyboard.press("Enter");
    await atStep(page, 1);
    const swapped = await gauges(page);
    assert.notEqual(swapped.alpha_damage, brought.alpha_damage);
    assert.ok(
      (await page.locator('[data-figure="alpha_damage"] .change').textContent()).endsWith(
        `from ${brought.alpha_damage}`,
      ),
    );

    await page.locator('.by-loop .chip[title="Large Laser"]').dragTo(holder(page, "Loop 6"));
    await holder(page, "Loop 6").getByTitle("Large Laser").waitFor();
    const moved = await gauges(page);
    assert.notDeepEqual(moved, swapped);

    await page.getByLabel("Fights").selectOption("20");
    await press(page, "Duel");
    await page.locator(".tug").waitFor({ timeout: 300_000 });
    assert.match(await page.locator(".verdict").textContent(), /LMP-2R \(original\).*20 fights/);

    await page.locator(".watch button").first().click();
    await page.locator(".coolant [data-part]").first().waitFor();
    assert.equal(await page.getByLabel("Seat").locator(":checked").textContent(), "Lamplighter LMP-2R");
    await page.getByRole("link", { name: "Hangar" }).click();
    await page.locator(".tug").waitFor();
    await atStep(page, 2);

    const [download] = await Promise.all([page.waitForEvent("download"), press(page, "Download")]);
    const path = join(stores, download.suggestedFilename());
    await download.saveAs(path);
    const lab = JSON.parse(execFileSync(PROGRAM, ["lab", path, "--json"]));
    assert.equal(Object.keys(moved).length, 9);
    for (const [key, shown] of Object.entries(moved)) {
      const decimals = shown.split(".")[1]?.length ?? 0;
      assert.equal(shown, lab[key] === null ? "never" : lab[key].toFixed(decimals), key);
    }

    await press(page, "Fly");
    await launchMission(page);
    const { design, parts } = await flownBy(page);
    const flown = [design, parts.find((part) => part.label === "Large Laser")?.link];
    assert.deepEqual(flown, ["Lamplighter LMP-2R", "Condenser6"]);
  },
);

flight("the keyboard alone finds, rewires, undoes and cancels", keptIn("keys"), async ({ visit }) => {
  const page = await visit("/hangar", WIDE);
  await page.locator(".gauges").waitFor();
  await page.keyboard.type("/madcat");
  await page.getByText("1 of 2 designs").waitFor();
  await page.keyboard.press("Enter");
  await until(
    () => page.getByLabel("Name", { exact: true }).inputValue(),
    (name) => name === "Mad Cat",
  );

  await until(async () => {
    await page.keyboard.press("Tab");
    return page.evaluate(() => document.activeElement.dataset.key === "loop GeneratorA");
  });
  for (const [key, loop] of [
    ["3", 3],
    ["2", 2],
    ["Control+z", 3],
    ["Control+z", 1],
    ["Control+Shift+z", 3],
  ]) {
    await page.keyboard.press(key);
    await holder(page, `Loop ${loop}`).locator('[data-key="loop GeneratorA"]:focus').waitFor();
  }
  await page.keyboard.press("Enter");
  await page.keyboard.press("Enter");
  await page.keyboard.press("Escape");
  await holder(page, "Loop 1").locator('[data-key="loop GeneratorA"]:focus').waitFor();

  await page.getByLabel("Fights").selectOption("2000");
  await page.getByRole("button", { name: "Duel", exact: true }).press("Enter");
  await page.locator(".running button:focus").waitFor();
  await page.keyboard.press("Enter");
  await page.getByText("Stopped early").waitFor();
});

flight("a finger drags a part, and bad files and hostile names stay text", keptIn("touch"), async ({ visit }) => {
  const page = await visit("/hangar#seat=2", { viewport: { width: 1024, height: 768 }, hasTouch: true });
  const name = "<img src=x onerror=alert(1)>";
  await drop(page, {
    "<i>cut.mtf": LAMPLIGHTER.slice(0, 150),
    "l.mtf": LAMPLIGHTER.replace("chassis:Lamplighter", `chassis:${name}`),
  });
  await page.locator(".bad-files b").getByText("<i>cut.mtf").waitFor();
  await page.getByLabel("Close").tap();
  await page.locator(".finding").getByText(name).waitFor();

  await page.getByLabel("Add a heat sink").tap();
  await page.getByRole("button", { name: "Do it anyway" }).tap();
  await page.getByText("1 t overweight", { exact: true }).waitFor();

  await holder(page, "Gen D").scrollIntoViewIfNeeded();
  const [from, to] = [await middle(chip(page, "generator", "PPC")), await middle(holder(page, "Gen D"))];
  const screen = await page.context().newCDPSession(page);
  for (const [type, ...touchPoints] of [
    ["touchStart", from],
    ["touchMove", { x: from.x + 20, y: from.y + 20 }],
    ["touchMove", to],
    ["touchEnd"],
  ])
    await screen.send("Input.dispatchTouchEvent", { type, touchPoints });
  await holder(page, "Gen D").getByTitle("PPC").waitFor();
  await page.reload();
  await page.getByRole("button", { name: "Undo" }).tap();
  await atStep(page, 1);
  assert.equal(await page.locator("img").count(), 0);
});

flight(
  "a link carries a design to another seat with no token, and a bad link says why",
  keptIn("link"),
  async ({ visit }) => {
    const page = await withLamplighter(visit, "/hangar#seat=1");
    await rename(page, "Größe <b>7</b>");
    await press(page, "Share");
    const link = await page.getByLabel("Link").inputValue();
    assert.match(link, /\/hangar#shared=1\.[\w-]+$/);

    const friend = await visit(`${link}&seat=2`, WIDE);
    await friend.locator(".vitals").getByText("shared link.toml").waitFor();
    assert.equal(await friend.getByLabel("Name", { exact: true }).inputValue(), "Größe <b>7</b>");
    assert.deepEqual(await gauges(friend), await gauges(page));
    assert.equal(new URL(friend.url()).hash, "#seat=2");

    const holding = (bytes) => `#shared=1.${deflateSync(bytes).toString("base64url")}`;
    for (const [text, why] of [
      [await readFile(inRepository("crates/myomer-hangar/tests/frozen/link-v1.txt"), "utf8"), "My Mech rates"],
      [link.slice(0, -40), "was cut short"],
      [link.replace("shared=1", "shared=2"), "newer Myomer"],
      [holding(Buffer.alloc(5 << 20)), "limit of 4 MiB"],
      [holding("format = 1\nmass = 'heavy'"), "1 file could not be read"],
    ]) {
      await friend.evaluate((text) => {
        const clipboardData = new DataTransfer();
        clipboardData.setData("text/plain", text);
        document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
      }, text);
      await friend.getByText(why).waitFor();
    }
  },
);

flight("no label is smaller than 12 px, on a laptop or a phone", keptIn("labels"), async ({ visit }) => {
  const page = await withLamplighter(visit);
  await rename(page, "Draft");
  for (const [width, height] of [
    [1280, 720],
    [390, 844],
  ]) {
    await page.setViewportSize({ width, height });
    const small = await page.$$eval("body *", (all) =>
      all.flatMap((node) => {
        const hasText = [...node.childNodes].some((child) => child instanceof Text && child.data.trim());
        const size = Number.parseFloat(getComputedStyle(node).fontSize) * (node.getScreenCTM?.().a ?? 1);
        return hasText && node.checkVisibility() && size > 0 && size < 11.9 ? `${node.textContent}: ${size}` : [];
      }),
    );
    assert.deepEqual(small, []);
  }
});
