// Takes the loading screen away when the game appears, and says so kindly when it cannot.
(() => {
  const PATIENCE_MS = 90_000;
  const SLOW_KERNEL_MS = 500;
  const OUTPUT = "#rendered_cells .jp-OutputArea-output";
  const WIDGET = `#rendered_cells .gp-app, .gp-article ${OUTPUT} > .lm-Widget`;
  const loading = document.getElementById("gp-loading");
  const failed = document.getElementById("gp-failed");

  function showGame() {
    arrival.disconnect();
    clearTimeout(patience);
    loading.remove();
    failed.hidden = true;
  }

  function showFailure() {
    loading.remove();
    document.getElementById("gp-first")?.toggleAttribute("inert", true);
    failed.hidden = false;
  }

  let patience;
  const arrival = new MutationObserver(() => {
    // Until it has a kernel the page is in the queue, and trying again would send it to the back.
    if (document.getElementById("jupyter-config-data")) patience ??= setTimeout(showFailure, PATIENCE_MS);
    const shown = document.getElementById("gp-outcome")?.dataset.outcome === "text" ? OUTPUT : WIDGET;
    if (document.querySelector(shown)) showGame();
  });
  arrival.observe(document.body, { childList: true, subtree: true, attributeFilter: ["class"] });

  document.addEventListener("DOMContentLoaded", () => {
    const outcome = document.getElementById("gp-outcome")?.dataset.outcome;
    if (outcome !== "text" && outcome !== "widgets") {
      arrival.disconnect();
      showFailure();
    }
  });

  // Voilà's many scripts would hold the first screen back, so they follow it, unless the kernel keeps us waiting.
  const preload = () => document.head.append(document.getElementById("gp-preloads").content);
  setTimeout(preload, SLOW_KERNEL_MS);
  document.addEventListener("DOMContentLoaded", () => requestAnimationFrame(() => setTimeout(preload)));

  // Voilà frees the kernel on beforeunload, which phones do not send, and leaves a dead page behind for Back.
  let freed = false;
  addEventListener("beforeunload", () => (freed = Boolean(window.jupyterapp)));
  addEventListener("pagehide", () => {
    const config = document.getElementById("jupyter-config-data");
    if (freed || !config) return;
    const { baseUrl, kernelId } = JSON.parse(config.textContent);
    const form = new FormData();
    form.append("_xsrf", document.cookie.match(/\b_xsrf=([^;]*)/)?.[1] ?? "");
    navigator.sendBeacon(`${baseUrl}voila/api/shutdown/${kernelId}`, form);
  });
  addEventListener("pageshow", (event) => event.persisted && location.reload());

  // So that the server words its notices as the game was worded. It knows the browser's own language already.
  document.addEventListener("gp-language", ({ detail }) => {
    const days = navigator.language.split("-")[0] === detail ? 0 : 400;
    document.cookie = `geoplay-language=${detail}; path=/; max-age=${days * 86_400}; samesite=lax`;
  });

  // Voilà calls these by name.
  window.voila_heartbeat = window.voila_finish = () => {};
})();
