// The strip along the top: undo and redo, the history, download, share, and Fly.

import { pageAddress } from "../addresses.js";
import { button, el } from "../dom.js";
import { ask } from "./api.js";
import { redraw } from "./redraw.js";
import { showLink } from "./share.js";
import { menu, notify } from "./ui.js";

/** @param {import("./editor.js").Editor} editor */
export function tools(editor) {
  const undo = button("Undo", () => editor.travel(() => -1));
  const redo = button("Redo", () => editor.travel(() => 1));
  [undo.title, redo.title] = ["Ctrl+Z", "Ctrl+Shift+Z"];
  const steps = menu("History", []);
  steps.addEventListener("change", () => {
    const wanted = steps.selectedIndex;
    editor.travel((at) => wanted - at);
  });
  const download = () => editor.run(async ({ id }) => save(await ask({ ask: "download", design: id })));
  const mtf = button(".mtf", () => editor.run(async ({ id }) => save(await ask({ ask: "download-mtf", design: id }))));
  mtf.ariaLabel = mtf.title = "Download the record sheet as .mtf, for MegaMek";
  const share = () => editor.run(async ({ id }) => showLink((await ask({ ask: "download", design: id })).text));
  const fly = () =>
    editor.run(async ({ id }) => {
      await ask({ ask: "fly", design: id });
      location.assign(pageAddress("cockpit"));
    });

  editor.onView((view) => {
    const isOwn = view.is_own && view.is_draft;
    undo.disabled = !isOwn || view.at === 0;
    redo.disabled = !isOwn || view.at === view.steps.length - 1;
    mtf.disabled = !view.sheet;
    steps.disabled = !isOwn;
    const lines = view.steps.length > 0 ? view.steps : ["No changes yet"];
    const option = (/** @type {string} */ words, /** @type {number} */ at) =>
      new Option(at ? `${at} · ${words}` : words, String(at), at === view.at, at === view.at);
    redraw(steps, ...lines.map(option));
  });
  addEventListener("keydown", (event) => {
    const key = event.key.toLowerCase();
    // A field that is being typed in has an undo of its own.
    const isTyping = event.target instanceof HTMLInputElement && event.target.type !== "number";
    if (isTyping || !(event.ctrlKey || event.metaKey) || !["z", "y"].includes(key)) return;
    event.preventDefault();
    editor.travel(() => (key === "y" || event.shiftKey ? 1 : -1));
  });
  const ways = [button("Download", download), mtf, button("Share", share), button("Fly", fly, "primary")];
  return el("div", "actions", undo, redo, steps, ...ways);
}

/** @param {Hangar.Download} download */
function save({ file, text, notes }) {
  if (notes.length > 0) notify(notes.join("\n"));
  const href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  Object.assign(el("a"), { href, download: file }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
