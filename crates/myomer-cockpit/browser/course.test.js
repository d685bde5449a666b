// The course and the missions, from the first visit to the debrief.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { describe } from "node:test";
import { flight, launchMission, leave, press, SMALL, until } from "./bed.js";
import { bindTo } from "./desk.js";
import { pupilAt, stepOf } from "./pupil.js";
import { DESKTOP, PHONE, survey, TABLET } from "./survey.js";

const lesson = (page, name) => page.locator(`[data-mission="${name}"]`);
const heading = (page, name) => page.getByRole("heading", { name, exact: true });
const storing = (progress) => (page) =>
  page.addInitScript(
    (text) => localStorage.getItem("myomer.1.progress") ?? localStorage.setItem("myomer.1.progress", text),
    progress,
  );

async function finish(page, pupil) {
  while (await stepOf(page)) await pupil.obey();
  await heading(page, "Passed").waitFor();
  assert.equal(await page.locator(".toast").textContent(), "");
}

describe("lessons by real input", { concurrency: true }, () => {
  flight(
    "a first visit offers the course, and a lesson is passed with the pilot's own key and the mouse",
    {},
    async ({ visit }) => {
      const page = await visit("/");
      await press(page, "Keys");
      await press(page, "1 ×");
      await bindTo(page, "Fire group 1", () => page.keyboard.press("g"));
      await press(page, "Close");
      await press(page, "Start the course");
      await heading(page, "Moving and shooting").waitFor();
      await lesson(page, "generators").click();
      await heading(page, "Generators and gears").waitFor();
      await launchMission(page);
      const pupil = await pupilAt(page, false);
      await pupil.obey();
      assert.deepEqual(await page.locator(".instruction kbd").allTextContents(), ["G"]);
      await finish(page, pupil);
      assert.equal(
        await page.locator('.objectives [aria-label="passed"]').count(),
        await page.locator(".objectives li").count(),
      );

      await page.getByText(/Your best time is \d:\d\d/).waitFor();
      await page.getByRole("button", { name: "Next: Jams and leaks" }).click();
      await heading(page, "Jams and leaks").waitFor();
      await page.reload();
      await lesson(page, "generators")
        .getByText(/✓ +\d:\d\d/)
        .waitFor();
      await press(page, "Free fight");
      await page.getByLabel("Call sign").waitFor();
      assert.equal(await page.locator(".course-offer").isVisible(), false);
    },
  );

  flight(
    "on a phone, a lesson that is failed says why, and is passed by touch from its last step",
    {},
    async ({ visit }) => {
      const page = await visit("/", { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true });
      const tap = (name) => page.getByRole("button", { name, exact: true }).tap();
      await tap("Start the course");
      await lesson(page, "flush").tap();
      await heading(page, "The flush and cook-off").waitFor();
      await tap("Launch");
      const pupil = await pupilAt(page, true);
      await until(() => stepOf(page));
      assert.deepEqual(await page.locator(".instruction :is(kbd, .button-name)").allTextContents(), ["Flush"]);
      for (const _ of [1, 2, 3]) await pupil.obey();
      await heading(page, "Failed").waitFor();
      assert.match(await page.locator(".why").textContent(), /LRM1 cooked off .* at \d+ K/);
      await tap("Try again from the last step");
      await page.locator(".coach .count", { hasText: "3 of" }).waitFor();
      await finish(page, pupil);
    },
  );
});

const SENTRY = `format = 1
duration = 300
[mission]
title = "Sentry <b>duty</b>"
briefing = "Put out the light."
[[mech]]
name = "You"
design = "mad-cat"
seat = true
[[objective]]
name = "light"
title = "Light up"
text = "Press {searchlight}."
done = { value = "Searchlight/switched_on", is = true }
`;

async function drop(page, name, text) {
  const dataTransfer = await page.evaluateHandle(
    ([name, text]) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([text], name));
      return transfer;
    },
    [name, text],
  );
  await page.locator(".lobby").dispatchEvent("drop", { dataTransfer });
}

flight(
  "a mission file that is dropped on the lobby is flown, and a bad one says what is wrong",
  {},
  async ({ visit }) => {
    const page = await visit("/view", SMALL);
    await press(page, "Skip");
    await drop(page, "bad.toml", SENTRY.replace("Searchlight/", "Serchlight/"));
    await page.locator(".file-fault", { hasText: /bad\.toml.*Serchlight/s }).waitFor();
    await drop(page, "huge.toml", `${SENTRY}${"#\n".repeat(40_000)}`);
    await page.locator(".file-fault", { hasText: "64 KiB" }).waitFor();
    await drop(page, "sentry.toml", `\ufeff${SENTRY.replaceAll("\n", "\r\n")}`);
    await heading(page, "Sentry <b>duty</b>").waitFor();
    await launchMission(page);
    await press(page, "Pause");
    await press(page, "Resume");
    await until(() => stepOf(page));
    await finish(page, await pupilAt(page, false));
  },
);

flight("stored results are shown, a mission has three difficulties, and their screens fit", {}, async ({ visit }) => {
  const stored = await readFile(new URL("../tests/frozen/v3/progress.json", import.meta.url), "utf8");
  const page = await visit("/", { prepare: storing(stored) });
  const found = [];
  const look = async (name) => found.push(...(await survey(page, name, [DESKTOP, TABLET, PHONE])));
  await press(page, "Course");
  await heading(page, "Valves").waitFor();
  await lesson(page, "moving").getByText("2:12").waitFor();
  await look("course");
  await press(page, "Missions");
  await lesson(page, "hold-the-pass").getByText("normal 5:01").click();
  await page.getByText("Your best: 4:04 on easy · 5:01 on normal").waitFor();
  await press(page, "Hard");
  await page.getByRole("button", { name: "Hard", pressed: true }).waitFor();
  await look("missions");
  await launchMission(page);
  await until(() => stepOf(page));
  await page.locator(".tools").getByRole("button", { name: "Leave" }).waitFor();
  await leave(page);
  await page.locator(".heading", { hasText: "hard" }).waitFor();
  await look("outcome");
  assert.deepEqual(found, []);
});

flight("results that a later release stored are left as they are", {}, async ({ visit }) => {
  const stored = '{"format":2,"passes":["moving"]}';
  const page = await visit("/view", { ...SMALL, prepare: storing(stored) });
  await page.getByLabel("Call sign").waitFor();
  await drop(page, "sentry.toml", SENTRY);
  await page.getByText("A newer Myomer has kept its results").waitFor();
  await launchMission(page);
  await until(() => stepOf(page));
  await finish(page, await pupilAt(page, false));
  assert.equal(await page.evaluate(() => localStorage.getItem("myomer.1.progress")), stored);
});
