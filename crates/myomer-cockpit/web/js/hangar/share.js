// A design as a link that holds it. The file rides in the address's fragment, which a browser sends to no server.

import { pageAddress } from "../addresses.js";
import { button, el, setText } from "../dom.js";
import { about } from "./api.js";
import { dialog } from "./ui.js";

/** The version of the link's form, then the design file, packed as zlib and written in base64url. */
const SHARED = /[#&]shared=(\d*)\.?([\w-]*)/;
const VERSION = "1";

/** @param {string} text A design file. */
export async function showLink(text) {
  const stream = new Blob([text]).stream().pipeThrough(new CompressionStream("deflate"));
  const packed = new Uint8Array(await new Response(stream).arrayBuffer());
  const letters = btoa(Array.from(packed, (byte) => String.fromCharCode(byte)).join(""));
  const address = new URL(pageAddress("hangar"), location.href);
  // This also drops the seat's token.
  address.hash = `shared=${VERSION}.${letters.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "")}`;
  const field = Object.assign(el("input"), { value: address.href, readOnly: true, ariaLabel: "Link" });
  const copy = button("Copy", async () => {
    field.select();
    // A page that came over plain HTTP from another machine has no clipboard.
    const isCopied = await navigator.clipboard?.writeText(field.value).then(
      () => true,
      () => false,
    );
    setText(copy, isCopied ? "Copied" : "Press Ctrl+C");
  });
  const how =
    "The link holds the whole design. Whoever cannot reach this address can paste it into a hangar of their own.";
  dialog("Share this design", "question", el("div", "seek", field, copy), el("p", "hint", how));
  field.select();
}

/** @param {string} text */
export const holdsDesign = (text) => SHARED.test(text);

/** Takes a shared design out of the page's own address, so that a reload does not bring it again. */
export function takeFromAddress() {
  const { hash, pathname, search } = location;
  if (!holdsDesign(hash)) return null;
  history.replaceState(null, "", pathname + search + hash.replace(SHARED, "").replace(/^&/, "#"));
  return hash;
}

/** The file that a link holds. It is unpacked no further than a design file may go. @param {string} link */
export async function sharedFile(link) {
  const [, version, letters = ""] = SHARED.exec(link) ?? [];
  if (Number(version) > Number(VERSION)) throw new Error("the link was made by a newer Myomer; upgrade to open it");
  const most = (await about()).most_file_bytes;
  let size = 0;
  const limit = new TransformStream({
    transform(chunk, next) {
      size += chunk.length;
      if (size > most) throw new RangeError();
      next.enqueue(chunk);
    },
  });
  try {
    const packed = Uint8Array.from(atob(letters.replaceAll("-", "+").replaceAll("_", "/")), (it) => it.charCodeAt(0));
    const unpacked = new Blob([packed]).stream().pipeThrough(new DecompressionStream("deflate")).pipeThrough(limit);
    return new File([await new Response(unpacked).arrayBuffer()], "shared link.toml");
  } catch {
    const fault = size > most ? `holds more than the limit of ${most >> 20} MiB` : "is damaged, or was cut short";
    throw new Error(`the link ${fault}`);
  }
}
