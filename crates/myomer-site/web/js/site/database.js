// The site's work in IndexedDB. `files` is the hangar's folder, by path. `notes` is what one page leaves for the next.

import { scoped } from "./service.js";

/** @type {Promise<IDBDatabase> | undefined} */
let opened;

function database() {
  opened ??= new Promise((resolve, reject) => {
    const request = indexedDB.open(scoped("work"), 1);
    request.onupgradeneeded = () => ["files", "notes"].map((name) => request.result.createObjectStore(name));
    request.onerror = () => reject(request.error);
    request.onsuccess = () => {
      // Clearing the site's data closes it.
      request.result.onclose = () => {
        opened = undefined;
      };
      resolve(request.result);
    };
  });
  return opened;
}

/**
 * Does all of the work or none of it, and gives its result once it is on disk.
 * @template Result
 * @param {IDBTransactionMode} mode @param {(files: IDBObjectStore, notes: IDBObjectStore) => Result} work
 */
export async function transact(mode, work) {
  const transaction = (await database()).transaction(["files", "notes"], mode, { durability: "strict" });
  const done = new Promise((resolve, reject) => {
    transaction.oncomplete = resolve;
    transaction.onabort = () => reject(transaction.error);
  });
  try {
    const result = work(transaction.objectStore("files"), transaction.objectStore("notes"));
    await done;
    return result;
  } catch (error) {
    done.catch(() => {});
    if (!transaction.error) transaction.abort();
    throw error;
  }
}

/** @returns {Promise<[string, Uint8Array<ArrayBuffer>][]>} */
export async function readFiles() {
  const { paths, contents } = await transact("readonly", (files) => ({
    paths: files.getAllKeys(),
    contents: files.getAll(),
  }));
  return paths.result.map((path, at) => [String(path), contents.result[at]]);
}

/** Gives nothing where the storage is refused, which the page reports by itself. @param {string} name */
export function readNote(name) {
  return transact("readonly", (_, notes) => notes.get(name)).then(
    (request) => request.result,
    () => undefined,
  );
}

/** @param {unknown} error */
export function storageFault(error) {
  return error instanceof DOMException && error.name === "QuotaExceededError"
    ? "this browser's storage for the site is full, so nothing was changed; export your work, or discard some"
    : `this browser refuses to store the site's work, so nothing was changed (${error})`;
}
