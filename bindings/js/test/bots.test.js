import assert from "node:assert/strict";
import { test } from "node:test";
import { Bot, Design, Mech, Terrain } from "myomer";

const design = Design.stock("black-hawk");
const walled = new Terrain(800, undefined, { buildings: [{ x: 0, y: 100, width: 200, length: 20, height: 30 }] });

test("a terrain gives its ground, its water and where a ray meets it", () => {
  const terrain = new Terrain(100, [0, 10, 20, 30], { water_level: 20 });
  assert.deepEqual([terrain.surface(0, 0), terrain.waterDepth(0, 0)], [{ height: 15, slope: [0.1, 0.2] }, 5]);
  assert.deepEqual(terrain.cast([-50, -50, 15], [50, 50, 15]), [0, 0, 15]);
  assert.equal(terrain.cast([-50, -50, 40], [50, 50, 40]), null);
  assert.throws(() => new Terrain(100, [0, 1, 2]), /square/);
  assert.throws(() => terrain.cast([0, 0], [1, 1, 1]), /three numbers/);
});

test("a bot walks round a wall to its goal", () => {
  const mech = new Mech(design);
  const bot = new Bot("bot", mech);
  bot.goTo(0, 200, 30);
  let widest = 0;
  for (; mech.tick < 40 * 60; mech.step(6)) {
    bot.fly(mech, walled);
    widest = Math.max(widest, Math.abs(mech.pose().x));
  }
  assert.ok(widest > 100 && Math.hypot(mech.pose().x, mech.pose().y - 200) < 30);
});

test("a bot fires at a contact that it sees, and at no blip or friend", () => {
  const shots = (more) => {
    const mech = new Mech(design, { placement: { heading: 180 } });
    const bot = new Bot("ace", mech).copy();
    for (; mech.tick < 8 * 60; mech.step()) {
      bot.seeContact({ id: 7, position: [0, -300, 0], ...more }, design);
      bot.fly(mech, walled);
    }
    return mech.number("PPC/shots");
  };
  assert.deepEqual([shots({}) > 0, shots({ hidden: true }), shots({ friend: true })], [true, 0, 0]);
  assert.throws(() => shots({ frend: true }), /`friend`/);
});

test("a bot refuses a mech of another design", () => {
  const bot = new Bot("rookie", new Mech(design));
  assert.throws(() => bot.fly(new Mech(Design.stock("mad-cat")), walled), /another design/);
  assert.throws(() => new Bot("acee", new Mech(design)), /`ace`/);
});
