// Missions as players fly them, from the lobby to the debrief.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { join } from "node:path";
import {
  cable,
  confirm,
  FACING,
  FAR_APART,
  flight,
  launchMission,
  leave,
  press,
  reading,
  SMALL,
  until,
  valveOf,
} from "./bed.js";
import { PROGRAM } from "./rig.js";

flight(
  "one click starts a mission; fire until hot, move a valve, flush, and read the debrief",
  {},
  async ({ visit, folder }) => {
    const page = await visit("/");
    await launchMission(page);
    assert.match(await page.locator(".time").textContent(), /^(7:00|6:\d\d)$/);

    await page.keyboard.down("Space");
    await page.locator('.coolant .body .tag:text-is("hot")').first().waitFor();
    await page.locator('.warnings .line:has-text("is hot")').first().waitFor();
    await page.keyboard.up("Space");

    const valve = valveOf(page, 4);
    await valve.shows("17%");
    await valve.set(5);
    await valve.shows("50%");
    await valveOf(page, 1).shows("10%");
    await valve.set(1);
    await valve.shows("17%");

    await page.keyboard.down("h");
    await until(
      () => reading(page, "Reservoir"),
      (percent) => percent === 0,
    );
    await page.keyboard.up("h");

    await leave(page);
    await page.getByRole("heading", { name: "Ended early" }).waitFor();
    const cannon = await page.locator('.debrief tr:has-text("Cannon") td').allTextContents();
    assert.ok(Number(cannon[3]) > 0, `shots in ${cannon}`);
    assert.ok(Number((await page.locator(".chart").getAttribute("aria-label")).match(/\d+/)) >= 1000);
    await page.getByRole("cell", { name: "center torso" }).waitFor();

    const [download] = await Promise.all([page.waitForEvent("download"), press(page, "Download recording")]);
    await download.saveAs(join(folder, "mission.recording"));
    execFileSync(PROGRAM, ["replay", "--verify", join(folder, "mission.recording")], { stdio: "pipe" });
    await page.emulateMedia({ media: "print" });
    assert.equal(await page.locator(".debrief button:visible:not(.pick), .bar:visible").count(), 0);
    await page.emulateMedia({ media: "screen" });
    await press(page, "Continue");
    await page.getByRole("button", { name: "Launch" }).waitFor();
  },
);

flight("a novice is locked out and told so, and a call sign stays text", {}, async ({ visit }) => {
  const callSign = "<img src=x onerror=a()>";
  const page = await visit("/");
  await page.getByLabel("Call sign").fill(callSign);
  await press(page, "novice");
  await press(page, "Black Hawk");
  await page.locator('.roster li:has-text("Black Hawk")').getByText(callSign).waitFor();
  await launchMission(page);
  assert.equal(await page.locator(".who").textContent(), callSign);

  const [valve, tablet] = [valveOf(page, 1), await visit("/coolant", SMALL)];
  await valve.box.getByText("locked").waitFor();
  await valveOf(tablet, 1).shows("17%");
  await valve.set(5);
  await page.getByText("Loop 1: locked for a novice").waitFor();
  await page.keyboard.press("h");
  await page.getByText("Flush: locked for a novice").waitFor();
  await valve.shows("17%");
  assert.deepEqual([await tablet.locator(".toast").textContent(), await reading(page, "Reservoir")], ["", 100]);
  assert.equal(await page.locator("img").count(), 0);
});

