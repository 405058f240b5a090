// A stopwatch. The kernel keeps the real time; this only shows it running on.

import { define } from "./element.js";

define("gp-stopwatch", class extends HTMLElement {
  connectedCallback() {
    this.update();
  }

  disconnectedCallback() {
    clearTimeout(this.timer);
  }

  update() {
    this.since = performance.now();
    this.tick();
  }

  tick() {
    clearTimeout(this.timer);
    const running = this.hasAttribute("running");
    const seconds = Number(this.getAttribute("seconds")) + (running ? (performance.now() - this.since) / 1000 : 0);
    this.textContent = `${Math.floor(seconds / 60)}:${String(Math.floor(seconds % 60)).padStart(2, "0")}`;
    if (running) this.timer = setTimeout(() => this.tick(), 1000 * (1 - (seconds % 1)));
  }
});
