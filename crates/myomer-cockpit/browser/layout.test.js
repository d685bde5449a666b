// Every screen can be read and pressed, on a desktop and on a tablet either way up.

import assert from "node:assert/strict";
import { FACING, flight, launchMission, press } from "./bed.js";

const SIZES = [
  [1920, 1080],
  [1366, 768],
  [1024, 768],
  [768, 1024],
  [800, 1280],
];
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
  { at = 0, do = "toggle-generator", on = "GeneratorC" },
]
[rules]
cook_off = false
`;

/** Runs in the page: text that lies on other text or on a button, or is cut short. */
async function blemishes() {
  for (let frames = 0; frames < 4; frames++) await new Promise(requestAnimationFrame);
  const [found, words] = [[], []];
  const overlap = (a, b) =>
    Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1 &&
    Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 0.3 * Math.min(a.height, b.height);
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    const { data: text, parentElement: owner } = walker.currentNode;
    if (!text.trim() || owner.matches(".veil") || !owner.checkVisibility({ opacityProperty: true })) continue;
    const range = document.createRange();
    range.selectNode(walker.currentNode);
    for (const box of range.getClientRects()) {
      let isScrolledAway = false;
      for (let holder = owner; holder; holder = holder.parentElement) {
        if (getComputedStyle(holder).overflowX === "visible") continue;
        const frame = holder.getBoundingClientRect();
        if (box.left < frame.left - 1 || box.right > frame.right + 1) found.push(`"${text}" is cut short`);
        isScrolledAway ||= box.top < frame.top - 2 || box.bottom > frame.bottom + 2;
      }
      if (!isScrolledAway) words.push({ text, owner, box });
    }
  }
  const keys = [...new Set(words.flatMap(({ owner }) => owner.closest("button") ?? []))];
  for (const [at, { text, owner, box }] of words.entries()) {
    for (const other of words.slice(0, at))
      if (other.owner !== owner && overlap(box, other.box)) found.push(`"${text}" lies on "${other.text}"`);
    for (const key of keys)
      if (!key.contains(owner) && overlap(box, key.getBoundingClientRect()))
        found.push(`"${text}" lies on the button "${key.textContent}"`);
  }
  const view = document.querySelector(".ahead");
  if (view?.checkVisibility() && view.clientWidth < view.parentElement.clientWidth) found.push("the view is squeezed");
  return words.length > 0 ? found : ["nothing shows"];
}

async function survey(page, name) {
  const found = [];
  await page.evaluate(() => document.fonts.ready);
  for (const [width, height] of SIZES) {
    await page.setViewportSize({ width, height });
    for (const blemish of await page.evaluate(blemishes)) found.push(`${name} at ${width} × ${height}: ${blemish}`);
  }
  return found;
}

flight("the lobby fits", {}, async ({ visit }) => {
  const page = await visit("/");
  await page.locator(".launch").waitFor();
  assert.deepEqual(await survey(page, "lobby"), []);
});

flight("every screen of a mech in trouble fits", { scenario: IN_TROUBLE }, async ({ server, visit }) => {
  const [page, instructor] = [await visit("/#seat=2"), await visit(server.instructor)];
  await launchMission(page);
  await page.locator('.coolant .tag:text-is("leak")').first().waitFor();
  await press(instructor, "Pause");
  const found = await survey(page, "cockpit");
  for (const station of STATIONS) {
    await page.goto(`${server.url}${station}#seat=2`);
    await page.locator(".alone button, .alone .doll").first().waitFor();
    found.push(...(await survey(page, station)));
  }
  await instructor.locator(".fault").first().waitFor();
  found.push(...(await survey(instructor, "instructor")));
  await press(instructor, "End");
  await page.goto(`${server.url}debrief#seat=2`);
  await page.locator(".chart").waitFor();
  found.push(...(await survey(page, "debrief")));
  assert.deepEqual(found, []);
});
