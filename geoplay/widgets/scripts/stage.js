// Draws the kernel's HTML, and sends back each action with the step that was on show when it began.

import "./answer.js";
import "./clock.js";
import "./confetti.js";
import "./copy.js";
import "./sounds.js";
import "./speech.js";
import "./stopwatch.js";
import { download, fieldsOf, upload } from "./files.js";
import { TOO_OLD } from "./floor.js";
import { Guard, SETTLE_MS } from "./guard.js";
import { recoverFromLateStart } from "./internals.js";
import { addFonts, speakIn } from "./language.js";
import { morph } from "./morph.js";
import { watchSearches } from "./search.js";

// What the page tells the kernel of its own accord, with no press behind it.
const UNPRESSED = ["shown", "suggest", "touch"];
const TEACHER_KEY = "geoplay-teacher";
const PLAYER_KEY = "geoplay-player";
const LONGEST_FRAGMENT = 30_000;

function today() {
  const now = new Date();
  return new Date(now - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

// The query's fields, and under "#" the fragment, which holds a homework link.
function pageAddress() {
  const fragment = location.hash.slice(1, LONGEST_FRAGMENT);
  return { ...Object.fromEntries(new URLSearchParams(location.search)), ...(fragment && { "#": fragment }) };
}

export const recalledPlayer = () => sessionStorage.getItem(PLAYER_KEY) ?? "";

export class Stage {
  // `lead` is the control that has been offered the focus already, on a screen that is taken over.
  constructor(model, el, app, signal, lead) {
    Object.assign(this, { model, el, app, lead, viewer: Math.random().toString(36).slice(2) });
    this.ownsPage = document.body.classList.contains("gp-page") && app.classList.contains("gp-app");
    this.isControl = app.classList.contains("gp-control");
    // The controls of one game share the focus and the keys.
    this.fellows = `.${[...app.classList].find((name) => name.startsWith("gp-game-")) ?? "gp-none"}`;
    // On a page of its own, the address says what is on show, so that a reload comes back to it.
    this.address = this.ownsPage ? pageAddress() : {};
    // Otherwise JupyterLab takes a player's keys for its own shortcuts.
    app.dataset.lmSuppressShortcuts = "true";
    const on = (target, type, handler) => target.addEventListener(type, handler.bind(this), { signal });
    // The Enter that ends an input method's composition is no press. Safari sends it afterwards, with code 229.
    const composes = (event) => event.isComposing || (event.keyCode === 229 && event.key === "Enter");
    app.addEventListener("keydown", (event) => composes(event) && event.stopImmediatePropagation(), { capture: true, signal });
    this.guard = new Guard(this.ownsPage ? document : app, signal);
    on(app, "gp-act", ({ detail }) => (UNPRESSED.includes(detail.act) ? this.send(detail) : this.sendPress(detail)));
    on(app, "pointerdown", () => (this.pressedAt = this.step));
    on(app, "mousedown", (event) => event.target.closest("[data-keep-focus]") && event.preventDefault());
    on(app, "submit", (event) => event.preventDefault());
    on(app, "change", ({ target }) => target.dataset.upload && upload(target, this.send.bind(this)));
    on(app, "change", ({ target }) => target.dataset.act && this.send({ act: target.dataset.act, form: fieldsOf(target.form) }));
    watchSearches(on, app, (action) => this.send(action));
    on(app, "click", this.click);
    on(this.ownsPage ? document : app, "keydown", this.key);
    on(window, "pagehide", this.leave);
    on(document, "visibilitychange", () => (document.hidden ? this.leave() : this.greet()));
    if (this.ownsPage) for (const type of ["resize", "scroll"]) on(visualViewport, type, this.fitAboveKeyboard);
    if (this.ownsPage) on(window, "popstate", this.goBack);
    if (this.ownsPage) on(window, "hashchange", () => this.revisited === location.href || this.goBack());
    // When a pupil signs in or out, the device's other tabs ask who is playing. A hidden one asks when it is next seen.
    this.tabs = this.ownsPage ? new BroadcastChannel("geoplay-signing") : null;
    if (this.tabs) on(this.tabs, "message", () => document.hidden || this.greet());
    const receive = (message) => this.receive(message);
    const takeFonts = () => addFonts(model.get("fonts"));
    model.on("msg:custom", receive);
    model.on("change:fonts", takeFonts);
    signal.addEventListener("abort", () => {
      model.off("msg:custom", receive);
      model.off("change:fonts", takeFonts);
      this.tabs?.close();
      this.leave();
    });
    takeFonts();
    this.speak(model.get("language"));
    if (!Object.keys(this.address).length) this.draw(model.get("lines"));
    this.greet();
  }

  // Safari lays its keyboard over the page, where other browsers make the page shorter.
  fitAboveKeyboard() {
    const { height, offsetTop, scale } = visualViewport;
    const covered = scale === 1 && innerHeight - height > 1;
    this.app.style.setProperty("--visible-height", covered ? `${height}px` : "");
    this.app.style.setProperty("--visible-top", covered ? `${offsetTop}px` : "");
  }

  greet() {
    const device = { east: `${-new Date().getTimezoneOffset()}`, languages: navigator.languages.join() };
    this.send({ act: "hello", form: { ...this.address, ...this.session(), ...device } });
  }

  // What scripts have written is in the last language, so all is drawn afresh.
  speak(language = {}) {
    if (this.language && this.language.tag !== language.tag) this.el.replaceChildren();
    speakIn(this.app, (this.language = language), this.ownsPage, Boolean(this.version));
  }

  // What a page of its own knows beside its query. The teacher's code and the player last as long as the tab.
  session() {
    if (!this.ownsPage) return {};
    const teacher = sessionStorage.getItem(TEACHER_KEY) ?? "";
    return { page: location.origin + location.pathname, teacher, player: recalledPlayer() };
  }

  leave() {
    this.send({ act: "bye" });
  }

  sendPress(action) {
    this.guard.acted();
    this.send(action);
  }

  send(action, buffers) {
    try {
      this.model.send({ step: this.step, today: today(), viewer: this.viewer, ...action }, undefined, buffers);
    } catch {
      // The widget was closed, or its kernel is gone: there is nobody to tell.
    }
  }

  receive({ reply, detail, patch, version, whole, step, address, language }) {
    if (reply === "download") return detail.viewer === this.viewer && download(detail);
    if (reply === "remember") return sessionStorage.setItem(TEACHER_KEY, detail);
    if (reply === "player") return this.ownsPage && sessionStorage.setItem(PLAYER_KEY, detail);
    if (reply === "signed") return this.tabs?.postMessage("");
    if (reply === "heard") return this.guard.drawn();
    if (reply) return this.el.querySelector("gp-answer")?.[reply](detail);
    if (!whole && version !== this.version + 1) return this.version && this.greet();
    Object.assign(this, { version, step });
    if (language) this.speak(language);
    if (this.ownsPage && address) this.note(`?${address}`);
    this.draw(patch.flatMap((piece) => (Array.isArray(piece) ? this.lines.slice(...piece) : piece)));
  }

  // Each screen is a step of the browser's history, so that Back goes to the one before.
  note(query) {
    if (location.search !== query || location.hash) history[this.arrived ? "pushState" : "replaceState"](null, "", query);
    this.arrived = true;
  }

  goBack() {
    this.arrived = false;
    this.revisited = location.href;
    this.send({ act: "revisit", form: pageAddress() });
  }

  draw(lines) {
    const before = document.activeElement;
    const attended = this.ownsPage || this.holds(before);
    const wanted = document.createElement("template");
    wanted.innerHTML = (this.lines = lines).join("\n");
    if (this.isControl) wanted.content.querySelector("[aria-modal]")?.removeAttribute("aria-modal");
    morph(this.el, wanted.content);
    this.guard.drawn();
    if (!this.isControl) this.shutOutAllBut(this.el.querySelector(".gp-veil"));
    const lead = [...this.el.querySelectorAll("[data-focus]")].at(-1);
    const focused = document.activeElement;
    const lost = !this.holds(focused) || focused.disabled || focused.matches(".gp-control");
    if (lead !== this.lead) this.leadSince = performance.now();
    // A card that a control brings up may lie out of sight.
    const options = { preventScroll: !this.isControl || lead === this.lead };
    const moves = lost || (lead !== this.lead && (lead || !this.isControl));
    if (attended && moves) (lead ?? this.nearest("[data-focus]").at(-1) ?? this.holdFocus()).focus(options);
    if (!this.holds(document.activeElement) && attended) this.holdFocus().focus({ preventScroll: true });
    this.lead = lead;
    this.app.dispatchEvent(new Event("gp-redrawn"));
  }

  holds(element) {
    return this.app.contains(element) || Boolean(element?.closest(this.fellows));
  }

  // What matches in this game's controls. A notebook may show them twice, and then the nearest are meant.
  nearest(selector) {
    for (let box = this.app; box && this.isControl; box = box.parentElement) {
      const found = box.querySelectorAll(`${this.fellows} ${selector}`);
      if (found.length) return [...found];
    }
    return [];
  }

  shutOutAllBut(veil) {
    const parts = [...this.el.children, ...this.app.querySelectorAll(".gp-map")];
    for (const part of parts) part.inert = Boolean(veil) && part !== veil && !part.matches("[role=alert], .gp-unsaved, .gp-hand-in");
  }

  // The game itself keeps the focus when nothing in it asks for it.
  holdFocus() {
    this.app.tabIndex = -1;
    return this.app;
  }

  click(event) {
    const button = event.target.closest("button[data-act]");
    if (!button) return;
    event.preventDefault();
    this.sendPress({
      act: button.dataset.act,
      value: button.dataset.value ?? "",
      step: event.detail ? this.pressedAt ?? this.step : this.step,
      form: fieldsOf(button.form),
    });
    if (button.hasAttribute("data-keep-focus")) (this.lead ?? this.nearest("gp-answer")[0])?.focus({ preventScroll: true });
  }

  key(event) {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    // A key meant for a question whose time has just run out must not dismiss, or answer, the next.
    const settling = this.lead?.hasAttribute("data-settle") && performance.now() - this.leadSince < SETTLE_MS;
    const presses = event.target.matches("button") && [" ", "Enter"].includes(event.key);
    if (presses && (settling || event.repeat)) return event.preventDefault();
    const dialog = this.el.querySelector("[aria-modal]");
    if (dialog && event.key === "Tab") return this.keepTabIn(dialog, event);
    if (event.key === "Enter" && event.target.matches("input[data-next]")) return this.moveOn(event);
    if (event.target.matches("input:not([type]), textarea") && event.key !== "Escape") return;
    if (this.lead?.hasAttribute("data-arrows-to-map") && event.key?.startsWith("Arrow")) {
      event.preventDefault();
      return (this.app.querySelector(".gp-tappable") ?? this.nearest(".gp-tappable")[0])?.focus({ preventScroll: true });
    }
    const grid = event.target.closest("[data-grid]");
    if (grid && event.key.startsWith("Arrow")) return this.moveIn(grid, event);
    const key = `[aria-keyshortcuts="${CSS.escape(event.key ?? "")}" i]`;
    const shortcut = (dialog ?? this.el).querySelector(key) ?? this.nearest(key)[0];
    if (shortcut) {
      event.preventDefault();
      if (!event.repeat) shortcut.click();
    } else if (/^\p{L}$/u.test(event.key) && this.lead?.matches("gp-answer")) this.lead.focus();
  }

  moveOn(event) {
    const stops = [...event.target.form.querySelectorAll("[data-next]")];
    const next = stops[stops.indexOf(event.target) + 1];
    next.focus();
    next.select?.();
    event.preventDefault();
  }

  moveIn(grid, event) {
    const across = Number(grid.dataset.grid);
    const cells = [...grid.children].map((cell) => cell.querySelector("button"));
    const at = [...grid.children].findIndex((cell) => cell.contains(event.target));
    const right = getComputedStyle(grid).direction === "rtl" ? -1 : 1;
    const by = { ArrowLeft: -right, ArrowRight: right, ArrowUp: -across, ArrowDown: across }[event.key];
    cells.at((at + by) % cells.length).focus();
    event.preventDefault();
  }

  keepTabIn(dialog, event) {
    const stops = [dialog, ...this.el.querySelectorAll(".gp-hand-in")].flatMap(
      (part) => [...part.querySelectorAll("button:enabled:not([tabindex='-1']), input, a[href], summary, [tabindex='0']")]);
    const at = stops.indexOf(document.activeElement);
    stops.at((at + (event.shiftKey ? -1 : 1)) % stops.length)?.focus();
    event.preventDefault();
  }
}

export default {
  async render({ model, el, signal }) {
    if (TOO_OLD) return el.replaceChildren(TOO_OLD);
    await recoverFromLateStart(model);
    // A view is rendered before it is put in its box, so the box is waited for without holding that up.
    const start = () => {
      const app = el.closest(".gp-root");
      const first = document.querySelector(`#gp-first[data-for="${model.get("own_id")}"]`);
      const startStage = (lead) => new Stage(model, el, app, signal, lead);
      const started = app && (first ? first.handOver(el, startStage) : startStage());
      if (!started && !signal.aborted) setTimeout(start, 10);
    };
    start();
  },
};
