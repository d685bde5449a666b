// Starts `myomer serve` and Chromium for the tests and the benchmark.
// MYOMER names the program and CHROMIUM the browser, where they are not the usual ones.
// MYOMER_PATIENCE is the seconds after which a wait fails.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";
import { chromium } from "playwright-core";

export const PROGRAM = process.env.MYOMER ?? fileURLToPath(new URL("../../../target/debug/myomer", import.meta.url));
/** Long, because a wait ends as soon as its condition holds, and the machine may be busy. */
export const PATIENCE_MS = 1000 * Number(process.env.MYOMER_PATIENCE ?? 90);

export async function serve(...options) {
  const child = spawn(PROGRAM, ["serve", "--port", "0", "--json", ...options], {
    stdio: ["ignore", "pipe", "inherit"],
  });
  const exited = once(child, "exit");
  const failed = exited.then(([code]) => Promise.reject(new Error(`the server exited with ${code}`)));
  const [line] = await Promise.race([once(createInterface(child.stdout), "line"), failed]);
  const stop = async () => {
    child.kill("SIGINT");
    await exited;
  };
  return { ...JSON.parse(line), stop };
}

export function launch() {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const candidates = ["chromium", "chromium-browser", "google-chrome"].flatMap((name) =>
    folders.map((folder) => join(folder, name)),
  );
  const executablePath = process.env.CHROMIUM ?? candidates.find((path) => existsSync(path));
  if (!executablePath) throw new Error("Chromium is not on PATH; install it, or set CHROMIUM");
  return chromium.launch({ executablePath, args: ["--disable-gpu", "--disable-quic"] });
}

/** A page with storage of its own. Script errors and requests to other sites are gathered in `faults`. */
export async function open(browser, url, faults, { prepare, patience = 10, ...options } = {}) {
  const page = await browser.newPage({ viewport: { width: 1100, height: 700 }, ...options });
  page.setDefaultTimeout(PATIENCE_MS);
  page.on("pageerror", (error) => faults.push(error.stack));
  page.on("console", (message) => message.text().includes("Content Security Policy") && faults.push(message.text()));
  page.on("request", (request) => new URL(request.url()).origin !== new URL(url).origin && faults.push(request.url()));
  // A busy machine can keep a page or the server silent for longer than a network should be.
  if (patience) await page.addInitScript((seconds) => localStorage.setItem("myomer.1.patience", seconds), patience);
  await prepare?.(page);
  await page.goto(url);
  return page;
}
