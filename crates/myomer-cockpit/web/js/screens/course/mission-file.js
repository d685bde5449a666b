// A pilot's own mission file, chosen with a button or dropped on the lobby. The room reads it, and says what is wrong.

import { button, el, setText } from "../../dom.js";
import { FILE_ID } from "../../link.js";

/** The most that one message to the room may hold. */
const LARGEST_MESSAGE = 64 * 1024;

/** @param {Link} link @param {File | undefined} file */
async function offer(link, file) {
  if (!file) return;
  try {
    const text = await file.slice(0, LARGEST_MESSAGE).text();
    const message = /** @type {const} */ ({ type: "mission-file", id: FILE_ID, name: file.name, text });
    if (new Blob([JSON.stringify(message)]).size > LARGEST_MESSAGE) throw new Error("it is over the limit of 64 KiB");
    link.send(message);
  } catch (error) {
    link.emit("fileFault", `${file.name} was not opened: ${error instanceof Error ? error.message : error}`);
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

/** It stays until the next file or choice, since its author has to find the line. @param {Link} link */
export function fileFault(link) {
  const node = Object.assign(el("p", "file-fault glass"), { role: "alert" });
  link.on("fileFault", (text) => {
    setText(node, text);
    node.scrollIntoView({ block: "nearest" });
  });
  let chosen = link.room?.chosen?.name;
  link.on("state", () => {
    if (link.room?.chosen?.name !== chosen) setText(node, "");
    chosen = link.room?.chosen?.name;
  });
  return node;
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