flight(
  "the instructor injects a fault, pauses, resets and ends, and every screen follows",
  { scenario: FACING },
  async ({ server, visit }) => {
    const page = await visit("/instructor");
    await page.getByText("needs the instructor's link").waitFor();
    await page.goto(`${server.url}lobby`);
    const instructor = await visit(server.instructor);
    await instructor.locator('.roster .tag:text-is("not ready")').waitFor();
    await press(instructor, "Start");
    await page.waitForURL(server.url);
    const inject = (part, name) => instructor.locator(`[data-part="${part}"]`).getByRole("button", { name }).click();
    await inject("left-arm", "Fail");
    await instructor.locator('.log summary:has-text("a: left arm destroyed by instructor")').click();
    await instructor.locator('.log p:has-text("Laser1")').first().waitFor();
    assert.equal(await instructor.locator(".log li").count(), 1);
    await page.goto(`${server.url}armour`);
    await page.locator('.criticals .body:has-text("Laser1")').getByText("lost").waitFor();
    await page.goto(`${server.url}warnings`);
    await page.getByRole("button", { name: "Isolate" }).first().click();

    await page.goto(`${server.url}power`);
    await press(page, "PPC");
    await page.getByRole("dialog").getByRole("button", { name: "Gen D" }).click();
    await press(page, "Close");
    await page.locator('[data-part="GeneratorD"] .tap:has-text("PPC")').waitFor();
    await page.getByRole("button", { name: "Switch of Gen D" }).click();
    await page.locator('[data-part="GeneratorD"]').getByText("0 V", { exact: true }).waitFor();
    await page.goto(`${server.url}engineering`);
    const ppc = page.locator('[data-part="PPC"]');
    await ppc.getByText("no power").waitFor();
    assert.equal(await page.locator(".position").count(), 12);
    await ppc.getByRole("button", { name: "Gear 3", exact: true }).click();
    await ppc.getByText("4/4").waitFor();

    await press(instructor, "Pause");
    await page.getByText("Paused by the instructor").waitFor();
    await press(instructor, "Reset mech");
    await press(instructor, "Resume");
    await ppc.getByText("3/4").waitFor();
    await page.goto(`${server.url}radar`);
    await page.getByText("500 m auto").waitFor();
    await confirm(instructor, "Restart");
    await until(
      () => instructor.locator(".log li").count(),
      (lines) => lines === 0,
    );
    assert.equal(await instructor.locator(".debrief").isVisible(), false);
    await press(instructor, "End");
    await instructor.getByRole("button", { name: "End: sure?" }).waitFor();
    assert.equal(await page.locator(".veil").isVisible(), false);
    await confirm(instructor, "End");
    await page.getByText("Standing by for a mission").waitFor();
    await instructor.getByText("Mission 2 ·").waitFor();
  },
);

flight(
  "the instructor's board stays on its mech, and a press that must wait or cannot work is answered",
  {},
  async ({ server, visit }) => {
    const [first, way] = [await visit("/view", SMALL), await cable(server)];
    await press(first.getByRole("group", { name: "Bots" }), "2");
    await launchMission(first);
    const instructor = await visit(server.instructor.replace(server.url, way.url));
    const tabs = instructor.locator(".inject [role=group]").first().getByRole("button");
    await tabs.nth(2).click();
    const chosen = () => tabs.and(instructor.locator('[aria-pressed="true"]')).textContent();
    const name = await chosen();

    const late = await visit("/#seat=2");
    await press(late, "Watch");
    await valveOf(late, 1).set(5);
    await late.locator(".toast", { hasText: /watching/ }).waitFor();
    await press(late, "Lobby");
    await press(late, "Join the mission");
    await tabs.nth(3).waitFor();
    assert.equal(await chosen(), name);
    const before = await tabs.first().elementHandle();
    way.cut();
    await instructor.getByText("Link lost").waitFor();
    way.mend();
    await before.waitForElementState("hidden");
    assert.equal(await chosen(), name);

    await press(instructor, "Pause");
    await late.getByText("Paused by the instructor").waitFor();
    await valveOf(late, 1).set(5);
    await late.getByText("This takes effect when the mission resumes").waitFor();
    await press(instructor, "Resume");
    await valveOf(late, 1).shows("50%");
  },
);

const COOKING = `${FAR_APART}script = [
  { at = 0, do = "add-heat", on = "Condenser2", amount = 400 },
  { at = 0, do = "add-heat", on = "LRM1", amount = 400 },
  { at = 0, do = "fail", on = "left-arm" },
  { at = 0, do = "hit", on = "center-torso", type = "ballistic", amount = 40 },
]
`;

flight(
  "the debrief tells a death by ammunition as one, and prints what is folded away",
  { scenario: COOKING },
  async ({ visit }) => {
    const page = await visit("/view#seat=2", SMALL);
    await launchMission(page);
    assert.match(
      await page.locator('.moments [data-event="killed"]').textContent(),
      /killed by an ammunition explosion set off by heat \(LRM1 Ammo/,
    );
    await page.evaluate(() =>
      addEventListener("beforeprint", () => {
        const lines = [...document.querySelectorAll(".moments p")];
        globalThis.printed = lines.flatMap((line) => (line.checkVisibility() ? line.textContent : [])).join();
      }),
    );

    await page.pdf();
    assert.match(await page.evaluate(() => globalThis.printed), /Laser1/);
  },
);
