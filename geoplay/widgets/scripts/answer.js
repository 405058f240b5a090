// The text box. Enter sends its text in the same message as the turn, and nothing else ever submits.

import { act, define } from "./element.js";
import { word } from "./language.js";

const SUGGEST_FROM = 3;
const TYPING_PAUSE_MS = 1200;
const LONGEST_ANSWER = 200;

define("gp-answer", class extends HTMLElement {
  connectedCallback() {
    if (this.input) return;
    const id = `gp-suggestions-${Math.random().toString(36).slice(2)}`;
    this.innerHTML = `
      <input role="combobox" aria-autocomplete="list" aria-controls="${id}" maxlength="${LONGEST_ANSWER}"
        autocomplete="off" autocorrect="off" autocapitalize="words" spellcheck="false" enterkeyhint="send">
      <button type="button" tabindex="-1" data-keep-focus><span class="gp-icon gp-icon-send"></span></button>
      <ul id="${id}" role="listbox" data-keep-focus></ul>`;
    this.querySelector("button").setAttribute("aria-label", word(this, "Send"));
    this.querySelector("ul").setAttribute("aria-label", word(this, "Suggestions"));
    [this.input, this.sender, this.list] = this.children;
    this.input.addEventListener("input", () => {
      this.typedAt = performance.now();
      this.ask();
    });
    this.input.addEventListener("keydown", (event) => this.press(event));
    this.input.addEventListener("blur", () => this.offer([]));
    this.sender.addEventListener("click", () => this.submit(this.input.value));
    this.list.addEventListener("click", (event) => {
      const option = event.target.closest("li");
      if (option) this.submit(option.textContent);
    });
    this.offer([]);
    this.update();
  }

  update() {
    const question = this.getAttribute("question");
    // Text that a player ran out of time on is not the next player's. Text typed ahead of a turn is kept.
    if (this.wasOpen && question !== this.question && !this.sent) this.dropLateText();
    if (this.sent && this.hasAttribute("retry") && !this.input.value) {
      this.input.value = this.sent;
      this.input.select();
    }
    this.sent = "";
    this.question = question;
    this.wasOpen = this.hasAttribute("open");
    this.input.placeholder = this.input.ariaLabel = this.getAttribute("prompt");
  }

  focus(options) {
    this.input.focus(options);
  }

  write(text) {
    this.input.value = text;
    this.offer([]);
  }

  // A player who is looking at the keys types on, and the rest of their word must not be the rival's answer.
  dropLateText() {
    if (this.input.value) this.lateUntil = this.typedAt + TYPING_PAUSE_MS;
    this.write("");
  }

  ask() {
    if (performance.now() < this.lateUntil) return this.dropLateText();
    this.mark(-1);
    if (this.input.value.trim().length >= SUGGEST_FROM) act(this, "suggest", this.input.value);
    else this.offer([]);
  }

  suggestions({ text, names }) {
    if (text === this.input.value && document.activeElement === this.input) this.offer(names);
  }

  offer(names) {
    this.list.replaceChildren(...names.map((name, at) =>
      Object.assign(document.createElement("li"), { id: `${this.list.id}-${at}`, role: "option", textContent: name })));
    this.list.hidden = !names.length;
    if (!names.length) delete this.list.dataset.side;
    if (names.length && this.closest(".gp-control")) this.list.dataset.side = this.sideWithRoom();
    this.input.ariaExpanded = names.length > 0;
    this.mark(-1);
  }

  // A notebook cuts off what leaves a cell's output. With no room on either side, the list makes some.
  sideWithRoom() {
    const { top, bottom } = this.input.getBoundingClientRect();
    let [above, below] = [top, innerHeight - bottom];
    for (let box = this.parentElement; box !== document.body; box = box.parentElement) {
      const { overflowY, display } = getComputedStyle(box);
      if (overflowY === "visible" || display === "contents") continue;
      const edges = box.getBoundingClientRect();
      [above, below] = [Math.min(above, top - edges.top), Math.min(below, edges.bottom - bottom)];
    }
    const needed = this.list.scrollHeight + 10;
    if (this.list.dataset.side === "inside" || Math.max(above, below) < needed) return "inside";
    return above >= needed ? "above" : "below";
  }

  mark(at) {
    this.marked = at;
    [...this.list.children].forEach((option, n) => (option.ariaSelected = n === at));
    if (at < 0) this.input.removeAttribute("aria-activedescendant");
    else this.input.setAttribute("aria-activedescendant", this.list.children[at].id);
  }

  press(event) {
    const stops = this.list.children.length + 1;
    const move = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (move && stops > 1) this.mark(((this.marked + 1 + move + stops) % stops) - 1);
    else if (event.key === "Escape" && stops > 1) this.offer([]);
    else if (event.key === "Enter" && !event.shiftKey) {
      if (!event.repeat) this.submit(this.list.children[this.marked]?.textContent ?? this.input.value);
    } else return;
    event.preventDefault();
    event.stopPropagation();
  }

  submit(text) {
    this.lateUntil = 0;
    if (!text.trim()) return;
    // In a game of turns, an answer typed before the last one's verdict waits in the box.
    if (!this.hasAttribute("open") || (this.sent && this.question)) return this.write(text);
    this.write("");
    this.sent = text;
    act(this, "answer", text);
  }
});
