// What only the site shows: where its work is kept, a new version, and what needs the program.

import { button, el, saveFile, setText } from "../dom.js";
import { exportWork, importWork, readWork } from "./backup.js";
import { transact } from "./database.js";

const NEEDS_THE_PROGRAM =
  "Friends, tablets, an instructor, Arduino panels and motion rigs need the program. It is in the project's " +
  "releases, or built from its source as its README says. Start it with “myomer play”.";

/** A line along the bottom that stays until it is closed. @param {string} text @param {...HTMLElement} actions */
export function announce(text, ...actions) {
  const line = el("div", "site-notice", el("p", "", text), ...actions);
  line.append(button("Close", () => line.remove()));
  line.role = "alert";
  document.body.append(line);
}

/** @param {(files: [string, Uint8Array][]) => Promise<void>} replaceFiles */
export function addPanel(replaceFiles) {
  const [offline, outcome, picker] = [el("p", "offline-state"), el("p", "outcome"), el("input")];
  outcome.role = "status";
  Object.assign(picker, { type: "file", accept: ".json", hidden: true });
  /** @param {string} deed @param {() => Promise<unknown>} work */
  const attempt = (deed, work) => {
    setText(outcome, "");
    work().catch((error) => setText(outcome, `Cannot ${deed}: ${error.message}.`));
  };
  picker.onchange = () =>
    attempt("import", async () => {
      const [file] = picker.files ?? [];
      const work = await readWork(file ?? new Blob()).finally(() => Object.assign(picker, { value: "" }));
      if (!confirm("Replace all the designs, keys and results in this browser with those of the file?")) return;
      await importWork(work, replaceFiles);
      location.reload();
    });
  const protect = async () =>
    setText(
      outcome,
      (await navigator.storage.persist()) ? "The browser will keep it." : "The browser declined; export instead.",
    );
  const dialog = el(
    "dialog",
    "site",
    el("h2", "", "Myomer in your browser"),
    el("p", "", "Your designs, keys and results are kept in this browser alone, and go if you clear the site's data."),
    el(
      "div",
      "keys",
      button("Export all", () => attempt("export", async () => saveFile("myomer-work.json", await exportWork()))),
      button("Import all", () => picker.click()),
      button("Protect from clean-ups", protect),
      picker,
    ),
    outcome,
    offline,
    el("p", "", NEEDS_THE_PROGRAM),
    button("Close", () => dialog.close()),
  );
  document.querySelector("header .tools")?.append(button("Site", () => dialog.showModal()));
  document.body.append(dialog);

  checkStorage().catch(() =>
    announce("This browser will not store the site's work, so designs, keys and results cannot be kept."),
  );
  setText(offline, "Fetching the rest of the site, for use offline…");
  keepOffline().then(
    () => setText(offline, "The site now works offline."),
    () => setText(offline, "This browser will not keep the site for use offline."),
  );
}

async function checkStorage() {
  localStorage.setItem("probe", "x".repeat(20_000));
  localStorage.removeItem("probe");
  await transact("readwrite", (_, notes) => notes.put(true, "probe"));
}

async function keepOffline() {
  const workers = navigator.serviceWorker;
  let wasServed = workers.controller !== null;
  // Every window changes version at once, since they share one room and one hangar.
  workers.oncontrollerchange = () => {
    if (wasServed) location.reload();
    wasServed = true;
  };
  const registration = await workers.register(new URL("../../service-worker.js", import.meta.url));
  const offer = () => {
    const { waiting, active } = registration;
    if (waiting && active)
      announce(
        "A new version of Myomer is ready.",
        button("Reload", () => waiting.postMessage("")),
      );
  };
  const follow = () => registration.installing?.addEventListener("statechange", offer);
  registration.onupdatefound = follow;
  follow();
  offer();
  await workers.ready;
}
