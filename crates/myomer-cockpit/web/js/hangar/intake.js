// Sends the files that the user brings, and says what came of them.

import { pageAddress } from "../addresses.js";
import { confirmButton, el } from "../dom.js";
import { ask, bring, play } from "./api.js";
import { complain, counted, dialog, notify, reason } from "./ui.js";

/** It gives the id of the first design, if any was good. @param {File[]} files */
export async function bringAll(files) {
  /** @type {Hangar.BadFile[]} */
  const bad = [];
  let [designs, passedOver, badCount, first] = [0, 0, 0, ""];
  for (const [at, file] of files.entries()) {
    notify(`Reading ${files.length > 1 ? `${at + 1} of ${files.length}: ` : ""}${file.name}…`, "cold");
    try {
      if (files.length === 1 && (await file.slice(0, 8).text()) === "MYOMERRC") {
        await play(file);
        location.assign(pageAddress("viewer"));
        return "";
      }
      const intake = await bring(file);
      designs += intake.designs;
      passedOver += intake.passed_over;
      badCount += intake.bad_count;
      first ||= intake.first ?? "";
      bad.push(...intake.bad_files);
    } catch (error) {
      badCount++;
      bad.push({ file: file.name, text: reason(error), id: null });
    }
  }
  const others = passedOver ? `, and passed over ${counted(passedOver, "other unit")}` : "";
  notify(`Added ${counted(designs, "design")}${others}.`, designs ? "good" : "warn");
  if (badCount) showBadFiles(bad, badCount);
  return first;
}

/** @param {Hangar.BadFile[]} files @param {number} count Of which `files` may be only the first. @param {() => void} [onDiscard] */
export function showBadFiles(files, count, onDiscard) {
  const lines = files.map(({ file, text, id }) => {
    /** @param {string} design */
    const discard = (design) =>
      ask({ ask: "discard", design, step: "" })
        .then(() => line.remove(), complain)
        .then(onDiscard);
    const line = el("li", "", el("b", "", file), el("p", "", text), id && confirmButton("Discard", () => discard(id)));
    return line;
  });
  if (count > files.length) lines.push(el("li", "aside", `and ${count - files.length} more`));
  dialog(`${counted(count, "file")} could not be read`, "bad-files", el("ul", "", ...lines));
}
