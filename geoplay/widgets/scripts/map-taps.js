// Choosing a place: by pointer, forgiving a near miss, or by arrow keys and Enter.

import { act } from "./element.js";

const NEAR_MISS_PX = 22;
const HEADINGS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, 1], ArrowDown: [0, -1] };

export class Taps {
  constructor(map, places, frame, outline) {
    Object.assign(this, { map, places, frame, outline, allowed: false, cursor: null });
    this.box = map.getContainer();
    map.on("click", (event) => this.tap(this.under(event)));
    this.box.addEventListener("keydown", (event) => this.key(event));
    this.box.addEventListener("blur", () => this.outline(null));
  }

  allow(allowed, title) {
    this.allowed = allowed;
    this.box.classList.toggle("gp-tappable", allowed);
    this.box.tabIndex = allowed ? 0 : -1;
    this.box.role = allowed ? "application" : "group";
    this.box.ariaLabel = allowed ? `${title}. Arrow keys move from place to place, and Enter chooses.` : title;
  }

  tap(place) {
    if (!place) return;
    if (this.allowed) this.cursor = place;
    act(this.box, this.allowed ? "tap" : "touch", `${place.n}`);
  }

  under({ originalEvent, containerPoint }) {
    const all = [...this.places.values()];
    const away = (place) => this.map.latLngToContainerPoint(place.at).distanceTo(containerPoint);
    const nearest = least(all, away);
    // A notebook's own layers may lie on top.
    const shape = document.elementsFromPoint(originalEvent.clientX, originalEvent.clientY).find((el) => el.matches('path[class^="gp-"]'));
    const hit = all.find((place) => place.paths.includes(shape));
    // Where dots crowd together, the nearest one is meant and not the one drawn last.
    if (hit && !shape.matches(".gp-dot")) return hit;
    const dot = least(all.filter((place) => place.paths.length > 1), away);
    return hit ? dot : away(nearest) < NEAR_MISS_PX ? nearest : null;
  }

  key(event) {
    if (event.target !== this.box) return;
    const zoom = { "+": 1, "=": 1, "-": -1 }[event.key];
    if (zoom) this.map.setView(this.cursor?.at ?? this.map.getCenter(), this.map.getZoom() + zoom);
    else if (this.allowed && event.key in HEADINGS) this.move(HEADINGS[event.key]);
    else if (this.allowed && ["Enter", " "].includes(event.key)) this.tap(this.cursor);
    else return;
    event.preventDefault();
  }

  move([east, north]) {
    const { lat, lng } = this.map.getCenter();
    const [y, x] = this.cursor?.at ?? [lat, lng];
    const cost = (place) => {
      const [dx, dy] = [place.at[1] - x, place.at[0] - y];
      const ahead = dx * east + dy * north;
      const aside = Math.abs(dx * north - dy * east);
      // Each place lies in just one quarter, and distance alone decides there, so none is out of reach.
      if (!this.cursor || (ahead > 0 && ahead >= aside)) return Math.hypot(dx, dy);
      return ahead > 0 ? 1000 + Math.hypot(dx, dy) : Infinity;
    };
    this.cursor = least([...this.places.values()], cost) ?? this.cursor;
    this.frame.reach(this.cursor);
    this.outline(this.cursor);
  }
}

function least(items, cost) {
  let [best, lowest] = [null, Infinity];
  for (const item of items) {
    const price = cost(item);
    if (price < lowest) [best, lowest] = [item, price];
  }
  return best;
}
