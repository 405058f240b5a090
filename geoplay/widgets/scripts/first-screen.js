// Shows the screen that came with the page while the widgets' scripts still load. A player can fill it in.
// What they press waits behind the loading screen, and goes to the kernel when the widget's own stage takes over.

import { recalledPlayer, Stage } from "./stage.js";

// The stage that takes over says these for itself.
const GREETINGS = ["hello", "bye"];

function show({ id, css, ...traits }) {
  const root = Object.assign(document.createElement("div"), { id: "gp-first" });
  root.dataset.for = id;
  root.innerHTML = `<style></style><div class="gp-root gp-app"><div class="gp-grid"><div class="gp-stage"></div></div></div>`;
  root.querySelector("style").textContent = css;
  document.body.append(root);

  const waiting = [];
  let send = (...message) => waiting.push(message);
  const model = {
    get: (name) => traits[name],
    on() {},
    off() {},
    // The viewer is left out, so that the next stage puts in its own.
    send: ({ viewer, ...action }, _, buffers) => GREETINGS.includes(action.act) || send(action, buffers),
  };
  const ending = new AbortController();
  const stage = new Stage(model, root.querySelector(".gp-stage"), root.lastChild, ending.signal);
  root.addEventListener("click", ({ target }) => (root.inert = Boolean(target.closest("button[data-act]"))));

  let pressing = false;
  const on = (type, handler) => addEventListener(type, handler, { capture: true, signal: ending.signal });
  on("pointerdown", () => (pressing = true));
  on("keydown", ({ key }) => (pressing = key === " "));
  for (const type of ["pointerup", "pointercancel", "keyup", "blur"]) on(type, (event) => {
    if (type !== "blur" || event.target === window) setTimeout(() => (pressing = false));
  });

  // Moves the screen into `el` just as the player has left it. Not during a press, which would be lost.
  root.handOver = (el, startStage) => {
    if (pressing) return false;
    const focused = document.activeElement;
    const scrolled = [...stage.el.querySelectorAll("*")].filter((part) => part.scrollTop).map((part) => [part, part.scrollTop]);
    ending.abort();
    el.replaceChildren(...stage.el.childNodes);
    root.remove();
    for (const [part, top] of scrolled) part.scrollTop = top;
    focused.focus({ preventScroll: true });
    const next = startStage(stage.lead);
    send = (...message) => next.send(...message);
    for (const message of waiting) send(...message);
    return true;
  };
}

// An address, a language, or a player whom the tab remembers, may call for another screen than this one.
const isUsual = !location.search && !location.hash && !recalledPlayer() && !("translated" in document.documentElement.dataset);
if (isUsual) show(JSON.parse(document.getElementById("gp-first-screen").textContent));
