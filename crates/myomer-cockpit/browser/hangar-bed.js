// What the tests of the hangar and the viewer share.

import { mkdtemp, readFile, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after } from "node:test";
import { fileURLToPath } from "node:url";
import { until } from "./bed.js";

export const inRepository = (path) => fileURLToPath(new URL(`../../../${path}`, import.meta.url));
export const LAMPLIGHTER = await readFile(inRepository("examples/import/lamplighter.mtf"), "utf8");
export const WIDE = { viewport: { width: 1440, height: 900 } };
export const stores = await mkdtemp(join(tmpdir(), "myomer-hangar-"));
after(() => rm(stores, { recursive: true }));
export const keptIn = (name, ...more) => ({ options: ["--hangar", join(stores, name), ...more] });

export async function drop(page, files) {
  await page.locator(".gauges").waitFor();
  await page.evaluate((files) => {
    const dataTransfer = new DataTransfer();
    for (const [name, text] of Object.entries(files)) dataTransfer.items.add(new File([text], name));
    document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
  }, files);
}

export const gauges = (page) =>
  page.$$eval(".figure", (all) =>
    Object.fromEntries(all.map((it) => [it.dataset.figure, it.querySelector("b span").textContent])),
  );
export const atStep = (page, step) =>
  until(
    () => page.getByLabel("History").evaluate((it) => it.selectedIndex),
    (at) => at === step,
  );
export const holder = (page, name) => page.getByRole("region", { name, exact: true });
export const chip = (page, board, name) => page.locator(`[data-key="${board} ${name}"]`);

export async function middle(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

/** The hangar, with the sample design dropped on it and open. */
export async function withLamplighter(visit, path = "/hangar", options = WIDE) {
  const page = await visit(path, options);
  await drop(page, { "lamplighter.mtf": LAMPLIGHTER });
  await page.locator(".item").first().waitFor();
  return page;
}

export async function rename(page, name) {
  await page.getByLabel("Name", { exact: true }).fill(name);
  await page.keyboard.press("Enter");
  await page.locator(".finding").getByText(name).waitFor();
}

/** Keeps the next request of this kind from the hangar. It gives what lets the request through. */
export async function holdNext(page, ask) {
  let resolve;
  const promise = new Promise((settle) => {
    resolve = settle;
  });
  let isTaken = false;
  await page.route("**/hangar/ask", async (route) => {
    if (!isTaken && route.request().postDataJSON().ask === ask) {
      isTaken = true;
      await promise;
    }
    await route.fallback();
  });
  return resolve;
}
