// The clock. The kernel says how long is left and keeps the real time; this only shows it running down.

import { act, define } from "./element.js";
import { word } from "./language.js";

const HURRY_SECONDS = 5;

define("gp-clock", class extends HTMLElement {
  connectedCallback() {
    this.innerHTML = `<svg viewBox="0 0 40 40" aria-hidden="true"><circle cx="20" cy="20" r="17"/>
      <circle cx="20" cy="20" r="17" pathLength="1"/></svg><b role="timer"></b>`;
    this.ring = this.querySelector("[pathLength]");
    this.digits = this.querySelector("b");
    this.digits.setAttribute("aria-label", word(this, "Seconds left"));
    this.update();
  }

  disconnectedCallback() {
    cancelAnimationFrame(this.frame);
  }

  update() {
    this.since = performance.now();
    this.tick();
    // The second frame comes when the first has been painted, and never in a tab that is out of sight.
    const step = this.getAttribute("step");
    const tell = () => step === this.getAttribute("step") && this.hasAttribute("unseen") && act(this, "shown");
    if (this.hasAttribute("unseen")) requestAnimationFrame(() => requestAnimationFrame(tell));
  }

  tick() {
    cancelAnimationFrame(this.frame);
    const running = this.hasAttribute("running");
    const whole = Number(this.getAttribute("whole"));
    const gone = running ? (performance.now() - this.since) / 1000 : 0;
    const left = Math.max(0, this.getAttribute("left") - gone);
    // Steps of less than a pixel, so that frames in which nothing would show are not painted.
    this.ring.style.strokeDashoffset = Math.round(300 * Math.max(0, 1 - left / whole)) / 300;
    const text = String(Math.ceil(left));
    if (this.digits.textContent !== text) this.digits.textContent = text;
    this.classList.toggle("gp-hurry", left <= Math.min(HURRY_SECONDS, whole / 3));
    if (running && left) this.frame = requestAnimationFrame(() => this.tick());
  }
});
