// Every request of the hangar and the viewer. Each rule and figure is the hangar's own: the page only asks and shows.

import { fetchRecording, post as send } from "../transport.js";

const given = new URLSearchParams(location.hash.slice(1));
export const identity = {
  token: given.get("token") ?? undefined,
  seat: given.has("seat") ? Number(given.get("seat")) : undefined,
};

export class Refusal extends Error {
  /** @param {Hangar.Refusal} refusal */
  constructor({ reason, text }) {
    super(text);
    this.reason = reason;
  }
}

/** @param {unknown} error @param {Hangar.Reason} reason */
export const isRefusal = (error, reason) => error instanceof Refusal && error.reason === reason;

/** @param {string} route @param {string | Blob} body */
async function post(route, body) {
  const { ok, text } = await send(route, body, identity);
  if (ok) return JSON.parse(text);
  throw text.startsWith('{"reason"') ? new Refusal(JSON.parse(text)) : new Error(text);
}

/** @template {Hangar.Question} Asked @param {Asked} question @returns {Promise<Hangar.Answers[Asked["ask"]]>} */
export const ask = (question) => post("ask", JSON.stringify(question));

/** @param {File} file @returns {Promise<Hangar.Intake>} */
export const bring = async (file) => upload("files", file, (await about()).most_upload_bytes);

/** @param {File} file @returns {Promise<Hangar.Overview>} */
export const play = async (file) => upload("recordings", file, (await about()).most_recording_bytes);

/** @param {number} mission */
export async function playMission(mission) {
  return play(new File([await fetchRecording(`recordings/${mission}`, identity.token)], `Mission ${mission}`));
}

/** @type {Hangar.About | undefined} */
let known;
export async function about() {
  known ??= await ask({ ask: "about" });
  return known;
}

/** A browser that is refused in mid-upload shows no reason, so the size is checked here too. @param {string} route @param {File} file @param {number} most */
function upload(route, file, most) {
  if (file.size > most) throw new Error(`it is larger than the limit of ${most >> 20} MiB`);
  return post(`${route}/${encodeURIComponent(file.name)}`, file);
}
