// A short shower of confetti for a win. The style sheet moves it, and leaves it out under reduced motion.

import { define } from "./element.js";
import { play } from "./sounds.js";

define("gp-confetti", class extends HTMLElement {
  connectedCallback() {
    play("won", 0.3);
    this.replaceChildren(...Array.from({ length: Number(this.getAttribute("pieces") ?? 60) }, () => {
      const piece = document.createElement("i");
      for (const name of ["--across", "--wait", "--spin"]) piece.style.setProperty(name, Math.random());
      piece.addEventListener("animationend", () => piece.remove());
      return piece;
    }));
  }
});
