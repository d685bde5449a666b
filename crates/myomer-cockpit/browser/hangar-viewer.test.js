// The viewer, as a player uses it.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { FACING, flight, press, until } from "./bed.js";
import { inRepository, keptIn, stores } from "./hangar-bed.js";
import { PROGRAM } from "./rig.js";

const BRIEF = FACING.replace("duration = 900", "duration = 4");

flight(
  "the viewer opens a mission from its debrief, and an older model's recording from a file",
  { scenario: BRIEF, ...keptIn("viewer") },
  async ({ visit }) => {
    const page = await visit("/", { viewport: { width: 900, height: 600 } });
    await page.locator(".launch").click();
    await page.locator('a[href*="viewer?mission="]').click();
    const clock = page.locator(".elapsed");
    await page.getByRole("button", { name: "Again" }).waitFor();
    const heat = () => page.locator(".coolant .value").allTextContents();
    // The instruments are painted a few frames after their last message.
    await page.evaluate(async () => {
      for (let frames = 0; frames < 10; frames++) await new Promise(requestAnimationFrame);
    });
    const atEnd = await heat();
    await page.keyboard.press("Home");
    await clock.getByText("0:00 / 0:04").waitFor();
    await until(heat, (now) => now.length > 0 && String(now) !== String(atEnd));
    await page.getByLabel("Speed").selectOption("4");
    await press(page, "Play");
    await page.getByRole("button", { name: "Again" }).waitFor();
    await until(heat, (now) => String(now) === String(atEnd));

    await press(page, "Outside");
    await page.getByRole("button", { name: "Outside", pressed: true }).waitFor();

    await page
      .locator("input[type=file]")
      .setInputFiles(inRepository("crates/myomer-arena/tests/frozen/v1/fight.recording"));
    await page.getByText("made with model 1").waitFor();
    await page.keyboard.press("End");
    await page
      .locator(".parts td")
      .getByText(/^\d+ K$/)
      .first()
      .waitFor();
  },
);

flight(
  "on a phone the viewer names the winner, keeps a death in sight, and has a slider to drag",
  keptIn("phone"),
  async ({ visit }) => {
    const [scenario, recording] = ["fight.toml", "fight.recording"].map((name) => join(stores, name));
    await writeFile(scenario, FACING.replace("heading = 180", 'heading = 180\npilot = "bot"'));
    const summary = JSON.parse(execFileSync(PROGRAM, ["run", scenario, "--record", recording, "--json"]));
    const page = await visit("/viewer", { viewport: { width: 390, height: 844 }, hasTouch: true });
    await page.locator("input[type=file]").first().setInputFiles(recording);
    await page.getByText(`${summary.winner} wins`).waitFor();

    const death = page.locator(".marks .killed").last();
    await death.tap({ trial: true });
    const slider = await page.getByLabel("Time").boundingBox();
    assert.ok(slider.width > 330 && slider.height >= 44 && slider.y + slider.height <= 844, JSON.stringify(slider));

    await press(page, "Scores");
    const best = await page.locator(".scores tr").nth(1).locator("td").allTextContents();
    assert.deepEqual([best[0], best[3]], [summary.winner, "1"]);
  },
);
