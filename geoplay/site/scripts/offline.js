// The service worker. It keeps a whole release, so that the site opens with no network.
//
// A page names only files of its own release, by their hashes. So whichever page is served, none is mixed in.

const HOME = registration.scope;
const PREFIX = `geoplay ${HOME} `;
const MINE = PREFIX + SITE.release;
const PATIENCE_MS = 2500;

const ourCaches = async () => (await caches.keys()).filter((name) => name.startsWith(PREFIX));

async function kept(address) {
  for (const cacheName of [MINE, ...(await ourCaches())]) {
    const response = await caches.match(address, { cacheName, ignoreVary: true });
    if (response) return response;
  }
}

// The page from the host, unless a hotel's Wi-Fi or an error has answered for it.
async function hostsPage() {
  const response = await fetch(HOME, { cache: "no-cache" });
  const text = await response.text();
  const release = response.ok && text.match(/data-geoplay-release="(\w+)"/)?.[1];
  if (!release) throw new Error("That is not geoplay's page");
  return [release, new Response(text, { headers: { "content-type": "text/html; charset=utf-8" } })];
}

// The page goes in last. If anything is missing or wrong, the release before this one stays.
async function keepAll() {
  const cache = await caches.open(MINE);
  await Promise.all(Object.entries(SITE.files).map(async ([name, integrity]) => {
    const get = (how) => fetch(HOME + name, { integrity, cache: how });
    await cache.put(HOME + name, (await kept(HOME + name)) ?? (await get("force-cache").catch(() => get("reload"))));
  }));
  const [release, page] = await hostsPage();
  if (release !== SITE.release) throw new Error("The host is between two releases");
  await cache.put(HOME, page);
  await skipWaiting();
}

// A tab of the release before may still be open.
async function tidy() {
  const older = (await ourCaches()).filter((name) => name !== MINE);
  await Promise.all(older.slice(0, -1).map((name) => caches.delete(name)));
  await clients.claim();
}

async function page(request) {
  const slow = new Promise((_, giveUp) => setTimeout(giveUp, PATIENCE_MS));
  try {
    return (await Promise.race([hostsPage(), slow]))[1];
  } catch {
    return (await kept(HOME)) ?? fetch(request);
  }
}

addEventListener("install", (event) => event.waitUntil(keepAll()));
addEventListener("activate", (event) => event.waitUntil(tidy()));
addEventListener("fetch", (event) => {
  const { request } = event;
  const address = request.url.replace(/[?#].*/, "");
  if (request.mode === "navigate" && [HOME, `${HOME}index.html`].includes(address)) event.respondWith(page(request));
  else if (address.startsWith(`${HOME}assets/`)) event.respondWith(kept(address).then((response) => response ?? fetch(request)));
});
