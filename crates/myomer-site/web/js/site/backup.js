// All of the site's work as one file: the hangar's folder, and what the pages keep, such as keys and results.

import { readFiles } from "./database.js";

const FORMAT = 1;
const KIND = "myomer-site-work";
const PREFIX = "myomer.";

const keptKeys = () => Object.keys(localStorage).filter((key) => key.startsWith(PREFIX));

/** @param {Uint8Array<ArrayBuffer>} bytes @returns {Promise<string>} */
function toBase64(bytes) {
  return new Promise((resolve) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result).replace(/^[^,]*,?/, ""));
    reader.readAsDataURL(new Blob([bytes]));
  });
}

export async function exportWork() {
  const files = await Promise.all((await readFiles()).map(async ([path, bytes]) => [path, await toBase64(bytes)]));
  const kept = keptKeys().map((key) => [key, localStorage.getItem(key)]);
  const work = { kind: KIND, format: FORMAT, files: Object.fromEntries(files), kept: Object.fromEntries(kept) };
  return new Blob([JSON.stringify(work, null, 1)], { type: "application/json" });
}

/** Checks the whole file, and changes nothing. @param {Blob} file */
export async function readWork(file) {
  const work = await new Response(file).json().catch(() => {
    throw new Error("it is not JSON, or was cut short");
  });
  if (work?.kind !== KIND) throw new Error("it is not a file that this site exported");
  if (work.format > FORMAT) throw new Error("it was exported by a newer version of Myomer");
  if (work.format !== FORMAT) throw new Error(`its format must be the number ${FORMAT}`);
  try {
    /** @type {[string, Uint8Array][]} */
    const files = Object.entries(work.files).map(([path, text]) => [
      path,
      Uint8Array.from(atob(text), (letter) => letter.charCodeAt(0)),
    ]);
    return { files, kept: Object.entries(work.kept).filter(([key]) => key.startsWith(PREFIX)) };
  } catch {
    throw new Error("the file is damaged");
  }
}

/**
 * Replaces all the work with that of a file, or leaves all of it as it was.
 * @param {Awaited<ReturnType<typeof readWork>>} work @param {(files: [string, Uint8Array][]) => Promise<void>} replaceFiles
 */
export async function importWork({ files, kept }, replaceFiles) {
  const before = keptKeys().map((key) => /** @type {[string, string]} */ ([key, localStorage.getItem(key)]));
  /** @param {[string, string][]} entries */
  const replaceKept = (entries) => {
    for (const key of keptKeys()) localStorage.removeItem(key);
    for (const [key, value] of entries) localStorage.setItem(key, value);
  };
  try {
    replaceKept(kept);
    await replaceFiles(files);
  } catch (error) {
    replaceKept(before);
    throw error;
  }
}
