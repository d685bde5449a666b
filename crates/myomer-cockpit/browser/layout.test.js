// Every screen can be read and pressed, on a desktop, on a tablet either way up, and on a phone.

import assert from "node:assert/strict";
import { ARSENAL, confirm, FACING, flight, launchMission, press } from "./bed.js";
import { DESKTOP, PHONE, survey, TABLET } from "./survey.js";

const SIZES = [DESKTOP, [1366, 768], TABLET, [768, 1024], [800, 1280], PHONE];
const STATIONS = ["view", "coolant", "power", "engineering", "radar", "armour", "warnings"];

/** The widest readings: four-digit temperatures, leaks, a generator off and a lost part. */
const IN_TROUBLE = `${FACING}script = [
  { at = 0, do = "add-heat", on = "GeneratorA", amount = 400 },
  { at = 0, do = "add-heat", on = "GeneratorB", amount = 120 },
  { at = 0, do = "add-heat", on = "Condenser1", amount = 100 },
  { at = 0, do = "add-heat", on = "Laser1", amount = 30 },
  { at = 0, do = "hit", on = "Condenser2", type = "laser", amount = 4 },
  { at = 0, do = "add-heat", on = "Myomers", amount = 200 },
  { at = 0, do = "hit", on = "Myomers", type = "laser", amount = 1 },
  { at = 0, do = "fail", on = "Gauss" },
  { at = 0, do = "set-cooling", on = "GeneratorA", value = false },
  { at = 0, do = "toggle-generator", on = "GeneratorC" },
]
[rules]
cook_off = false
`;

const CROWDED = IN_TROUBLE.replace('"mad-cat"', JSON.stringify(ARSENAL))
  .replace('"Laser1"', '"ERMediumLaser-10"')
  .replace('"Gauss"', '"left-arm"');

flight("a lobby of three pilots fits", { options: ["--design", ARSENAL] }, async ({ visit }) => {
  const page = await visit("/");
  await press(page, "Arsenal ARS-20");
  for (const seat of [2, 3]) await (await visit("/font/OFL.txt")).evaluate(join, seat);
  await page.getByText("Pilot 3").waitFor();
  await press(page, "Ready");
  await page.getByRole("button", { name: "Start without 2 pilots" }).waitFor();
  assert.deepEqual(await survey(page, "lobby", SIZES), []);
});

function join(seat) {
  const socket = new WebSocket(`ws://${location.host}/socket`);
  const messages = [{ type: "hello", protocol: 1, seat }, { type: "pilot" }];
  socket.onopen = () => messages.map((message) => socket.send(JSON.stringify(message)));
}

for (const [mech, scenario, sizes, stations] of [
  ["stock", IN_TROUBLE, SIZES, STATIONS],
  ["20-weapon", CROWDED, [DESKTOP, TABLET, PHONE], ["coolant", "power", "engineering"]],
]) {
  flight(`every screen of a ${mech} mech in trouble fits`, { scenario }, async ({ server, visit }) => {
    const [page, instructor] = [await visit("/#seat=2"), await visit(server.instructor)];
    const found = [];
    const look = async (page, name) => found.push(...(await survey(page, `${mech}-${name}`, sizes)));
    await launchMission(page);
    await page.locator('.coolant .tag:text-is("leak")').first().waitFor();
    await press(instructor, "Pause");
    const lift = () => page.locator(".veil").evaluate((veil) => veil.remove());
    await lift();
    await look(page, "cockpit");
    for (const station of stations) {
      await page.goto(`${server.url}${station}#seat=2`);
      await page.locator(".alone button, .alone .doll").first().waitFor();
      await lift();
      await look(page, station);
    }
    await press(instructor, "b");
    await look(instructor, "instructor");
    await confirm(instructor, "End");
    await page.goto(`${server.url}debrief#seat=2`);
    await page.locator(".chart").waitFor();
    await look(page, "debrief");
    assert.deepEqual(found, []);
  });
}
