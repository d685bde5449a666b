// Keeps one whole version of the site for use offline. The build writes VERSION and FILES, each file's digest by its
// path, above this line, so that any change to the site makes this a new script.

const PREFIX = `myomer ${location.pathname} `;

/** A version is used only if every file of it has come, and is the one that was built. */
async function install() {
  const cache = await caches.open(PREFIX + VERSION);
  const keep = async ([path, integrity]) => {
    const response = await fetch(path, { cache: "no-cache", integrity });
    // A copy, since a page may not be served from an answer that was redirected.
    await cache.put(path, new Response(await response.blob()));
  };
  await Promise.all(Object.entries(FILES).map(keep));
}

async function activate() {
  const old = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== PREFIX + VERSION);
  await Promise.all(old.map((name) => caches.delete(name)));
  await clients.claim();
}

/** Some hosts show `hangar.html` as `hangar`. */
async function answer(request) {
  const [cache, { pathname }] = [await caches.open(PREFIX + VERSION), new URL(request.url)];
  const found = await Promise.all(["", "index.html", ".html"].map((ending) => cache.match(pathname + ending)));
  return found.find(Boolean) ?? fetch(request);
}

addEventListener("install", (event) => event.waitUntil(install()));
addEventListener("activate", (event) => event.waitUntil(activate()));
addEventListener("fetch", (event) => event.respondWith(answer(event.request)));
// A new version waits until the last window of the old has closed, or until the user asks for it.
addEventListener("message", () => skipWaiting());
