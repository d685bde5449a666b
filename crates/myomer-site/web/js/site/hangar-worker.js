// Runs the hangar. A change is answered only once the browser has stored it, and is undone if the browser will not.

import { readFiles, readNote, storageFault, transact } from "./database.js";
import init, { Hangar, StoredFile } from "./myomer.js";
import { host, scoped } from "./service.js";

/** How long the hangar reads its library before it looks for a request. */
const SLICE_MS = 30;

const flights = new BroadcastChannel(scoped("flight"));
/** @type {Map<bigint, Worker>} */
const trials = new Map();
/** @type {WebAssembly.Module} */
let module;
/** @type {Hangar} */
let hangar;
let [isReading, hasRecording] = [false, false];
/** Jobs take turns, so that none sees a change that may yet be undone. @type {Promise<unknown>} */
let lastJob = Promise.resolve();

/** @param {() => Promise<unknown>} job */
function queue(job) {
  lastJob = lastJob.then(job).catch(reportError);
}

async function reopen() {
  for (const worker of trials.values()) worker.terminate();
  trials.clear();
  const files = await readFiles().catch(() => []);
  hangar?.free();
  hangar = new Hangar(files.map(([path, bytes]) => new StoredFile(path, bytes)));
  hasRecording = false;
  await store(false).catch(() => {});
  readLibrary();
}

/** @param {boolean} mayChoose Whether this follows a request, which alone can choose a design to fly. */
async function store(mayChoose) {
  const [changes, flight] = [hangar.take_changes(), hangar.take_flight()];
  if (changes.length === 0 && !flight) return;
  await transact("readwrite", (files, notes) => {
    for (const { path, bytes } of changes) bytes ? files.put(bytes, path) : files.delete(path);
    if (flight) notes.put(flight.design, "flight");
  }).finally(() => {
    for (const change of changes) change.free();
  });
  if (flight) flights.postMessage({ design: flight.design, isChosen: mayChoose && flight.is_chosen });
}

function readLibrary() {
  if (isReading) return;
  isReading = true;
  queue(async () => {
    let [hasMore, end] = [true, performance.now() + SLICE_MS];
    while (hasMore && performance.now() < end) hasMore = hangar.work();
    // Reading writes only a cache, which the hangar can do without.
    await store(false).catch(() => {});
    isReading = false;
    if (hasMore) setTimeout(readLibrary);
  });
}

/** @param {bigint} number @param {string} [result] */
function finishTrial(number, result) {
  trials.get(number)?.terminate();
  if (trials.delete(number)) hangar.finish_trial(number, result);
}

function followTrials() {
  for (const number of trials.keys()) if (!hangar.is_trial_wanted(number)) finishTrial(number);
  for (const { number, plan } of hangar.take_trials()) {
    const worker = new Worker(new URL("trial-worker.js", import.meta.url), { type: "module" });
    trials.set(number, worker);
    worker.onmessage = ({ data }) =>
      data.result ? finishTrial(number, data.result) : hangar.note_progress(number, data.done, data.total);
    worker.onerror = (error) => {
      error.preventDefault();
      finishTrial(number);
    };
    worker.postMessage({ module, plan });
  }
}

/** @param {string} route @param {string | Blob} body */
async function ask(route, body) {
  const bytes = new Uint8Array(await new Blob([body]).arrayBuffer());
  try {
    return { ok: true, text: hangar.post(decodeURIComponent(route), bytes) };
  } catch (refusal) {
    if (typeof refusal !== "string") throw refusal;
    return { ok: false, text: refusal };
  }
}

/** The viewer is another page, and so has another worker. An open recording is noted for it. @param {string} route @param {string | Blob} body */
async function askWithRecording(route, body) {
  const question = typeof body === "string" ? JSON.parse(body).ask : undefined;
  if (question === "overview" && !hasRecording) {
    const noted = await readNote("recording");
    hasRecording = noted !== undefined && (await ask(noted.route, noted.body)).ok;
  }
  const [answer, isRecording] = [await ask(route, body), route.startsWith("recordings/")];
  if (answer.ok && (isRecording || question === "watch")) {
    hasRecording = true;
    const note = (/** @type {IDBObjectStore} */ notes) =>
      isRecording ? notes.put({ route, body }, "recording") : notes.delete("recording");
    await transact("readwrite", (_, notes) => note(notes)).catch(() => {});
  }
  return answer;
}

/** @param {() => Promise<{ok: boolean, text: string}>} change */
async function keep(change) {
  try {
    return await change();
  } catch (error) {
    await reopen();
    const text = error instanceof DOMException ? storageFault(error) : `the hangar failed at this request (${error})`;
    return { ok: false, text: JSON.stringify({ reason: "store", text }) };
  }
}

/** @param {string} route @param {string | Blob} body */
async function post(route, body) {
  const answer = await askWithRecording(route, body);
  await store(true);
  followTrials();
  readLibrary();
  return answer;
}

/** @param {[string, Uint8Array][]} imported */
async function replaceAll(imported) {
  await transact("readwrite", (files, notes) => {
    files.clear();
    notes.clear();
    for (const [path, bytes] of imported) files.put(bytes, path);
  });
  flights.postMessage({ isChosen: false });
  await reopen();
  return { ok: true, text: "null" };
}

host("hangar", async () => {
  module = await WebAssembly.compile(await (await fetch(new URL("myomer_bg.wasm", import.meta.url))).arrayBuffer());
  await init({ module_or_path: module });
  await reopen();
  return {
    hear: (caller, { id, route, body, files }) =>
      queue(async () => caller.send({ id, answer: await keep(() => (files ? replaceAll(files) : post(route, body))) })),
  };
}).catch(reportError);
