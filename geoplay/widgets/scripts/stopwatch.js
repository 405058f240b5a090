// A stopwatch, or with `down` the time that is left. The kernel keeps the real time; this only shows it running on.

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
    const down = this.hasAttribute("down");
    const gone = running ? (performance.now() - this.since) / 1000 : 0;
    const seconds = Math.max(0, Number(this.getAttribute("seconds")) + (down ? -gone : gone));
    this.classList.toggle("gp-hurry", down && seconds < 60);
    this.textContent = `${Math.floor(seconds / 60)}:${String(Math.floor(seconds % 60)).padStart(2, "0")}`;
    const untilNext = down ? seconds % 1 : 1 - (seconds % 1);
    if (running && !(down && seconds < 1)) this.timer = setTimeout(() => this.tick(), 1000 * untilNext);
  }
});
