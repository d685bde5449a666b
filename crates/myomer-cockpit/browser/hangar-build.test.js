// Building and refitting a mech in the hangar.

import assert from "node:assert/strict";
import { cp, readFile } from "node:fs/promises";
import { join } from "node:path";
import { flight, flownBy, launchMission, press } from "./bed.js";
import { atStep, holder, inRepository, keptIn, stores, WIDE } from "./hangar-bed.js";

async function add(page, place, name, step) {
  await page.getByLabel(`Add to the ${place}`).click();
  await page.keyboard.type(name);
  await page.keyboard.press("Enter");
  if (step) await atStep(page, step);
}

flight("a legal mech of 50 t is built from nothing, and flown", keptIn("new"), async ({ visit }) => {
  const page = await visit("/", WIDE);
  await page.getByRole("link", { name: "Hangar" }).click();
  await press(page, "New mech");
  await page.keyboard.type("Kestrel");
  await page.keyboard.press("Enter");
  await page.getByText("26.5 t spare").waitFor();
  await page.getByLabel("Fit the most armour").click();
  await page.getByLabel("Kind of heat sinks").selectOption("IS Double");
  await atStep(page, 2);
  await add(page, "right arm", "ppc", 3);
  await add(page, "left arm", "ppc", 4);
  await page.getByText("1.5 t spare").waitFor();
  assert.match(await page.locator(".heat-line").textContent(), /heat 20 against 20/);

  await add(page, "head", "jump jet");
  await page.getByRole("dialog", { name: "It breaks a rule" }).getByText("in a torso or a leg").waitFor();
  await press(page, "Do it anyway");
  await page.locator(".row[aria-current] .illegal").waitFor();
  await page.locator(".item", { hasText: "Jump Jet" }).dragTo(page.locator('.bay[data-location="center-torso"]'));
  await page.locator(".illegal").first().waitFor({ state: "detached" });

  const [download] = await Promise.all([page.waitForEvent("download"), page.getByLabel("as .mtf").click()]);
  assert.equal(download.suggestedFilename(), "kestrel.mtf");
  assert.match(await readFile(await download.path(), "utf8"), /mass:50/i);

  await press(page, "Fly");
  await launchMission(page);
  const { design, parts } = await flownBy(page);
  const flown = [design, parts.filter((part) => part.label === "PPC").length];
  assert.deepEqual(flown, ["Kestrel", 2]);
});

await cp(inRepository("crates/myomer-hangar/tests/frozen/v1-imported"), join(stores, "older"), { recursive: true });

flight(
  "an older release's draft is brought up to date in one step, and then rewired",
  keptIn("older"),
  async ({ visit }) => {
    const page = await visit("/hangar?design=seat-1.1", WIDE);
    await press(page, "Bring it up to date");
    await atStep(page, 6);
    assert.equal(await page.getByText("older release's conversion").count(), 0);
    await holder(page, "Gen D").getByTitle("PPC").waitFor();

    await press(page, "Rewire");
    await page
      .locator(".notice")
      .getByText(/Moved:.*PPC from Gen D to Gen/)
      .waitFor();
    assert.equal(await holder(page, "Gen D").getByTitle("PPC").count(), 0);
  },
);
