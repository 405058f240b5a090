// The page: starts Python once the first screen is painted, and shows the app when there is one.

const FRAME_PATIENCE_MS = 200;
const ASKED_KEY = `geoplay-asked-to-last ${new URL(".", location).pathname}`;
const here = (address) => new URL(address, location).href;

function fail(problem) {
  console.error(problem);
  const failed = document.getElementById("gp-failed");
  const unreachable = /fetch|load|network/i.test(problem?.message ?? "load");
  failed.querySelector("small").textContent = location.protocol === "file:"
    ? gpNotice("This folder must be opened from a web server, and not as a file.")
    : unreachable ? gpNotice("Check the internet connection. After one whole visit it is not needed.") : "";
  if (document.querySelector("#rendered_cells .gp-app")) failed.querySelector("h1").textContent = gpNotice("Oh dear, the game has stopped.");
  failed.hidden = false;
  document.getElementById("gp-loading")?.remove();
  document.getElementById("gp-first")?.toggleAttribute("inert", true);
}

// The first screen was drawn on the day of the build.
function showToday() {
  const today = new Date();
  for (const date of document.querySelectorAll("#gp-first .gp-date")) {
    date.firstChild.textContent = today.toLocaleString("en-US", { month: "short" });
    date.lastChild.textContent = today.getDate();
  }
}

// Firefox puts the question to the player, so it waits until there is something to keep.
async function askToLast(worker) {
  const lasts = await navigator.storage?.persist?.().catch(() => false);
  worker.postMessage({ lasts: Boolean(lasts) });
  remembering((kept) => kept.setItem(ASKED_KEY, "yes"));
}

function remembering(use) {
  try {
    return use(localStorage);
  } catch {
    return null;
  }
}

async function keepForOffline() {
  await navigator.serviceWorker?.register("offline.js", { updateViaCache: "none" });
  const active = (await navigator.serviceWorker?.ready)?.active;
  if (active) document.documentElement.dataset.offline = "ready";
}

function start() {
  const worker = new Worker(here(SITE.worker), { type: "module" });
  // A page that is put by for Back is frozen. In the middle of a turn it would hold every other tab up.
  addEventListener("pagehide", () => worker.terminate(), { capture: true });
  addEventListener("pageshow", (event) => event.persisted && location.reload());
  const modules = Object.fromEntries(Object.entries(SITE.modules).map(([name, address]) => [name, here(address)]));
  const manager = import(here(SITE.widgets)).then(({ Manager }) => new Manager(worker, modules));
  manager.catch(fail);
  let hasAsked = Boolean(remembering((kept) => kept.getItem(ASKED_KEY)));
  if (hasAsked) askToLast(worker);
  worker.onerror = (event) => fail(event.message ? event : null);
  worker.onmessage = async ({ data }) => {
    if (data.failed) return fail(new Error(data.failed));
    if (data.outdated) return location.reload();
    if (data.fetchedAll) return keepForOffline().catch(console.warn);
    if (data.stored && !hasAsked) hasAsked = Boolean(askToLast(worker));
    const widgets = await manager;
    widgets.receive(JSON.parse(data.messages));
    if (!data.shown) return;
    document.getElementById("gp-first")?.setAttribute("data-for", data.shown.stage);
    await widgets.show(data.shown.app, document.getElementById("rendered_cells")).catch(fail);
  };
  const arrival = new MutationObserver(() => {
    if (!document.querySelector("#rendered_cells .gp-stage > *")) return;
    arrival.disconnect();
    document.getElementById("gp-loading")?.remove();
    worker.postMessage({ idle: true, isReturn: Boolean(navigator.serviceWorker?.controller) });
    manager.then((widgets) => widgets.load("jupyter-leaflet")).catch(console.warn);
  });
  arrival.observe(document.getElementById("rendered_cells"), { childList: true, subtree: true });
}

showToday();
// A plain link to this page would drop a homework's fragment.
for (const link of document.querySelectorAll("[data-reload]")) {
  link.onclick = () => (location.reload(), false);
}
// A tab that is out of sight paints nothing.
new Promise((painted) => {
  requestAnimationFrame(() => setTimeout(painted));
  setTimeout(painted, FRAME_PATIENCE_MS);
}).then(start).catch(fail);
