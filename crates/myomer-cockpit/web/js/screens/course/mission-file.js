// A pilot's own mission file, chosen with a button or dropped on the lobby. The room reads it, and says what is wrong.

import { button, el } from "../../dom.js";

/** The most that one message to the room may hold. */
const LARGEST_MESSAGE = 64 * 1024;

/** @param {Link} link @param {File | undefined} file */
async function offer(link, file) {
  if (!file) return;
  try {
    const text = await file.slice(0, LARGEST_MESSAGE).text();
    const message = /** @type {const} */ ({ type: "mission-file", name: file.name, text });
    if (new Blob([JSON.stringify(message)]).size > LARGEST_MESSAGE) throw new Error("it is over the limit of 64 KiB");
    link.send(message);
  } catch (error) {
    link.emit("notice", `${file.name} was not opened: ${error instanceof Error ? error.message : error}`);
  }
}

/** @param {Link} link */
export function missionFileButton(link) {
  const picker = Object.assign(el("input"), { type: "file", accept: ".toml", hidden: true });
  picker.addEventListener("change", async () => {
    await offer(link, picker.files?.[0]);
    picker.value = "";
  });
  const key = button("Open or drop a mission file", () => picker.click());
  return el("div", "keys", key, picker);
}

/** A file that is dropped on any other screen is ignored, where the browser would leave the mission to show it. @param {Link} link @param {HTMLElement} lobby */
export function acceptMissionFiles(link, lobby) {
  /** @param {DragEvent} event */
  const follow = (event) => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    lobby.classList.toggle("dropping", event.type === "dragover");
    if (event.type === "drop" && !lobby.hidden) offer(link, event.dataTransfer.files[0]);
  };
  for (const kind of /** @type {const} */ (["dragover", "dragleave", "drop"])) addEventListener(kind, follow);
}
