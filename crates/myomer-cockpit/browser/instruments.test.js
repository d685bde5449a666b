// The instruments under a finger, on a mech of 20 weapons.

import assert from "node:assert/strict";
import { ARSENAL, FACING, flight, handOn, launchMission, probe, SMALL, until, valveOf } from "./bed.js";
import { ALONE, sees } from "./desk.js";

const TABLET = { viewport: { width: 1024, height: 768 }, hasTouch: true };
const CROWD_ON_A = [
  "Sensor",
  "Avionics",
  "Myomers",
  "Flamer",
  "ERMediumLaser-2",
  "ERMediumLaser-3",
  "LRM10",
  "SRM6",
  "MASC",
].map((on) => `{ at = 0, do = "select-generator", on = "${on}", generator = "GeneratorA" },`);
const HURT = `${FACING.replace('"mad-cat"', JSON.stringify(ARSENAL))}script = [
  { at = 0, do = "set-cooling", on = "GeneratorA", value = false },
  { at = 0, do = "fail", on = "GeneratorC" },
  ${CROWD_ON_A.join("\n")}
]
`;

flight("every part can be reached, and a near miss does nothing", { scenario: HURT }, async ({ server, visit }) => {
  const main = await visit("/view#seat=2", SMALL);
  await launchMission(main);
  const read = await probe(visit, 2);
  const becomes = (path, value) => until(async () => (await read(path)) === value);

  await main.keyboard.down("Space");
  await becomes("ERMediumLaser-8/trigger", true);
  await becomes("LRM10/trigger", true);
  assert.equal(await read("ERMediumLaser-9/trigger"), false);
  await main.keyboard.up("Space");
  await becomes("LRM10/trigger", false);
  await main.close();

  const page = await visit("/coolant#seat=2", TABLET);
  const valve = valveOf(page, 1);
  await valve.set(50);
  await valve.shows("91%");
  const { x, y, width, height } = await valve.notch(50).boundingBox();
  await page.mouse.click(x + width + 4, y + height / 2);
  await page.mouse.click(x + width / 2, y + height + 4);
  await page.locator('[data-part="GeneratorA"]').getByText("isolated").tap();
  await page.getByRole("button", { name: "Cooling of Gen A" }).tap();
  await becomes("GeneratorA/cooling", true);
  assert.equal(await read("Condenser1/valve"), 50);

  await page.goto(`${server.url}power#seat=2`);
  await page.locator('[data-part="GeneratorC"] .tap').first().tap();
  const moved = await page.getByRole("dialog").getAttribute("aria-label");
  const choice = (name) => page.getByRole("dialog").getByRole("button", { name });
  await choice(/^Gen B \d+ V · \d+\/\d+ taps · \d+ K/).tap();
  await page.locator('[data-part="GeneratorB"] .tap', { hasText: moved }).waitFor();
  for (const refused of [/^Gen A full/, /^Gen C lost/]) assert.equal(await choice(refused).isDisabled(), true);

  await page.goto(`${server.url}engineering#seat=2`);
  await page.locator('[data-part="ERMediumLaser-10"]').getByRole("button", { name: "Gear 3" }).tap();
  await becomes("ERMediumLaser-10/gear", 3);
  const shown = await page
    .locator(".position:has(.state:not(:empty))")
    .evaluateAll((all) => all.map((one) => one.dataset.part));
  const due = await read.page.evaluate(() => {
    const { link } = globalThis;
    return link
      .parts()
      .filter((part) => part.panel || part.kind === "device" || link.read(part.name, "trigger") !== undefined);
  });
  assert.ok(due.length > 20);
  assert.deepEqual(shown.sort(), due.map(({ name }) => name).sort());

  await page.locator('[data-part="ECMSuite"]').getByText("running").waitFor();
  await page.getByRole("button", { name: "Switch of ECM" }).tap();
  await page.locator('[data-part="ECMSuite"]').getByText("standby").waitFor();
  await page.getByRole("button", { name: "Switch of Jets #1" }).hover();
  await page.mouse.down();
  await becomes("JumpJet-1/switched_on", true);
  await page.mouse.up();
  await becomes("JumpJet-1/switched_on", false);
});

