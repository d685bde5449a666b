// The dialog in which a pilot binds keys, mouse buttons and devices, and keeps the result as a profile.

import { button, el, saveFile } from "../dom.js";
import { ACTIONS } from "../input/actions.js";
import { bind, currentProfile, inputsOf, replaceProfile, unbind } from "../input/bindings.js";
import { watchDevices } from "../input/capture.js";
import { caution, FIRST_THUMB_BUTTON, whyNot } from "../input/keyboard.js";
import { nameOf } from "../input/names.js";
import { emptyProfile, readProfile, writeProfile } from "../input/profile.js";
import { controllers } from "./controllers.js";
import { bindingList } from "./keys-list.js";

/** @typedef {import("../input/actions.js").Action} Action */

const PAGES = ["fly", "loops", "generators", "panels", "equipment", "device order", "controllers"];
const LARGEST_PROFILE = 1 << 20;

/** @param {Link} link */
export function keysDialog(link) {
  const [node, status] = [el("dialog", "keys-dialog glass"), el("div", "keys-status")];
  [node.ariaLabel, status.role] = ["Keys", "status"];
  /** The action that waits for an input, while one does. @type {{action: Action, ended: AbortController} | null} */
  let waiting = null;
  let page = "fly";

  /** @param {string} text @param {...(HTMLElement | false)} tools */
  const say = (text, ...tools) => status.replaceChildren(el("p", "", text), ...tools.filter((tool) => tool !== false));

  const stopWaiting = () => {
    if (!waiting) return;
    waiting.ended.abort();
    waiting = null;
    say("");
    show();
  };

  /** Makes a change, and says what it did. @param {() => string} change */
  const undoable = (change) => {
    stopWaiting();
    const before = currentProfile();
    const undo = () => {
      replaceProfile(before);
      say("Undone.");
    };
    const key = button("Undo", undo);
    say(change(), key);
    // After a later change, here or in another tab, it would undo that too.
    const after = currentProfile();
    const withdraw = () => {
      if (currentProfile() === after) return;
      key.remove();
      removeEventListener("controlschange", withdraw);
    };
    addEventListener("controlschange", withdraw);
  };

  /** @param {Action} action @param {import("../input/capture.js").Caught} caught */
  const take = (action, { input, rest }) =>
    undoable(() => {
      const losers = bind(input, action.id, rest).map(
        (id) => `Taken from “${ACTIONS.get(id)?.label}”${inputsOf(id).length > 0 ? "" : ", which now has nothing"}.`,
      );
      return [`${nameOf(input)} is now “${action.label}”.`, ...losers, caution(input)].join(" ");
    });

  /** @param {Action} action */
  const capture = (action) => {
    const isAgain = waiting?.action === action;
    stopWaiting();
    if (isAgain) return;
    waiting = { action, ended: new AbortController() };
    const options = { signal: waiting.ended.signal, capture: true };
    // Only here does an ordinary click bind, so that every other button goes on doing what it says.
    const target = el("span", "mouse-target", "or click here");
    /** @param {MouseEvent} event */
    const onMouse = (event) => {
      const isMeant = event.target === target || event.button >= FIRST_THUMB_BUTTON;
      if (isMeant && !action.move) take(action, { input: `mouse:${event.button}` });
    };
    addEventListener("mousedown", onMouse, options);
    const ask = (why = "") => {
      const how = action.position === undefined ? "Press a key, or move a control" : "Put the switch there";
      const hasMouse = !action.move && matchMedia("(any-pointer: fine)").matches;
      say(`${why} ${action.label}. ${action.move ?? how}`, hasMouse && target, button("Cancel", stopWaiting));
    };
    /** @param {KeyboardEvent} event */
    const onKey = (event) => {
      event.preventDefault();
      const why = action.move ? "This takes an axis, not a key." : whyNot(event.code);
      if (event.code === "Escape") stopWaiting();
      else if (why) ask(why);
      else if (!event.repeat) take(action, { input: `key:${event.code}` });
    };
    addEventListener("keydown", onKey, options);
    ask();
    show();
    watchDevices(action, options.signal, (caught) => {
      if ("input" in caught) return take(action, caught);
      const done = button("Done", () => take(action, caught.atRest()), "primary");
      const rest = action.move ? "pull it back to idle" : "let go of it";
      say(`${action.label}. Now ${rest}, and press Done.`, done, button("Cancel", stopWaiting));
    });
  };

  const list = bindingList(link, capture, (input, action) =>
    undoable(() => {
      unbind(input, action.id);
      return `${nameOf(input)} is no longer “${action.label}”.`;
    }),
  );
  const devices = controllers(undoable);
  const tabs = PAGES.map((name) =>
    button(name, () => {
      page = name;
      stopWaiting();
      show();
    }),
  );

  const show = () => {
    if (!node.open) return;
    for (const [at, tab] of tabs.entries()) tab.ariaPressed = String(PAGES[at] === page);
    devices.node.hidden = page !== "controllers";
    list.show(page, waiting?.action);
    devices.show();
  };

  const restore = () =>
    undoable(() => {
      replaceProfile(emptyProfile());
      return "The defaults are back.";
    });
  const tools = [
    button("Export", exportProfile),
    ...importer(say, undoable),
    button("Restore defaults", restore),
    button("Close", () => node.close(), "primary"),
  ];
  const head = el("div", "heading", el("h2", "", "Keys"), ...tools);
  node.append(head, el("div", "keys", ...tabs), el("div", "keys-page", list.node, devices.node), status);
  node.addEventListener("close", stopWaiting);
  node.addEventListener("contextmenu", (event) => event.preventDefault());
  addEventListener("controlschange", show);
  const open = () => {
    node.showModal();
    say("");
    show();
  };
  return { node, open };
}

function exportProfile() {
  const text = `${JSON.stringify(writeProfile(currentProfile()), null, 2)}\n`;
  saveFile("myomer-controls.json", new Blob([text], { type: "application/json" }));
}

/** A file with any fault changes nothing. @param {(text: string) => void} say @param {(change: () => string) => void} undoable */
function importer(say, undoable) {
  const picker = Object.assign(el("input"), { type: "file", accept: ".json,application/json", hidden: true });
  /** @param {File} file */
  const load = async (file) => {
    if (file.size > LARGEST_PROFILE) throw new Error("a profile has 1 MiB at most");
    const { profile, faults } = readProfile(JSON.parse(await file.text()));
    const stranger = [...profile.bindings.keys()].find((id) => !ACTIONS.has(id));
    if (stranger !== undefined) faults.push(`there is no action "${stranger}"`);
    if (faults.length > 0) throw new Error(faults[0]);
    undoable(() => {
      replaceProfile(profile);
      return `Imported ${file.name}.`;
    });
  };
  picker.addEventListener("change", async () => {
    const [file] = picker.files ?? [];
    if (file) await load(file).catch((error) => say(`${file.name} was not imported: ${error.message.slice(0, 200)}.`));
    picker.value = "";
  });
  return [button("Import", () => picker.click()), picker];
}
