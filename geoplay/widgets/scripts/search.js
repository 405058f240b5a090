// A search box whose results the kernel draws: `data-typed` names its action, and `data-found` marks each result.

const PAUSE_MS = 120;

export function watchSearches(on, app, send) {
  let pause;
  on(app, "input", ({ target }) => {
    if (!target.dataset.typed) return;
    clearTimeout(pause);
    pause = setTimeout(() => target.isConnected && send({ act: target.dataset.typed, value: target.value }), PAUSE_MS);
  });
  on(app, "keydown", (event) => {
    const search = event.target.closest("[data-search]");
    if (!search || event.ctrlKey || event.metaKey || event.altKey) return;
    const box = search.querySelector("[data-typed]");
    const found = [...search.querySelectorAll("[data-found]")];
    if (/^(\p{L}|Backspace)$/u.test(event.key)) return box.focus();
    const next = found.includes(event.target) ? beside(event.target, found, event.key, box) : event.key === "ArrowDown" && found[0];
    if (!next) return;
    event.preventDefault();
    next.focus();
  });
}

function beside(result, found, key, box) {
  const at = found.indexOf(result);
  const from = result.getBoundingClientRect();
  const away = (other) => {
    const { x, y } = other.getBoundingClientRect();
    return Math.hypot(x - from.x, y - from.y);
  };
  const nearest = (others) =>
    others.filter((other) => Math.abs(other.getBoundingClientRect().y - from.y) > 4).sort((a, b) => away(a) - away(b))[0];
  if (key === "ArrowUp") return nearest(found.slice(0, at)) ?? box;
  if (key === "ArrowDown") return nearest(found.slice(at));
  return found[at + { ArrowLeft: -1, ArrowRight: 1 }[key]];
}
