// Binder stops a server after ten idle minutes. This says so in time, and while it does the page asks for nothing.
(() => {
  const WARN_MS = 8 * 60_000;
  const notice = document.getElementById("gp-idle");
  let timer;

  function warn() {
    notice.hidden = false;
    document.getElementById("rendered_cells")?.toggleAttribute("inert", true);
    notice.querySelector("a").focus();
  }

  function wait() {
    clearTimeout(timer);
    timer = setTimeout(warn, WARN_MS);
  }

  for (const type of ["pointerdown", "keydown"]) addEventListener(type, wait, true);
  wait();
})();
