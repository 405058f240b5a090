// What the custom elements share.

// Several games on a page each bring this script, and an element can be defined only once.
export function define(name, element) {
  if (!customElements.get(name)) customElements.define(name, element);
}

// Tells the game that holds `source` of an action.
export function act(source, name, value = "") {
  source.dispatchEvent(new CustomEvent("gp-act", { bubbles: true, detail: { act: name, value } }));
}
