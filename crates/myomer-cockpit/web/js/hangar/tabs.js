// The left end of the top strip, which also keeps the seat's place in the lobby.

import { currentPage } from "../addresses.js";
import { anchor, el, setText } from "../dom.js";
import { Link } from "../link.js";
import { identity } from "./api.js";
import { notify } from "./ui.js";

export function tabs() {
  const home = anchor("Lobby", "cockpit");
  const others = Object.entries({ Hangar: "hangar", Viewer: "viewer" }).map(([label, page]) =>
    Object.assign(anchor(label, page), { ariaCurrent: page === currentPage ? "page" : null }),
  );
  // A seat with no socket would lose its place.
  const link = new Link(identity);
  let wasFlying = false;
  link.on("state", () => {
    const isFlying = link.place?.flying === true;
    if (isFlying && !wasFlying) notify("Your mech is in a mission. Cockpit, at the top, takes you to it.");
    wasFlying = isFlying;
    setText(home, isFlying ? "Cockpit" : "Lobby");
  });
  link.connect({ attributes: [], topics: [], rate: 1 });
  return el("div", "tabs", el("span", "mark", "Myomer"), el("nav", "", home, ...others));
}
