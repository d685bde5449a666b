// The pages' only way to the room and the hangar. This one goes to the server; the site has its own in its place.

/** @typedef {{token?: string, seat?: number}} Identity */

const root = new URL("..", import.meta.url);

/**
 * Opens a connection to the room, and opens it again whenever it drops.
 * @param {object[]} opening The messages that start each connection, from `hello` on.
 * @param {(message: Message | {type: "dropped"}) => void} take
 * @returns {(message: object) => void} What sends a message.
 */
export function connect(opening, take) {
  const socket = new Worker(new URL("socket.js", import.meta.url));
  socket.onmessage = ({ data }) => take(data);
  socket.postMessage(opening);
  return (message) => socket.postMessage(message);
}

/**
 * Asks the hangar. The text is JSON, unless the answer is not the hangar's own.
 * @param {string} route Such as `ask` or `files/NAME`, with the name percent-encoded.
 * @param {string | Blob} [body] @param {Identity} [identity]
 */
export async function post(route, body, identity = {}) {
  const response = await request(`hangar/${route}`, identity, { method: "POST", body });
  return { ok: response.ok, text: (await response.text()) || response.statusText };
}

/** @param {string} path A debrief's `recording`. @param {string} [token] */
export async function fetchRecording(path, token) {
  const response = await request(path.replace(/^\//, ""), { token }, {});
  if (!response.ok) throw new Error(await response.text());
  return response.blob();
}

/** @param {string} path @param {Identity} identity @param {RequestInit} options */
function request(path, { token, seat }, options) {
  const headers = new Headers();
  if (token) headers.set("Authorization", `Bearer ${token}`);
  if (seat !== undefined) headers.set("Myomer-Seat", String(seat));
  return fetch(new URL(path, root), { ...options, headers }).catch(() => {
    throw new Error("the server does not answer");
  });
}
