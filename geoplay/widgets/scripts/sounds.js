// Short sounds, made on the spot. They are off until a player turns them on, and a device remembers that.

import { define } from "./element.js";
import { word } from "./language.js";

const KEY = "geoplay-sound";
const BEAT = 0.09;
// Pitches in hertz. A miss is soft and low: it is no buzzer.
const TUNES = { right: [659, 880], wrong: [311, 262], won: [523, 659, 784, 1047, 784, 1047] };
let speaker;

function isOn() {
  try {
    return localStorage.getItem(KEY) === "on";
  } catch {
    return false;
  }
}

export function play(tune, delay = 0) {
  if (!isOn()) return;
  speaker ??= new AudioContext();
  speaker.resume();
  TUNES[tune].forEach((frequency, beat) => {
    const at = speaker.currentTime + delay + beat * BEAT;
    const [note, loudness] = [new OscillatorNode(speaker, { type: "triangle", frequency }), new GainNode(speaker)];
    loudness.gain.setValueAtTime(0.16, at);
    loudness.gain.exponentialRampToValueAtTime(0.001, at + 2.5 * BEAT);
    note.connect(loudness).connect(speaker.destination);
    note.start(at);
    note.stop(at + 2.5 * BEAT);
  });
}

// Safari lets a page make its first sound only during a press.
for (const type of ["pointerup", "keydown"]) {
  addEventListener(type, () => isOn() && (speaker ??= new AudioContext()).resume(), { capture: true });
}

define("gp-sound", class extends HTMLElement {
  connectedCallback() {
    play(this.getAttribute("tune"));
  }
});

define("gp-sound-switch", class extends HTMLElement {
  connectedCallback() {
    if (!this.firstChild) {
      this.innerHTML = `<button type="button" class="gp-round"><span class="gp-icon"></span></button>`;
      this.firstChild.setAttribute("aria-label", word(this, "Sound"));
      this.firstChild.addEventListener("click", () => this.flip());
    }
    this.update();
  }

  update() {
    this.firstChild.setAttribute("aria-pressed", isOn());
  }

  flip() {
    localStorage.setItem(KEY, isOn() ? "off" : "on");
    this.update();
    play("right");
  }
});
