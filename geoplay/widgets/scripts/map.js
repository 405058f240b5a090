// Paints an ipyleaflet map by setting an attribute on its shapes, so that the layer is never sent again.

import { TOO_OLD } from "./floor.js";
import { leafletBeside, recoverFromLateStart } from "./internals.js";
import { Frame } from "./map-frame.js";
import { Marks } from "./map-marks.js";
import { Taps } from "./map-taps.js";

// Owners differ by pattern as well as by colour. Their colours are in map.css.
const PATTERNS = `<defs>
  <pattern id="gp-stripes" width="9" height="9" patternUnits="userSpaceOnUse">
    <rect width="9" height="9"/><path d="M-1 1l2-2M0 9l9-9M8 10l2-2"/></pattern>
  <pattern id="gp-spots" width="9" height="9" patternUnits="userSpaceOnUse">
    <rect width="9" height="9"/><circle cx="2.2" cy="2.2" r="1.2"/><circle cx="6.7" cy="6.7" r="1.2"/></pattern>
  <pattern id="gp-hatch" width="6" height="6" patternUnits="userSpaceOnUse">
    <rect width="6" height="6"/><path d="M0 3h6"/></pattern>
  <pattern id="gp-crosses" width="8" height="8" patternUnits="userSpaceOnUse">
    <rect width="8" height="8"/><path d="M0 0l8 8M8 0l-8 8"/></pattern>
  <pattern id="gp-stars" width="10" height="10" patternUnits="userSpaceOnUse">
    <rect width="10" height="10"/><path d="M5 1.5l1 2.5 2.5 1-2.5 1-1 2.5-1-2.5-2.5-1 2.5-1z"/></pattern>
  <pattern id="gp-peaks" width="12" height="10" patternUnits="userSpaceOnUse">
    <rect width="12" height="10"/><path d="M.5 4l2.5-3 2.5 3M6.5 9l2.5-3 2.5 3"/></pattern>
  <pattern id="gp-sand" width="7" height="7" patternUnits="userSpaceOnUse">
    <rect width="7" height="7"/><circle cx="1.5" cy="2" r=".6"/><circle cx="5" cy="5.5" r=".6"/></pattern>
</defs>`;

function addPatterns() {
  if (document.querySelector(".gp-patterns")) return;
  document.body.insertAdjacentHTML("beforeend", `<svg class="gp-patterns" aria-hidden="true">${PATTERNS}</svg>`);
}

function placesOf(layer) {
  const places = new Map();
  layer.eachLayer((shape) => {
    const { n, at, extent, dot } = shape.feature.properties;
    if (n === undefined) return;
    if (!places.has(n)) places.set(n, { n, at: [at[1], at[0]], extent, paths: [] });
    const place = places.get(n);
    place[dot ? "dot" : shape.feature.geometry.type === "MultiPolygon" ? "area" : "line"] = shape;
    place.paths.push(shape.getElement());
    shape.getElement().dataset.n = n;
  });
  return places;
}

// Draws a line round one place, over its neighbours. Leaflet keeps the shape itself up to date.
function outliner(map, className, parts) {
  const line = document.createElementNS("http://www.w3.org/2000/svg", "path");
  line.classList.add(className);
  map.getContainer().querySelector(".leaflet-overlay-pane svg").append(line);
  let outlined = null;
  const trace = () => line.setAttribute("d", parts.map((part) => outlined?.[part]?.getElement().getAttribute("d") ?? "").join(""));
  map.on("moveend viewreset", trace);
  return (place) => {
    outlined = place;
    trace();
  };
}

const isFeature = (shape) => shape.options.className.includes("gp-feature");

function sizeDots(map, layer) {
  const radius = Math.max(3, Math.min(9, 2.05 * 2 ** map.getZoom(), 3 + 2 ** map.getZoom()));
  layer.eachLayer((shape) => shape.feature.properties.dot && shape.setRadius(isFeature(shape) ? Math.max(4, radius) : radius));
}

async function paintMap(model, el, signal) {
  const [map, layer] = await leafletBeside(el, model, signal);
  if (!map) return;
  addPatterns();
  map.on("zoomend", () => sizeDots(map, layer));
  const places = placesOf(layer);
  const frame = new Frame(map, model.get("bounds"), signal);
  const marks = new Marks(map, places, frame);
  const taps = new Taps(map, places, frame, outliner(map, "gp-cursor", ["area", "line", "dot"]));
  const outlineGlow = outliner(map, "gp-glow-line", ["area", "dot"]);
  let labels;

  const paint = () => {
    const tones = new Map(Object.entries(model.get("tones")).flatMap(([tone, ns]) => ns.map((n) => [n, tone])));
    const glow = places.get(model.get("glow")) ?? null;
    for (const place of places.values()) {
      const tone = place === glow ? "glow" : tones.get(place.n) ?? "open";
      if (tone !== place.tone) for (const path of place.paths) path.dataset.tone = place.tone = tone;
    }
    if (glow !== marks.glow) {
      marks.glow = glow;
      // The map must not move from under the finger that has just tapped it.
      if (glow && glow === taps.cursor) frame.stay();
      else frame.follow(glow);
      outlineGlow(glow);
    }
    if (labels !== model.get("labels")) marks.name((labels = model.get("labels")));
    marks.place();
    taps.allow(model.get("tappable"), model.get("title"));
  };
  model.on("change", paint);
  paint();
  el.parentElement.classList.add("gp-drawn");
}

export default {
  render({ model, el, signal }) {
    if (!TOO_OLD) recoverFromLateStart(model).then(() => paintMap(model, el, signal));
  },
};
