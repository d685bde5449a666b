// Joins the server's pages, the site's own files and the WebAssembly: `node assemble.js GLUE STAGE SITE`.
// The stage also has the type declarations, for the type check.

import { createHash } from "node:crypto";
import { cpSync, readdirSync, readFileSync, renameSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join, sep } from "node:path";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";

const MOST_COMPRESSED_BYTES = 3_000_000;
/** Every screen is the same page, which reads its own address. */
const SCREENS = ["view", "coolant", "power", "engineering", "radar", "armour", "warnings", "lobby", "debrief"];
const POLICY = "default-src 'self'; base-uri 'none'; form-action 'none'";

const [glue, stage, site] = process.argv.slice(2);
const source = (path) => fileURLToPath(new URL(path, import.meta.url));
const recursive = true;

for (const folder of [stage, site]) rmSync(folder, { recursive, force: true });
cpSync(source("../myomer-cockpit/web"), stage, { recursive });
renameSync(join(stage, "js/transport.js"), join(stage, "js/server-transport.js"));
cpSync(source("web"), stage, { recursive });
cpSync(glue, join(stage, "js/site"), { recursive });
cpSync(stage, site, { recursive, filter: (path) => !/(\.d\.ts|[\\/](server-transport|socket)\.js)$/.test(path) });
for (const licence of ["LICENSE-APACHE", "LICENSE-MIT"])
  cpSync(source(`../../${licence}`), join(site, `${licence}.txt`));

for (const page of readdirSync(site).filter((name) => name.endsWith(".html"))) {
  const html = readFileSync(join(site, page), "utf8")
    .replace("<html ", "<html data-site ")
    .replace("<title>", `<meta http-equiv="Content-Security-Policy" content="${POLICY}">\n    <title>`)
    .replace("<script ", '<link rel="stylesheet" href="style/site.css">\n    <script ');
  for (const name of [page, ...(page === "index.html" ? SCREENS.map((screen) => `${screen}.html`) : [])])
    writeFileSync(join(site, name), html);
}

const paths = readdirSync(site, { recursive }).filter((path) => statSync(join(site, path)).isFile());
const files = new Map(paths.sort().map((path) => [path.replaceAll(sep, "/"), readFileSync(join(site, path))]));
const compressed = [...files.values()].reduce((sum, bytes) => sum + gzipSync(bytes).length, 0);
const worker = files.get("service-worker.js");
files.delete("service-worker.js");
const digest = (bytes) => createHash("sha256").update(bytes).digest("base64");
const list = JSON.stringify(Object.fromEntries([...files].map(([path, bytes]) => [path, `sha256-${digest(bytes)}`])));
const head = `const VERSION = "${digest(list + worker)}";\nconst FILES = ${list};\n`;
writeFileSync(join(site, "service-worker.js"), head + worker);

console.log(`built ${site}: ${paths.length} files, ${(compressed / 1e6).toFixed(2)} MB with gzip`);
if (compressed > MOST_COMPRESSED_BYTES) throw new Error(`the limit is ${MOST_COMPRESSED_BYTES / 1e6} MB`);
