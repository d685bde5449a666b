// Several people share a server. The rules themselves are tested in myomer-room; these follow them through the pages.

import assert from "node:assert/strict";
import { flight, launchMission, leave, press, probe, SMALL } from "./bed.js";
import { OVERWEIGHT } from "./desk.js";

const row = (page, name) => page.locator(".roster li", { hasText: name });
/** Opens a seat's next page before it closes the last, since on a busy machine a page can take longer to load than a place is kept. */
async function move(visit, page, url) {
  const next = await visit(url, SMALL);
  await next.locator(".who:not(:empty)").waitFor({ state: "attached" });
  await page.close();
  return next;
}

const inCockpit = (page) => page.locator(".dashboard button").first().waitFor();

flight("three people choose sides, come and go, and start a second mission", {}, async ({ visit }) => {
  const ann = await visit("/view#seat=3", SMALL);
  await ann.getByLabel("Call sign").fill("Ann");
  await row(ann, "Ann").waitFor();
  let [bob, cat] = [await visit("/view#seat=1", SMALL), await visit("/view#seat=2", SMALL)];
  await bob.getByText("Ann sets the mission").waitFor();
  await bob.getByLabel("Call sign").fill("Ann");
  await bob.getByText("That is taken, so you are Ann 2").waitFor();
  await bob.getByLabel("Call sign").fill("Bob");
  await cat.getByLabel("Call sign").fill("Cat");

  await press(bob, "Ready");
  await row(ann, "Bob").getByText("ready", { exact: true }).waitFor();
  await press(ann, "0");
  await row(ann, "Bob").getByText("not ready").waitFor();
  await ann.getByRole("button", { name: "Free for all", pressed: true }).waitFor();
  await ann.getByLabel("Team of Ann").selectOption("Rangers");
  await bob.getByLabel("Team of Bob").selectOption("Rangers");
  await row(cat, "Bob").locator('bdi:text-is("Rangers")').waitFor();

  // Without Cat, the two teammates need a bot to fight.
  await press(ann, "Ready");
  await press(bob, "Ready");
  await row(ann, "Bob").getByText("ready", { exact: true }).waitFor();
  await press(ann, "Start without Cat");
  await ann.locator(".toast", { hasText: "nobody to fight" }).waitFor();
  await press(ann.getByRole("group", { name: "Bots" }), "1");
  await row(ann, "Bob").getByText("not ready").waitFor();

  // Bob looks at another tab while Ann is ready, and Cat is started without.
  await press(ann, "Ready");
  bob = await move(visit, bob, "/radar#seat=1");
  await press(bob, "Ready");
  await press(ann, "Start without Cat");
  await bob.locator(".scope").waitFor();
  await inCockpit(ann);

  await press(cat, "Watch");
  await cat.locator(".watching .ahead").waitFor();
  assert.equal(await cat.locator(".who").textContent(), "Watching Bob");
  await press(cat, "Lobby");
  await press(cat, "Black Hawk");
  await press(cat, "Join the mission");
  await inCockpit(cat);

  await leave(ann);
  await row(ann, "Ann").getByText("sitting out").waitFor();
  await leave(cat);
  bob = await move(visit, bob, "/view#seat=1");
  await inCockpit(bob);
  await leave(bob);
  await bob.locator('.totals:has-text("Rangers")').waitFor();
  assert.deepEqual(await bob.locator('.scores tr:has(bdi:text-is("Cat")) td:nth-child(2)').allTextContents(), [
    "Black Hawk",
  ]);

  for (const page of [bob, cat]) {
    await press(page, "Continue");
    await press(page, "Take part");
    await page.getByRole("button", { name: "Take part" }).waitFor({ state: "hidden" });
  }
  cat = await move(visit, cat, "/view#seat=2");
  const newcomer = await visit("/view#seat=4", SMALL);
  await press(newcomer, "Sit out");
  await row(cat, "Pilot 4").getByText("sitting out").waitFor();
  await press(cat, "Ready");
  await press(bob, "Launch");
  await Promise.all([bob, cat].map(inCockpit));
  await ann.getByRole("button", { name: "Join the mission" }).waitFor();
});

flight("a mission with nobody to fight says so, and cannot be launched", {}, async ({ visit }) => {
  const page = await visit("/view", SMALL);
  for (const name of ["Pilot 1", "Raider 1"]) await page.getByLabel(`Team of ${name}`).selectOption("Nomads");
  await page.locator(".launch-keys", { hasText: "nobody to fight" }).waitFor();
  assert.equal(await page.locator(".launch").isDisabled(), true);
  await press(page, "Us v bots");
  await launchMission(page);
});

flight(
  "an illegal mech is marked, and flies on the ground that was chosen",
  { options: ["--design", OVERWEIGHT] },
  async ({ visit }) => {
    const page = await visit("/view", SMALL);
    await page.getByRole("button", { name: "Hills", pressed: true }).waitFor();
    await press(page, "City");
    await page.getByRole("button", { name: /Lamplighter.*\(illegal\)/ }).click();
    await page.getByText(/Illegal: .*overweight/).waitFor();
    await row(page, "Pilot 1").getByText("(illegal)").waitFor();
    await launchMission(page);
    const { page: screen } = await probe(visit);
    await screen.waitForFunction(() => globalThis.link.mission?.ground.buildings?.length > 0);
  },
);
