// Each kind of cure, pressed by its button, does what the mech tech said that it would.

import assert from "node:assert/strict";
import { flight, instruct, launchMission, probe, SMALL, until } from "./bed.js";
import { ALONE, EQUIPPED } from "./desk.js";

const EXPERT = ALONE.replace('"mad-cat"', `${JSON.stringify(EQUIPPED)}\nexperience = "expert"`);
const heat = (on, amount) => ({ do: "add-heat", on, amount });
const fire = (on) => ({ do: "trigger", on, held: true });
const WEAK_GENERATORS = [..."ABCD"].map((letter) => ({
  do: "hit",
  on: `Generator${letter}`,
  type: "ballistic",
  amount: 3,
}));
/** Under 1800 K, ammunition stops cooking. */
const SAVED = { "LRM1/temperature": (kelvin) => kelvin < 1800, "LRM1-Ammo/damage": 0 };

/** The trouble that the instructor makes, the warning and its promise, the button, and what must come of it. */
const CASES = [
  [
    [{ do: "set-generator", on: "GeneratorD", value: false }],
    /Sensor has no power.*works again/,
    "Gen D on",
    { "Sensor/power": "ready" },
  ],
  [
    [{ do: "power-mode", on: "PPC", mode: "off" }],
    /PPC has no power.*works again/,
    "Mode manual",
    { "PPC/power": "ready" },
  ],
  [[{ do: "fail", on: "GeneratorA" }], /PPC has no power.*works again/, /^To Gen/, { "PPC/power": "ready" }],
  [
    [heat("PPC", 5), { do: "fail", on: "PPC" }],
    /PPC leaks.*saves [\d.]+ coolant/,
    "Isolate",
    { "PPC/fill": 0, "Reservoir/fill": (fill) => fill > 0.1 },
  ],
  [
    [...WEAK_GENERATORS, { do: "set-gear", on: "PPC", value: 3 }, fire("PPC")],
    /PPC cannot reach.*works again/,
    /^Gear/,
    { "PPC/shots": (shots) => shots > 0 },
  ],
  [[heat("Condenser2", 80), heat("LRM1", 50)], /LRM1 Ammo cooks off.*saves LRM1 Ammo/, "Loop 2 to 50", SAVED],
  [[heat("Condenser2", 100), heat("LRM1", 50)], /LRM1 Ammo cooks off.*saves LRM1 Ammo/, "flush", SAVED],
  [
    [{ do: "set-valve", on: "Condenser2", value: 50 }, heat("Condenser2", 110), heat("LRM1", 50)],
    /LRM1 Ammo cooks off.*saves LRM1 Ammo/,
    "Pod on",
    SAVED,
  ],
  [
    [heat("Condenser1", 60), heat("Cannon", 6), fire("Cannon")],
    /Cannon is jammed.*loaded in 3 s/,
    "eject",
    { "Cannon/state": "loaded" },
  ],
];

/** A mech and a seat for each case, so that they all play out together. */
const ONE_EACH = CASES.reduce(
  (text, _, at) =>
    `${text}[[mech]]\nname = "m${at}"\ndesign = ${JSON.stringify(EQUIPPED)}\nexperience = "expert"\nposition = [${at * 3000}, 0]\n`,
  "format = 1\nduration = 900\n",
);

async function takeSeats(count) {
  const { Link } = await import("/js/link.js");
  globalThis.seats = Array.from({ length: count }, (_, at) => new Link({ seat: at + 1 }));
  for (const link of globalThis.seats)
    link.connect({ attributes: ["*/power", "*/fill", "*/shots", "*/state", "LRM1*/*"], topics: [], rate: 5 });
  while (!globalThis.seats.every((link) => link.place?.joined)) {
    for (const link of globalThis.seats) if (!link.place?.joined) link.send({ type: "pilot" });
    await new Promise((later) => setTimeout(later, 100));
  }
}

flight("every kind of cure keeps its promise", { scenario: ONE_EACH }, async ({ server, visit }) => {
  const [crew, order] = [await visit("/font/OFL.txt"), await instruct(visit, server)];
  await crew.evaluate(takeSeats, CASES.length);
  await order({ type: "start" });
  const page = await visit("/warnings");
  for (const [at, [trouble, promise, name]] of CASES.entries()) {
    await page.goto(`${server.url}warnings?${at}#seat=${at + 1}`);
    await page.getByText("All systems nominal").waitFor();
    await order(...trouble.map((command) => ({ ...command, for: at })));
    const cure = page.locator(".line", { hasText: promise }).getByRole("button", { name }).first();
    await cure.waitFor();
    if (name === "eject") await order({ do: "trigger", held: false, for: at });
    await cure.click();
  }
  const read = (at, path) => crew.evaluate(([at, path]) => globalThis.seats[at].values.get(path), [at, path]);
  for (const [at, [, , name, outcome]] of CASES.entries())
    for (const [path, wanted] of Object.entries(outcome)) {
      const isMet = ([, , now]) => (typeof wanted === "function" ? wanted(now) : now === wanted);
      await until(async () => [name, path, await read(at, path)], isMet);
    }
});

const TWO_OFF = `${EXPERT}script = [
  { at = 0, do = "power-mode", on = "PPC", mode = "off" },
  { at = 0, do = "power-mode", on = "Gauss", mode = "off" },
  { at = 0, do = "power-mode", on = "Laser1", mode = "off" },
]
`;

flight(
  "a double tap applies one cure, and a quick second cure is not dropped",
  { scenario: TWO_OFF },
  async ({ visit }) => {
    const [page, read] = [
      await visit("/#seat=2", { ...SMALL, viewport: { width: 1100, height: 900 } }),
      await probe(visit, 2),
    ];
    await launchMission(page);
    const cures = page.locator(".line button:visible:not([aria-disabled])");
    await until(
      () => cures.count(),
      (count) => count === 3,
    );
    await page.locator(".lines").evaluate(async (list) => {
      const places = [0, 0, 1].map((rank) =>
        list.querySelector(`[data-rank="${rank}"] button`).getBoundingClientRect(),
      );
      for (const { x, y } of places) {
        document.elementFromPoint(x + 5, y + 5).click();
        await new Promise((later) => setTimeout(later, 200));
      }
    });
    await until(
      () => page.locator(".line").count(),
      (count) => count === 1,
    );
    const modes = await Promise.all(["PPC", "Gauss", "Laser1"].map((part) => read(`${part}/mode`)));
    assert.equal(modes.filter((mode) => mode === "off").length, 1);
  },
);
