// Keeps the map framed: whole in its room at any size, and closer in when a small glow would not show.

import { MARGIN_PX, Room } from "./map-room.js";

// Below this many pixels to a unit of the drawing, small places cannot be told from their neighbours.
const READABLE_SCALE = 2.6;
// A close-up that made a place wider than this would leave out what lies around it.
const CLOSE_UP_PX = 32;

export class Frame {
  constructor(map, [left, bottom, right, top], signal) {
    Object.assign(this, { map, glow: null, closeUp: false });
    this.centre = [(bottom + top) / 2, (left + right) / 2];
    this.span = [right - left, top - bottom];
    const box = map.getContainer();
    this.room = new Room(box, this.span);
    map.on("zoomend", () => {
      if (map.getZoom() < this.wholeZoom + 0.01) this.whole();
    });
    map.on("dragend", () => {
      const { lat, lng } = map.getCenter();
      const inside = [Math.max(bottom, Math.min(top, lat)), Math.max(left, Math.min(right, lng))];
      if (inside[0] !== lat || inside[1] !== lng) map.panTo(inside);
    });
    const watcher = new ResizeObserver(() => this.fit());
    watcher.observe(box);
    signal.addEventListener("abort", () => watcher.disconnect());
    box.closest(".gp-root").addEventListener("gp-redrawn", () => this.fit(), { signal });
    this.fit();
  }

  fit() {
    const zoomedIn = this.map.getZoom() > this.wholeZoom + 0.01 && !this.closeUp;
    const clear = this.room.measure(this.map.invalidateSize({ animate: false }).getSize());
    if (clear.scale <= 0 || JSON.stringify(clear) === JSON.stringify(this.clear)) return;
    this.clear = clear;
    this.map.options.minZoom = this.wholeZoom = Math.log2(clear.scale);
    if (!zoomedIn) this.whole();
    this.follow(this.glow);
  }

  // The map lies in the middle of the box, or as near to it as its room allows.
  whole() {
    this.closeUp = false;
    if (this.framing) return;
    this.framing = true;
    const { left, top, right, bottom, scale } = this.clear;
    const { x, y } = this.map.getSize();
    const [halfWidth, halfHeight] = this.span.map((length) => (length * scale) / 2);
    const point = [clamp(x / 2, left + halfWidth, right - halfWidth), clamp(y / 2, top + halfHeight, bottom - halfHeight)];
    this.put(this.centre, point, this.wholeZoom);
    this.framing = false;
  }

  // Shows a spot of the drawing at a point of the box.
  put([lat, lng], [across, down], zoom) {
    const { x, y } = this.map.getSize();
    const scale = 2 ** zoom;
    this.map.setView([lat + (down - y / 2) / scale, lng - (across - x / 2) / scale], zoom, { animate: false });
  }

  centreOn(place, zoom) {
    const { left, top, right, bottom } = this.clear;
    const across = clamp(this.map.getSize().x / 2, left + (right - left) / 4, right);
    this.put(place.at, [across, (top + bottom) / 2], zoom);
  }

  follow(glow) {
    this.glow = glow;
    if (!this.clear) return;
    // A dot is told by what lies around it, and a shape by its outline too.
    const wanted = Math.log2(Math.min(READABLE_SCALE * (glow?.dot ? 1.3 : 1.8), CLOSE_UP_PX / glow?.extent));
    const lost = glow && 2 ** this.wholeZoom < READABLE_SCALE && glow.extent * 2 ** this.wholeZoom < 12;
    if (lost && (this.closeUp || this.map.getZoom() < wanted)) {
      this.centreOn(glow, wanted);
      this.closeUp = true;
    } else if (this.closeUp) this.whole();
    else if (glow) this.reach(glow);
  }

  stay() {
    Object.assign(this, { glow: null, closeUp: false });
  }

  reach(place) {
    if (!this.clear) return;
    const { x, y } = this.map.latLngToContainerPoint(place.at);
    const { left, top, right, bottom } = this.clear;
    const outside = Math.max(left - x, x - right, top - y, y - bottom);
    if (outside > MARGIN_PX / 2) this.centreOn(place, this.map.getZoom());
  }
}

export const clamp = (value, least, most) => Math.max(least, Math.min(most, value));
