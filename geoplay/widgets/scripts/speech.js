// A button that reads a name aloud. Only a voice on the device itself will do: any other sends the text away.

import { define } from "./element.js";

const SLOWLY = 0.85;
const REGIONS = { "zh-Hans": ["zh-cn", "zh-sg", "cmn"], "zh-Hant": ["zh-tw", "zh-hk"], he: ["he", "iw"], id: ["id", "in"] };

function voiceFor(language) {
  const tagOf = (voice) => voice.lang.toLowerCase().replace("_", "-");
  const fits = (voice) => (REGIONS[language] ?? [language]).some((tag) => `${tagOf(voice)}-`.startsWith(`${tag}-`));
  const voices = (window.speechSynthesis?.getVoices() ?? []).filter((voice) => voice.localService && fits(voice));
  return voices.find((voice) => voice.default) ?? voices.find((voice) => tagOf(voice) === navigator.language.toLowerCase()) ?? voices[0];
}

define("gp-speak", class extends HTMLElement {
  connectedCallback() {
    this.listening = new AbortController();
    window.speechSynthesis?.addEventListener?.("voiceschanged", () => this.update(), { signal: this.listening.signal });
    this.update();
  }

  disconnectedCallback() {
    this.listening.abort();
  }

  update() {
    if (!voiceFor(this.getAttribute("language"))) return this.replaceChildren();
    if (!this.firstChild) {
      this.innerHTML = `<button type="button" class="gp-round" data-keep-focus><span class="gp-icon gp-icon-speak"></span></button>`;
      this.firstChild.addEventListener("click", () => this.speak());
    }
    this.firstChild.setAttribute("aria-label", this.getAttribute("label"));
  }

  speak() {
    const voice = voiceFor(this.getAttribute("language"));
    if (!voice) return;
    speechSynthesis.cancel();
    speechSynthesis.speak(Object.assign(new SpeechSynthesisUtterance(this.getAttribute("text")), { voice, lang: voice.lang, rate: SLOWLY }));
  }
});
