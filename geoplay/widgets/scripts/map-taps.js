// Choosing a place: by pointer, forgiving a near miss, or by arrow keys and Enter.

import { word } from "./language.js";
import { act } from "./element.js";

const NEAR_MISS_PX = 22;
const ON_A_LINE_PX = 9;
// As in map_pane.py.
const MOST_UNDER_A_FINGER = 6;
const HEADINGS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, 1], ArrowDown: [0, -1] };

export class Taps {
  constructor(map, places, frame, outline) {
    Object.assign(this, { map, places, frame, outline, allowed: false, cursor: null });
    this.box = map.getContainer();
    const overlapping = this.box.querySelector(".gp-feature");
    map.on("click", (event) => this.tap(...(overlapping ? this.featuresUnder(event) : [this.under(event)])));
    this.box.addEventListener("keydown", (event) => this.key(event));
    this.box.addEventListener("blur", () => this.outline(null));
  }

  allow(allowed, title) {
    this.allowed = allowed;
    this.box.classList.toggle("gp-tappable", allowed);
    this.box.tabIndex = allowed ? 0 : -1;
    this.box.role = allowed ? "application" : "group";
    this.box.ariaLabel = allowed ? `${title}. ${word(this.box, "Arrow keys move from place to place, and Enter chooses.")}` : title;
    const zooms = { in: word(this.box, "Zoom in"), out: word(this.box, "Zoom out") };
    for (const [way, label] of Object.entries(zooms)) {
      Object.assign(this.box.querySelector(`.leaflet-control-zoom-${way}`) ?? {}, { title: label, ariaLabel: label });
    }
  }

  tap(place, ...others) {
    if (!place) return;
    if (this.allowed) this.cursor = place;
    act(this.box, this.allowed ? "tap" : "touch", [place, ...others].map(({ n }) => n).join(" "));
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
    const dot = least(all.filter((place) => place.dot), away);
    return hit ? dot : away(nearest) < NEAR_MISS_PX ? nearest : null;
  }

  // All that the finger is on, the smallest first, and then the nearest that it only just missed.
  featuresUnder({ layerPoint }) {
    const gaps = [...this.places.values()].map((place) => ({ place, ...this.gapsTo(place, layerPoint) }));
    const isThinHit = ({ line, dot }) => line <= ON_A_LINE_PX || dot <= 0;
    const rank = ({ place, line, dot }) => (dot <= 0 ? dot - 100 : line <= 2 ? place.extent / 2 : place.extent);
    // In a crowd, the farthest lines and dots make way, and never an area that the finger is in.
    const closeness = ({ area, line, dot }) => (area === 0 ? -100 : Math.min(line, dot));
    const hits = gaps.filter((gap) => gap.area === 0 || isThinHit(gap))
      .sort((a, b) => closeness(a) - closeness(b)).slice(0, MOST_UNDER_A_FINGER).sort((a, b) => rank(a) - rank(b));
    // A tap that is on something is no near miss of a neighbour that is wide enough to hit.
    const isSlight = ({ extent }) => extent * 2 ** this.map.getZoom() < NEAR_MISS_PX;
    const away = ({ place, area, line, dot }) => Math.min(line, dot, hits.length && !isSlight(place) ? Infinity : area);
    const isAimed = hits.some((hit) => isThinHit(hit) || isSlight(hit.place));
    const near = isAimed ? null : least(gaps.filter((gap) => !hits.includes(gap) && away(gap) < NEAR_MISS_PX), away);
    return [...hits, ...(near ? [near] : [])].slice(0, MOST_UNDER_A_FINGER).map(({ place }) => place);
  }

  // In pixels, from a point to each part of a place. It is negative inside a dot.
  gapsTo({ area, line, dot }, point) {
    const edge = (shape) => shape?.closestLayerPoint(point)?.distance ?? Infinity;
    const path = area?.getElement();
    const isInside = path?.isPointInFill(Object.assign(path.ownerSVGElement.createSVGPoint(), { x: point.x, y: point.y }));
    return {
      area: isInside ? 0 : edge(area),
      line: edge(line),
      dot: dot ? this.map.latLngToLayerPoint(dot.getLatLng()).distanceTo(point) - dot.getRadius() - 1 : Infinity,
    };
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
      // Features on one spot are taken to lie side by side.
      const [dx, dy] = [place.at[1] - x + (place.n - (this.cursor?.n ?? 0)) * 1e-7, place.at[0] - y];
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
