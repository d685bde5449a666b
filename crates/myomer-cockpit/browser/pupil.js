// A pupil who knows only what the screens say: the strip's words, the keys that it names and the controls that flash.

import { handOn, until } from "./bed.js";

export const stepOf = (page) =>
  page.evaluate(() => (document.querySelector(".coach").hidden ? "" : document.querySelector(".coach").dataset.step));

/** Where they lie now, so that the test does no scrolling of its own. */
const middles = (keys) =>
  keys.map((key) => key.getBoundingClientRect()).map((box) => [box.x + box.width / 2, box.y + box.height / 2]);

/** Real input: by keyboard and mouse, or with `hasTouch` by fingers alone. */
export async function pupilAt(page, hasTouch) {
  const hand = hasTouch && (await handOn(page));
  const flashing = page.locator('button[data-meant="control"]:not([aria-disabled], [aria-disabled] *)');
  const [toSet, toHold] = [flashing.and(page.locator(":not(.hold)")), flashing.and(page.locator(".hold"))];

  /** Works what flashes once, or holds it. Returns what lets go. */
  const work = async () => {
    if (hand) {
      const fingers = [];
      for (const key of await toHold.all()) fingers.push(await hand.press(key));
      return () => Promise.all(fingers.map((finger) => finger.lift()));
    }
    const keys = (await page.locator(".instruction kbd").allTextContents()).map((key) =>
      key.replace(/^.$/, key.toLowerCase()),
    );
    for (const key of keys) await page.keyboard.down(key);
    return () => Promise.all(keys.map((key) => page.keyboard.up(key)));
  };

  /** Does what the present step says, until the next begins. */
  const obey = async () => {
    const step = await until(() => stepOf(page));
    const isHeld = /\b(hold|fire the|destroy it with)\b/i.test(await page.locator(".instruction").textContent());
    let letGo = null;
    await until(async () => {
      if ((await stepOf(page)) !== step) return true;
      const [spot] = await toSet.evaluateAll(middles);
      if (spot) {
        await (hand ? page.touchscreen.tap(...spot) : page.mouse.click(...spot));
        // A second press would land on whatever the first has uncovered.
        await until(
          async () => (await stepOf(page)) !== step || String((await toSet.evaluateAll(middles))[0]) !== String(spot),
        );
      } else if (!letGo && (await toHold.count())) {
        letGo = await work();
        if (!isHeld) await letGo();
      }
      return false;
    });
    if (isHeld) await letGo?.();
  };
  return { obey };
}
