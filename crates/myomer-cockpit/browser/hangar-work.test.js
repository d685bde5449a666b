// The hangar loses no work to a slow answer, a second window or a lost request.

import assert from "node:assert/strict";
import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { flight, press, until } from "./bed.js";
import { atStep, holdNext, keptIn, middle, rename, stores, WIDE, withLamplighter } from "./hangar-bed.js";

const history = (page) => page.getByLabel("History").locator("option").allTextContents();

async function confirm(page, name) {
  await press(page, name);
  await sleep(450);
  await press(page, `${name}: sure?`);
}

flight("an answer that comes in mid-number or in mid-click disturbs neither", keptIn("typing"), async ({ visit }) => {
  const page = await withLamplighter(visit);
  const armour = (place) => page.getByLabel(`Armour of the ${place}`);
  let letThrough = await holdNext(page, "edit");
  await armour("left leg").fill("9");
  await armour("right leg").click({ clickCount: 3 });
  await page.keyboard.type("2");
  letThrough();
  await atStep(page, 1);
  await page.keyboard.type("0");

  letThrough = await holdNext(page, "edit");
  const { x, y } = await middle(page.getByLabel("Remove a heat sink"));
  await page.mouse.move(x, y);
  await page.mouse.down();
  // The page asks for its list again once it has taken the answer.
  const taken = page.waitForRequest((request) => request.postDataJSON()?.ask === "search");
  letThrough();
  await taken;
  await page.mouse.up();
  await atStep(page, 3);
  assert.deepEqual((await history(page)).slice(1), [
    "1 · Armour of the left leg to 9",
    "2 · Armour of the right leg to 20",
    "3 · Heat sinks to 10",
  ]);
});

flight("a window that is out of date catches up, and changes nothing", keptIn("stale"), async ({ visit }) => {
  const page = await withLamplighter(visit);
  await rename(page, "One");
  const stale = await visit(page.url(), WIDE);
  await atStep(stale, 1);
  await rename(page, "Two");
  await rename(page, "Three");
  await press(stale, "Undo");
  await stale.getByText("changed in another window").waitFor();
  await atStep(stale, 3);
  assert.deepEqual(await history(stale), await history(page));

  await stale.locator(".row", { hasText: "Mad Cat" }).click();
  await stale.getByTitle("Choose a rival").click();
  await stale.locator("dialog .row", { hasText: "Three" }).click();
  await confirm(page, "Discard draft");
  await page.getByRole("button", { name: "Remove file" }).waitFor();
  await rename(page, "Newcomer");
  await press(stale, "Duel");
  await stale.getByText("rival has been discarded").waitFor();

  await writeFile(join(stores, "stale/seat-1/drafts/2/history.json"), '{"format": 9}');
  await page.reload();
  await press(page, "1 bad file");
  await confirm(page, "Discard");
  await page.getByRole("button", { name: "1 bad file" }).waitFor({ state: "detached" });
});

flight(
  "a lost poll keeps Cancel, and a tuning is kept through a new name and a double click",
  keptIn("trials"),
  async ({ visit }) => {
    const page = await withLamplighter(visit);
    await page.locator(".by-loop .holder", { hasText: "PPC" }).getByTitle("Valve 0").click();
    await atStep(page, 1);
    await page.getByLabel("Fights").selectOption("2000");
    await press(page, "Duel");
    await page.route("**/hangar/ask", (route) => route.abort());
    await page.getByText("No answer").waitFor();
    await page.unroute("**/hangar/ask");
    await press(page, "Cancel");
    await page.getByText("Stopped early").waitFor();

    await page.getByLabel("Tune for").selectOption("sustained");
    await page.getByLabel("Effort").evaluate((menu) => menu.add(new Option("Tiny", "60", true, true)));
    await press(page, "Tune");
    const keep = page.getByRole("button", { name: "Keep these changes" });
    await keep.waitFor();
    assert.doesNotMatch(await page.locator(".outcome").textContent(), /original|gear 0/);
    await rename(page, "Renamed");
    const letThrough = await holdNext(page, "keep");
    await keep.dblclick();
    letThrough();
    await page.getByText("These changes are kept.").waitFor();
    await rename(page, "Last");
    await until(
      () => history(page),
      (steps) => steps.length === 5,
    );
    assert.equal(await page.locator('.notice[data-tone="bad"]').count(), 0);
  },
);
