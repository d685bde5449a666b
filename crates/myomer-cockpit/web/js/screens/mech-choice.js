// The lobby's card of the mech that a seat will fly, and the others that it may choose.

import { anchor, card, choice, el, setText } from "../dom.js";
import { turntable } from "../view/turntable.js";

/** The designs that a seat may fly. @param {Room} room @param {Seat} seat */
const offersTo = (room, seat) => [...room.designs, ...(seat.own_design ? [seat.own_design] : [])];

/** @param {Link} link @param {(design: Reading) => void} choose */
export function mechChoice(link, choose) {
  const [designs, name, sheet] = [el("div"), el("bdi", "design-name"), el("p", "explain")];
  const [faults, lost, bay] = [el("p", "explain illegal"), el("p", "explain lost"), turntable("bay")];
  const hangar = anchor("Hangar: refit or bring a mech", "hangar", "button");
  const node = card("mech", "mech", bay.node, name, sheet, faults, lost, designs, hangar);

  /** @type {{keys: string, paint: (chosen: Reading | undefined) => void} | undefined} */
  let offered;
  link.on("state", () => {
    const [room, seat] = [link.room, link.place];
    if (!room || !seat) return;
    const [isFree, next, offers] = [room.settings !== null, seat.next, offersTo(room, seat)];
    /** @type {[string, string][]} */
    const options = offers.map(({ key, name, faults }) => [
      key,
      `${key === seat.own_design?.key ? "Your " : ""}${name}${faults.length > 0 ? " (illegal)" : ""}`,
    ]);
    const keys = isFree ? options.join() : "";
    if (offered?.keys !== keys) {
      const row = choice("", isFree ? options : [], choose);
      designs.replaceChildren(row.node);
      offered = { keys, paint: row.paint };
    }
    offered.paint(next.design ?? undefined);
    const offer = offers.find((design) => (isFree ? design.key === next.design : design.name === next.design_name));
    if (offer) bay.show(offer.look);
    bay.node.hidden = !offer;
    setText(name, next.design_name);
    setText(sheet, offer ? describe(offer) : "");
    setText(faults, offer?.faults.length ? `Illegal: ${offer.faults.join("; ")}` : "");
    setText(lost, offer?.lost ?? "");
  });
  return node;
}

/** @param {Offer} offer */
function describe({ mass, top_speed, twists, weapons }) {
  const arms = [...new Set(weapons)].map((kind) => {
    const name = { ppc: "PPC", gauss: "gauss rifle", "missile-launcher": "launcher" }[kind] ?? kind;
    const count = weapons.filter((other) => other === kind).length;
    return count > 1 ? `${count}\u00a0${name}s` : name;
  });
  return `${mass} t · ${Math.round(top_speed * 3.6)} km/h · ${twists ? "torso twists" : "fixed torso: aims with its legs"}\n${arms.join(" · ")}`;
}
