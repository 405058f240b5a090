// When the page loses its kernel, says so and reloads as soon as the server answers. The address names the game.
(() => {
  const WELL_MS = 4000;
  const LOST_MS = 1000;
  const ANSWER_MS = 15_000;
  const LEAVING_MS = 10_000;
  // A page that keeps losing its kernel stops reloading. A touch, a key or a quiet minute forgives it.
  const MOST_RELOADS = 3;
  const FORGIVEN_MS = 60_000;

  const { baseUrl } = document.currentScript.dataset;
  const notice = document.getElementById("gp-reconnecting");
  // Only on Binder, where a tab that nobody is at must not keep a server by reloading.
  const idle = document.getElementById("gp-idle");
  let kernel, timer;
  let lost = false;
  let asking = false;
  let leavingUntil = 0;

  // The window's name outlives a reload, even where storage is forbidden.
  const reloads = () => Number(window.name.match(/^gp-reloads-(\d+)$/)?.[1] ?? 0);
  const count = (number) => (window.name = `gp-reloads-${number}`);
  const forgive = () => kernel && !lost && count(0);

  function show(shown) {
    notice.hidden = !shown;
    document.getElementById("rendered_cells")?.toggleAttribute("inert", shown);
    if (shown) document.getElementById("gp-first")?.toggleAttribute("inert", true);
  }

  function lose() {
    lost = true;
    check();
  }

  function watchKernel() {
    kernel = window.jupyterapp?.widgetManager?.kernel;
    if (!kernel) return;
    // A kernel that Jupyter restarts keeps its id, and has forgotten the game.
    kernel.statusChanged.connect((_, status) => /restarting|dead/.test(status) && lose());
    kernel.connectionStatusChanged.connect((_, status) => status !== "connected" && lose());
    if (!idle) setTimeout(forgive, FORGIVEN_MS);
  }

  async function ask() {
    const config = document.getElementById("jupyter-config-data");
    try {
      const id = lost || !config ? "none" : JSON.parse(config.textContent).kernelId;
      const { ok, status } = await fetch(`${baseUrl}api/kernels/${id}?no_track_activity=1`, {
        cache: "no-store",
        signal: AbortSignal.timeout(ANSWER_MS),
      });
      // A hub answers 424 for a server that has stopped, and starts it again on a reload.
      if (!ok && ![403, 404, 424].includes(status)) return "silent";
      // Until the page has been given a kernel, it is enough that the server answers.
      return lost || (config && !ok) ? "gone" : "well";
    } catch {
      return "silent";
    }
  }

  function reload() {
    if (reloads() >= MOST_RELOADS) {
      count(0);
      notice.hidden = true;
      document.getElementById("gp-failed").hidden = false;
    } else {
      count(reloads() + 1);
      location.reload();
    }
  }

  async function check() {
    const outcome = document.getElementById("gp-outcome")?.dataset.outcome;
    if (asking || (outcome && outcome !== "widgets")) return;
    clearTimeout(timer);
    if (!kernel) watchKernel();
    // A page without its last element was cut off on the way.
    lost ||= !outcome && document.readyState !== "loading";
    // A page that is leaving has ended its own kernel, and one out of sight can wait for a new one.
    const attended = () => !document.hidden && (!idle || idle.hidden) && performance.now() > leavingUntil;
    if (attended()) {
      if (lost) show(true);
      asking = true;
      const state = await ask();
      if (attended()) {
        // Whatever was being fetched when the server fell silent will never arrive.
        lost ||= state === "silent" && !document.querySelector("#rendered_cells :is(.gp-app, .jupyter-widgets)");
        show(lost || state !== "well");
        if (state === "gone") return reload();
      }
      asking = false;
    }
    timer = setTimeout(check, lost || !notice.hidden ? LOST_MS : WELL_MS);
  }

  new MutationObserver((_, observer) => {
    if (!kernel) watchKernel();
    if (kernel) observer.disconnect();
  }).observe(document.body, { childList: true, subtree: true });
  document.addEventListener("readystatechange", check);
  document.addEventListener("visibilitychange", check);
  addEventListener("beforeunload", () => (leavingUntil = performance.now() + LEAVING_MS));
  // Voilà does not catch the failure of its own attempt to reconnect, which our reload cuts short.
  addEventListener("unhandledrejection", (event) => {
    if (lost && event.reason?.message === "Kernel connection disconnected") event.preventDefault();
  });
  addEventListener("pointerdown", forgive, true);
  addEventListener("keydown", forgive, true);
  timer = setTimeout(check, WELL_MS);
})();
