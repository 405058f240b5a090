// What floats over the map: names, and the ripple and arrow on the glowing place.

import { clamp } from "./map-frame.js";
import { MARGIN_PX } from "./map-room.js";

const ARROW_BELOW_PX = 26;
const ARROW = { width: 34, reach: 58 };
// Its own name may lie on a glowing place if it hides no more of it than this.
const SHARE_UNDER_NAME = 0.12;

export class Marks {
  constructor(map, places, frame) {
    Object.assign(this, { map, places, frame, labels: [], glow: null });
    this.el = Object.assign(document.createElement("div"), { className: "gp-marks", ariaHidden: true });
    this.pointer = Object.assign(document.createElement("div"), { className: "gp-pointer", hidden: true });
    this.el.append(this.pointer);
    map.getContainer().append(this.el);
    map.on("move moveend zoom resize", () => this.place());
  }

  name(labels) {
    for (const { tag, line } of this.labels) for (const part of [tag, line]) part.remove();
    this.labels = labels.map(([n, text]) => {
      const tag = Object.assign(document.createElement("span"), { className: "gp-label", textContent: text });
      const line = Object.assign(document.createElement("span"), { className: "gp-label-line" });
      this.el.prepend(line);
      this.el.append(tag);
      return { tag, line, place: this.places.get(n) };
    });
  }

  // No name covers the glowing place or an earlier name. One that has no room waits until the player zooms in.
  place() {
    const glow = this.glow && this.spotOf(this.glow);
    const fromBelow = Boolean(glow) && glow.y - ARROW.reach < (this.frame.clear?.top ?? 0);
    const arrow = Boolean(glow) && glow.size < ARROW_BELOW_PX;
    const arrowMiddle = arrow && { x: glow.x, y: glow.y + (fromBelow ? 0.5 : -0.5) * ARROW.reach };
    const taken = arrow ? [around(arrowMiddle, ARROW.width, ARROW.reach)] : [];
    const sizes = this.labels.map(({ tag }) => [tag.offsetWidth, tag.offsetHeight]);
    this.labels.forEach(({ tag, line, place }, at) => {
      const [width, height] = sizes[at];
      const mayLieOnGlow = !glow || (place === this.glow && width * height < SHARE_UNDER_NAME * glow.size ** 2);
      const box = this.boxesFor(place, width, height).find(
        (box) => !taken.some((other) => overlap(box, other)) && (mayLieOnGlow || !this.coversGlow(box)));
      tag.style.visibility = box ? "" : "hidden";
      tag.classList.toggle("gp-of-glow", place === this.glow);
      line.hidden = !box || place === this.glow;
      if (!box) return;
      taken.push(box);
      tag.style.translate = `${Math.round(box.left)}px ${Math.round(box.top)}px`;
      // A name beside its place lies on another one, and would seem to be that one's.
      const { x, y } = this.spotOf(place);
      const [dx, dy] = [box.left + width / 2 - x, box.top + height / 2 - y];
      line.hidden ||= Math.abs(dx) < width / 2 - 4 && Math.abs(dy) < height / 2;
      Object.assign(line.style, { translate: `${x}px ${y}px`, width: `${Math.hypot(dx, dy)}px`, rotate: `${Math.atan2(dy, dx)}rad` });
    });
    this.pointer.hidden = !glow;
    if (!glow) return;
    this.pointer.style.translate = `${glow.x}px ${glow.y}px`;
    this.pointer.classList.toggle("gp-arrow", arrow);
    this.pointer.classList.toggle("gp-from-below", fromBelow);
  }

  spotOf(place) {
    // A line is pointed at, however long it is.
    const size = place.area ? place.extent * 2 ** this.map.getZoom() : 0;
    return { ...this.map.latLngToContainerPoint(place.at), size, radius: Math.max(10, size / 2) };
  }

  coversGlow(box) {
    const spot = this.spotOf(this.glow);
    if (overlap(box, around(spot, 2 * spot.radius, 2 * spot.radius))) return true;
    const shape = this.glow.area?.getElement();
    if (!shape) return false;
    const { x, y } = this.map.containerPointToLayerPoint([box.left, box.top]);
    const bounds = shape.getBBox();
    if (!overlap({ ...box, left: x, top: y }, { left: bounds.x, top: bounds.y, width: bounds.width, height: bounds.height })) return false;
    // A small shape could lie between the points that are tried.
    if (Math.min(bounds.width, bounds.height) < 40) return true;
    const point = shape.ownerSVGElement.createSVGPoint();
    return [0, 0.2, 0.4, 0.6, 0.8, 1].some((across) => [0.1, 0.5, 0.9].some((down) =>
      shape.isPointInFill(Object.assign(point, { x: x + across * box.width, y: y + down * box.height }))));
  }

  // Where a name may go, the best first: on a place that is large enough, then beside it, then further off.
  boxesFor(place, width, height) {
    const { x, y, size, radius } = this.spotOf(place);
    const view = this.map.getSize();
    if (x < 0 || y < 0 || x > view.x || y > view.y) return [];
    const gaps = place === this.glow ? [1, 8, 20, 40, ARROW.reach].map((more) => radius + more) : [8, 20];
    const beside = gaps.flatMap((gap) => {
      const [across, down] = [gap + width / 2, gap + height / 2];
      return [[0, down], [0, -down], [across, 0], [-across, 0]];
    });
    const underNews = Math.max(0, (this.frame.clear?.top ?? 0) - MARGIN_PX);
    return (size < 40 ? beside : [[0, 0], ...beside]).map(([dx, dy]) => around({
      x: clamp(x + dx, width / 2 + 2, view.x - width / 2 - 2),
      y: clamp(y + dy, underNews + height / 2, view.y - height / 2),
    }, width, height));
  }
}

const around = ({ x, y }, width, height) => ({ left: x - width / 2, top: y - height / 2, width, height });

const overlap = (a, b) =>
  a.left < b.left + b.width && b.left < a.left + a.width && a.top < b.top + b.height && b.top < a.top + a.height;
