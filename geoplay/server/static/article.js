// Turns the page into an article, before any widget asks whether it has the window to itself.
(() => {
  const SHOWN_MS = 6000;
  document.body.classList.replace("gp-page", "gp-article");
  document.documentElement.classList.add("gp-scrolls");

  // The server says that a callback failed, and nothing of why.
  const oops = document.getElementById("gp-oops");
  let timer;
  function apologise() {
    oops.hidden = false;
    clearTimeout(timer);
    timer = setTimeout(() => (oops.hidden = true), SHOWN_MS);
  }

  new MutationObserver((_, observer) => {
    const kernel = window.jupyterapp?.widgetManager?.kernel;
    if (!kernel) return;
    observer.disconnect();
    kernel.iopubMessage.connect((_, { header }) => header.msg_type === "error" && apologise());
  }).observe(document.body, { childList: true, subtree: true });
})();
