// Times one duel of 1,000 fights in Chromium's WebAssembly and in the program, in turns, on one thread each.
// Usage, after scripts/build-site: MYOMER=target/release/myomer node crates/myomer-site/browser/duel-time.js

import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { launch, PROGRAM } from "../../myomer-cockpit/browser/rig.js";

const [FIGHTS, ROUNDS] = [1000, 7];
const SITE = process.env.MYOMER_SITE ?? fileURLToPath(new URL("../../../target/site", import.meta.url));

/** Runs in the page: asks the site's hangar for the duel, and plays it as its worker would. */
async function inBrowser(fights) {
  const { default: init, Hangar, run_trial } = await import("/js/site/myomer.js");
  await init();
  globalThis.reportProgress = () => {};
  const hangar = new Hangar([]);
  const ask = (request) => JSON.parse(hangar.post("ask", new TextEncoder().encode(JSON.stringify(request))));
  const [design, against] = ["mad cat", "black hawk"].map((text) => ask({ ask: "search", query: { text } }).rows[0].id);
  ask({ ask: "duel", design, terms: { against, fights } });
  const [start, result] = [performance.now(), run_trial(hangar.take_trials()[0].plan)];
  if (!JSON.parse(result).Ok) throw new Error(result);
  return performance.now() - start;
}

function inProgram() {
  const start = performance.now();
  execFileSync(PROGRAM, ["duel", "mad-cat", "black-hawk", "--runs", `${FIGHTS}`, "--threads", "1"], { stdio: "pipe" });
  return performance.now() - start;
}

const browser = await launch();
try {
  const page = await browser.newPage();
  await page.route("**", (route) => {
    const { pathname } = new URL(route.request().url());
    return route.fulfill(pathname === "/" ? { contentType: "text/html", body: "" } : { path: join(SITE, pathname) });
  });
  await page.goto("http://localhost/");
  const rounds = [];
  for (let round = 0; round < ROUNDS; round++) {
    const ms = await page.evaluate(inBrowser, FIGHTS);
    rounds.push({ ms, ratio: ms / inProgram() });
  }
  rounds.sort((one, other) => one.ratio - other.ratio);
  const [least, median, most] = [0, ROUNDS >> 1, -1].map((at) => rounds.at(at).ratio.toFixed(1));
  const seconds = (rounds[ROUNDS >> 1].ms / 1000).toFixed(1);
  console.log(`WebAssembly takes ${median} times as long (${least} to ${most}): ${seconds} s for ${FIGHTS} fights`);
} finally {
  await browser.close();
}
