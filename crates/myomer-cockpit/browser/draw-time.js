// Measures the script time of the view with 8 mechs in it, all walking and firing at close range.
// `node browser/draw-time.js [SECONDS [QUALITY]]`, after scripts/test-web has installed what it needs.

import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { launch, open, serve } from "./rig.js";

const MECHS = 8;
const seconds = Number(process.argv[2] ?? 20);
const quality = process.argv[3] ?? "";

// They walk in small circles on the pilot's team, so that none leaves the view and the HUD helps no shot to land.
const other = (at) => `[[mech]]
name = "Mech ${at + 1}"
team = "Blue"
design = "${at % 2 ? "mad-cat" : "black-hawk"}"
experience = "novice"
position = [${(at - 3.5) * 17}, ${at % 2 ? 150 : 185}]
script = [
  { at = 0, do = "throttle", value = 0.2 },
  { at = 0, do = "turn", value = 1 },
  { at = 0, do = "elevate", value = 1 },
  { at = ${at / 2}, do = "trigger", held = true },
]
`;
const scenario = `format = 1
duration = 900
[arena]
size = 1800
[[mech]]
name = "Pilot"
team = "Blue"
design = "mad-cat"
position = [0, 0]
heading = 0
${Array.from({ length: MECHS }, (_, at) => other(at)).join("")}`;

/** Runs in the page: counts the frames of the view, and the fewest mechs that one had in it. */
async function countFrames() {
  const { Picture } = await import("/js/view/picture.js");
  const draw = Picture.prototype.draw;
  globalThis.counted = { frames: 0, fewest: Infinity };
  Picture.prototype.draw = function (...parameters) {
    const inView = this.link.scene.contacts.filter((contact) => contact.seen && Math.abs(contact.bearing) < 28);
    const hasDrawn = draw.apply(this, parameters);
    globalThis.counted.frames += Number(hasDrawn);
    globalThis.counted.fewest = Math.min(globalThis.counted.fewest, inView.length);
    return hasDrawn;
  };
}

const folder = await mkdtemp(join(tmpdir(), "myomer-"));
await writeFile(join(folder, "eight.toml"), scenario);
const [server, browser] = [await serve(join(folder, "eight.toml")), await launch()];
try {
  const page = await open(browser, `${server.url}view#quality=${quality}`, [], {
    viewport: { width: 1920, height: 1080 },
  });
  await page.locator(".launch").click();
  // The thread's own CPU time, which a busy machine distorts far less than the clock on the wall.
  const session = await page.context().newCDPSession(page);
  await session.send("Performance.enable", { timeDomain: "threadTicks" });
  const scriptSeconds = async () =>
    (await session.send("Performance.getMetrics")).metrics.find(({ name }) => name === "ScriptDuration").value;
  await page.waitForTimeout(10_000);
  const before = await scriptSeconds();
  await page.evaluate(countFrames);
  await page.waitForTimeout(seconds * 1000);
  const { frames, fewest } = await page.evaluate(() => globalThis.counted);
  const each = (((await scriptSeconds()) - before) * 1000) / frames;
  console.log(`${frames} frames in ${seconds} s at 1920 × 1080, each with at least ${fewest} mechs in view`);
  console.log(`script time a frame: ${each.toFixed(2)} ms, with the page's messages and controls`);
  process.exitCode = each < 8 && fewest === MECHS ? 0 : 1;
} finally {
  await Promise.all([browser.close(), server.stop(), rm(folder, { recursive: true })]);
}
