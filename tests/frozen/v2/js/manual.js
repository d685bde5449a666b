import { Design, Mech } from "myomer";

const design = Design.stock("black-hawk"); // or Design.fromBytes(bytes, "mine.mtf")
const player = new Mech(design, { id: 0, seed: 1995 });
const enemy = new Mech(design, { id: 1, seed: 1995 });

player.command({ do: "trigger", on: "PPC", held: true });
for (let tick = 0; tick < 6 * 60; tick++) {
  player.step();
  enemy.step();
  for (const event of player.drainEvents()) {
    // Your raycast goes here. This one always hits, travelling north.
    if (event.event === "fired") enemy.command({ do: "impact", shot: event.shot, direction: [0, 1, 0] });
  }
}
console.log(`PPC at ${player.number("PPC/temperature").toFixed(0)} K`);
console.log("hit in the", enemy.drainEvents().find(({ event }) => event === "hit")?.zone);
