// The site's way to the room and the hangar, which run in workers. It takes the place of the server's transport.js.

import { currentPage } from "./addresses.js";
import { addPanel, announce } from "./site/panel.js";
import { Client } from "./site/service.js";

/** @type {Map<string, Client>} */
const clients = new Map();

/** @param {"room" | "hangar"} name */
function client(name) {
  const fail = (/** @type {string} */ why) => announce(`The ${name} has stopped (${why}). Reload the page.`);
  const found = clients.get(name) ?? new Client(name, fail);
  clients.set(name, found);
  return found;
}

/** @type {typeof import("./server-transport.js").connect} */
export function connect(opening, take) {
  const room = client("room");
  const send = (/** @type {object} */ message) => room.send({ text: JSON.stringify(message) });
  const hasView = currentPage === "cockpit" || currentPage === "view";
  const show = () => room.send({ screen: { hasView, isHidden: document.hidden } });
  let [wasHosted, isInMission] = [false, false];
  room.onHost = () => {
    if (wasHosted) take({ type: "dropped" });
    wasHosted = true;
    show();
    opening.forEach(send);
  };
  room.onMessage = ({ messages }) => {
    for (const message of messages) {
      if (message.type === "room") isInMission = message.phase !== "lobby";
      take(message);
    }
  };
  document.addEventListener("visibilitychange", show);
  // The mission ends with the window that runs the room, so the browser asks first.
  addEventListener("beforeunload", (event) => room.isHost && isInMission && event.preventDefault());
  return send;
}

/** @type {typeof import("./server-transport.js").post} */
export const post = (route, body) => client("hangar").ask({ route, body });

/** @type {typeof import("./server-transport.js").fetchRecording} */
export async function fetchRecording(path) {
  const bytes = await client("room").ask({ recording: Number(path.split("/").pop()) });
  if (!bytes) throw new Error("Only the last mission that has ended has its recording, while its window is open.");
  return new Blob([bytes]);
}

/** @param {[string, Uint8Array][]} files */
async function replaceFiles(files) {
  const { ok, text } = await client("hangar").ask({ files });
  if (!ok) throw new Error(JSON.parse(text).text);
}

addEventListener("DOMContentLoaded", () => {
  if (isSecureContext) addPanel(replaceFiles);
  else announce("This site must be opened over HTTPS, or on localhost. Browsers allow its workers nowhere else.");
});
