// Runs the room: keeps its time, and carries its messages.

import { readNote } from "./database.js";
import init, { Room } from "./myomer.js";
import { host, scoped } from "./service.js";

/** @typedef {import("./service.js").Caller} Caller */

const BEAT_MS = 1000 / 60;
/** After a longer hold-up, such as a laptop's sleep, the clock starts afresh in place of racing to catch up. */
const MOST_BEHIND_MS = 250;

/** @type {Map<number, {caller: Caller, hasView: boolean, isHidden: boolean}>} */
const screens = new Map();

/** @param {Room} room */
function keepTime(room, due = performance.now()) {
  const now = performance.now();
  let next = now - due > MOST_BEHIND_MS ? now : due;
  /** @type {[number, Message][]} */
  const messages = [];
  for (; next <= now; next += BEAT_MS) messages.push(...JSON.parse(room.beat(next + BEAT_MS <= now)));
  for (const [number, { caller }] of screens) {
    const own = messages.filter(([client]) => client === number).map(([, message]) => message);
    if (own.length > 0) caller.send({ messages: own });
  }
  setTimeout(keepTime, Math.ceil(next - performance.now()), room, next);
}

/** A mission runs while its pilot can see out; or, with no view open, while any screen shows. @param {Room} room */
function pauseIfHidden(room) {
  const all = [...screens.values()];
  const views = all.filter((screen) => screen.hasView);
  room.hide((views.length > 0 ? views : all).every((screen) => screen.isHidden));
}

host("room", async () => {
  await init();
  const room = new Room(Math.floor(Math.random() * 2 ** 32));
  new BroadcastChannel(scoped("flight")).onmessage = ({ data }) => room.offer(data.design, data.isChosen);
  room.offer(await readNote("flight"), true);
  keepTime(room);
  return {
    hear(caller, { id, text, recording, screen }) {
      if (text !== undefined) room.hear(caller.number, text);
      else if (recording !== undefined) caller.send({ id, answer: room.recording(recording) });
      else {
        screens.set(caller.number, { caller, ...screen });
        pauseIfHidden(room);
      }
    },
    part(caller) {
      screens.delete(caller.number);
      room.close(caller.number);
      pauseIfHidden(room);
    },
  };
}).catch(reportError);
