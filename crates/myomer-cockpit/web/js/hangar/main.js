// The hangar: the list of designs, the open one with its sheet and wiring, and the lab's word on it.

import { button, card, el, setAttribute } from "../dom.js";
import { recall } from "../keep.js";
import { about, ask } from "./api.js";
import { Catalogue } from "./catalogue.js";
import { acceptDrops } from "./drop.js";
import { Editor } from "./editor.js";
import { heading } from "./heading.js";
import { bringAll } from "./intake.js";
import { lab } from "./lab.js";
import { askForNewMech } from "./new-mech.js";
import { holdsDesign, sharedFile, takeFromAddress } from "./share.js";
import { sheet } from "./sheet.js";
import { tabs } from "./tabs.js";
import { tools } from "./tools.js";
import { trial } from "./trial.js";
import { complain, fileButton, reason } from "./ui.js";
import { wiring } from "./wiring.js";

const editor = new Editor();
const catalogue = new Catalogue(({ id }) => {
  showList(false);
  editor.open(id);
});
const invitation = el(
  "div",
  "invitation",
  fileButton("Add files", true, take),
  el("small", "", "or drop .mtf, .ssw, .toml or zip files anywhere"),
);
const list = card("Designs", "list", catalogue.node, invitation);
const newMech = button(
  "New mech",
  () => {
    showList(false);
    askForNewMech(editor);
  },
  "new-key",
);
const listKey = button("Designs", () => showList(listKey.ariaExpanded !== "true"), "list-key");
const floor = el(
  "main",
  "floor",
  list,
  el(
    "div",
    "column",
    card("Mech and record sheet", "design", heading(editor, discard), sheet(editor)),
    card("Wiring", "wiring", wiring(editor)),
  ),
  el("div", "column results", card("Lab", "laboratory", lab(editor)), card("Duel and tune", "trials", trial(editor))),
);
document.body.append(el("header", "bar", tabs(), listKey, newMech, tools(editor), el("div", "tools")), floor);

/** On a narrow screen the list is a drawer. @param {boolean} isShown */
function showList(isShown) {
  if (!isShown && list.contains(document.activeElement)) listKey.focus();
  floor.classList.toggle("listing", isShown);
  setAttribute(listKey, "aria-expanded", isShown);
}

/** @param {File[]} files */
async function take(files) {
  const first = await bringAll(files);
  catalogue.refresh();
  if (!first) return;
  showList(false);
  editor.open(first);
}

/** @param {string} link */
const takeLink = (link) => sharedFile(link).then((file) => take([file]), complain);

function discard() {
  editor.run(async ({ id, step }) => {
    await ask({ ask: "discard", design: id, step });
    await openFirst([]);
    catalogue.refresh();
  });
}

/** Opens the first of these that is still there, or else the first of the seat's own, or of all. @param {unknown[]} ids */
async function openFirst(ids) {
  for (const design of ids) {
    const view = typeof design === "string" && (await ask({ ask: "open", design }).catch(() => null));
    if (view) return editor.show(view);
  }
  for (const mine of [true, false]) {
    const [row] = (await ask({ ask: "search", query: { text: "", sort: "name", descending: false, mine, offset: 0 } }))
      .rows;
    if (row) return editor.show(await ask({ ask: "open", design: row.id }));
  }
}

editor.onView((view) => {
  document.title = `${view.name} · Myomer hangar`;
  catalogue.mark(view.id);
  if (view.is_draft) catalogue.refresh();
});
floor.addEventListener("pointerdown", ({ target }) => list.contains(/** @type {Node} */ (target)) || showList(false));
addEventListener("keydown", (event) => {
  if (event.key === "Escape") showList(false);
  if (event.key !== "/" || event.target instanceof HTMLInputElement) return;
  event.preventDefault();
  showList(true);
  catalogue.field.select();
});
addEventListener("paste", (event) => {
  const text = event.clipboardData?.getData("text/plain") ?? "";
  if (!holdsDesign(text)) return;
  event.preventDefault();
  takeLink(text);
});
addEventListener("focus", () => catalogue.refresh());
addEventListener("hashchange", () => location.reload());
acceptDrops("Drop designs, folders, zips or a recording", take);
showList(false);

try {
  await about();
  const link = takeFromAddress();
  editor.queue(() => openFirst([new URLSearchParams(location.search).get("design"), recall("hangar.design")]));
  if (link) takeLink(link);
} catch (error) {
  floor.hidden = true;
  document.body.append(el("div", "veil", el("div", "", `${reason(error)}.`)));
}
