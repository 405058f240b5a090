"""Finding text on a screen that is left in English, or cut off."""

import calendar
import re
from functools import cache

from geoplay import load_map
from geoplay.atlas.catalogue import catalogue
from geoplay.atlas.state_cards import state_cards
from geoplay.text import MADE_UP
from tests.browser.audit import OUT_OF_REACH

#: What is meant to be scrolled sideways.
SIDEWAYS = "[tabindex], nav, [role], .gp-spread"
OWN_NAMES = ["geoplay serve", "geoplay", "GeoGrab", "GeoChallenge", "Excel", "Enter", "Leaflet", "ipyleaflet"]
OWN_NAMES += ["Natural Earth", "Rubik", "Fredoka", "SIL Open Font License", "World Factbook", "GeoNames"]
OWN_NAMES += ["Geo", "Grab", "Challenge", "Binder", "GeoJSON", "shapefile", "GeoPackage", "TopoJSON"]
OWN_NAMES += ["Google My Maps", "Our World in Data", "Unicode", "zip"]

TEXTS = """() => {
  const app = document.querySelector(".gp-app"), texts = [];
  const verbatim = "style, script, code, kbd, textarea, [lang]:not(.gp-app, html)";
  const counts = (el) => el.checkVisibility() && !el.closest(verbatim);
  const walker = document.createTreeWalker(app, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    const { parentElement: el, data } = walker.currentNode;
    if (counts(el.closest("select") ?? el)) texts.push(data);
  }
  for (const name of ["aria-label", "placeholder", "title", "alt"])
    for (const el of app.querySelectorAll(`[${name}]`)) if (counts(el)) texts.push(el.getAttribute(name));
  return texts;
}"""

# Text that runs past the screen's side, its button, or a box that hides the rest and cannot be scrolled.
CLIPPED = """(sideways) => {
  const top = document.querySelector("[aria-modal]") ?? document.querySelector(".gp-app"), found = [];
  const walker = document.createTreeWalker(top, NodeFilter.SHOW_TEXT), range = document.createRange();
  const isCut = (el, text) => {
    for (let box = el; box; box = box.parentElement) {
      const style = getComputedStyle(box), edge = box.getBoundingClientRect();
      if (/auto|scroll/.test(style.overflowX) && box.matches(sideways)) return false;
      if (style.display === "contents" || style.display === "inline") continue;
      if (edge.width <= 1) return false;  // It is for a screen reader.
      const holds = style.overflowX !== "visible" || box.matches("button, html");
      if (holds && (text.left < edge.left - 2 || text.right > edge.right + 2)) return true;
      const slack = text.height / 3;
      const hidesBelow = /hidden|clip/.test(style.overflowY) || box.matches("button");
      if (hidesBelow && text.bottom > edge.bottom + slack) return true;
      if (/auto|scroll/.test(style.overflowY)) text = new DOMRect(text.x, -1, text.width, 0);
    }
  };
  while (walker.nextNode()) {
    const { parentElement: el, data } = walker.currentNode;
    if (!data.trim() || !el.checkVisibility() || el.closest("option, .leaflet-container")) continue;
    range.selectNodeContents(walker.currentNode);
    if ([...range.getClientRects()].some((text) => isCut(el, text))) found.push(data.trim());
  }
  return found;
}"""


@cache
def untranslatable(language, typed):
    """No language has names for peaks or towns. The made-up one has none at all, and English dates."""
    places = [place for name in ("world", "usa") for place in load_map(name).places.values()]
    kept = {*typed, *OWN_NAMES, *(place.highest_point for place in places)}
    kept |= {city for card in state_cards().values() for city in card.cities}
    if language == MADE_UP:
        kept |= {text for place in places for text in (place.name, place.capital)}
        kept |= {entry.title.partition(":")[0] for entry in catalogue().values()}
        kept |= {*calendar.month_name, *calendar.month_abbr, *calendar.day_name, *calendar.day_abbr}
        kept |= {"million", "billion", "and"}
    longest_first = sorted(filter(None, kept), key=len, reverse=True)
    return re.compile(rf"\b(?:{'|'.join(map(re.escape, longest_first))})(?!\w)")


def english_in(text, language, typed=()):
    """For the made-up language, or one with another script. A code has no small vowel."""
    while (shorter := re.sub(r"⟦[^⟦⟧]*⟧", " ", text)) != text:
        text = shorter
    text = untranslatable(language, typed).sub(
        " ", re.sub(r"\S*(://|127\.0\.0\.1|GPR|--)\S*|«\w+»", " ", text)
    )
    return [word for word in re.findall(r"\w+", text) if word.isascii() and re.search("[aeiou]", word)]


def faults_on(page, language, typed):
    """`typed` is all that the visitors have typed, which is shown as it is."""
    faults = [f"clipped: {text}" for text in page.evaluate(CLIPPED, SIDEWAYS)]
    faults += [f"out of reach: {html}" for html in page.evaluate(OUT_OF_REACH)]
    if language in (MADE_UP, "ar", "uk"):
        english = (text.strip() for text in page.evaluate(TEXTS) if english_in(text, language, typed))
        faults += [f"English: {text}" for text in english]
    return list(dict.fromkeys(faults))
