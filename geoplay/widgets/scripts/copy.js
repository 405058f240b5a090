// A button that copies a result. Where the browser will not allow that, it shows the text to copy by hand.

import { define } from "./element.js";
import { word } from "./language.js";

define("gp-copy", class extends HTMLElement {
  connectedCallback() {
    this.innerHTML = `<button type="button" aria-live="polite"></button>`;
    this.firstChild.textContent = this.getAttribute("label") ?? word(this, "Copy result");
    this.firstChild.addEventListener("click", () => this.copy());
  }

  async copy() {
    const text = this.getAttribute("text");
    try {
      await navigator.clipboard.writeText(text);
      this.firstChild.textContent = word(this, "Copied!");
    } catch {
      // A page that is not on HTTPS has no clipboard, but may still copy what is selected.
      const shown = this.parentElement.querySelector(".gp-to-send");
      if (shown) {
        shown.select();
        this.firstChild.textContent = document.execCommand("copy") ? word(this, "Copied!") : word(this, "Now copy the selected text");
        return;
      }
      const box = Object.assign(document.createElement("textarea"), { value: text, readOnly: true, ariaLabel: word(this, "Result") });
      this.replaceChildren(box);
      box.select();
    }
  }
});