flight("a second finger works every control while the first holds Fire", { scenario: ALONE }, async ({ visit }) => {
  const page = await visit("/", { viewport: { width: 1366, height: 1024 }, hasTouch: true });
  await launchMission(page);
  const [read, hand] = [await probe(visit), await handOn(page)];
  const fire = await hand.press(page.getByRole("button", { name: "Fire 1" }));
  await sees(read, { "PPC/trigger": true });

  await hand.tap(valveOf(page, 1).notch(50));
  await hand.tap(page.getByRole("button", { name: "Switch of Gen B" }));
  await hand.tap(page.getByLabel("Throttle"), 0.97);
  await sees(read, { "Condenser1/valve": 50, "GeneratorB/switched_on": false, "mech/throttle": 1 });
  await hand.tap(page.locator('.engineering [data-opens="PPC"]'));
  await page.locator(".part-sheet:not([aria-disabled])").waitFor();
  await hand.tap(page.getByRole("group", { name: "Gear" }).getByRole("button", { name: "1" }));
  await sees(read, { "PPC/gear": 0 });
  await hand.tap(page.getByRole("button", { name: "Close" }));
  await until(async () => {
    const cure = page.locator('.warnings button:text-is("Gen B on"):not([aria-disabled])');
    if (await cure.isVisible()) await hand.tap(cure);
    return read("GeneratorB/switched_on");
  });
  assert.equal(await read("PPC/trigger"), true);
  await fire.lift();
  await sees(read, { "PPC/trigger": false });
});

flight("a list that goes on out of sight says so", { scenario: ALONE }, async ({ visit }) => {
  const page = await visit("/", { viewport: { width: 900, height: 600 } });
  await launchMission(page);
  const sign = () =>
    page.locator(".instrument.coolant").evaluate((frame) => getComputedStyle(frame, "::after").content);
  await until(sign, (text) => text === '"▼ more"');
  await valveOf(page, 6).set(5);
  await valveOf(page, 6).shows("50%");
  await until(sign, (text) => text.includes("▲"));
});

const HOLED = `${ALONE}script = [
  { at = 0, do = "add-heat", on = "PPC", amount = 20 },
  { at = 0, do = "fail", on = "PPC" },
]
`;

flight("a part that is isolated and empty no longer says that it leaks", { scenario: HOLED }, async ({ visit }) => {
  const page = await visit("/#seat=2");
  await launchMission(page);
  const ppc = page.locator('.coolant [data-part="PPC"]');
  await ppc.getByText("leak").click();
  await page.getByRole("button", { name: "Cooling of PPC" }).click();
  await page.locator(".part-sheet", { hasText: "coolant 0%" }).waitFor();
  await ppc.getByText("lost").waitFor();
});

flight(
  "a sheet that is opened twice takes a press as soon as it says so",
  { scenario: FACING },
  async ({ server, visit }) => {
    const page = await visit("/");
    await launchMission(page);
    await page.goto(`${server.url}power`);
    // Timed within the page, since a busy machine would miss the moment from outside.
    await page.locator('[data-opens="PPC"]').evaluate(async (tap) => {
      const click = (node) => node.dispatchEvent(new MouseEvent("click", { bubbles: true, detail: 1 }));
      const wait = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));
      const sheet = document.querySelector(".part-sheet");
      click(tap);
      await wait(200);
      click(tap);
      while (sheet.ariaDisabled) await wait(20);
      await wait(20);
      click([...sheet.querySelectorAll("button")].find((key) => key.textContent.startsWith("Gen D")));
    });
    await page.locator('[data-part="GeneratorD"] [data-opens="PPC"]').waitFor();
  },
);
