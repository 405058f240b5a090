"""Every screen at a phone's size, in a made-up long language and in Arabic."""

import pytest

from geoplay.text import MADE_UP
from tests.browser.player import PHONE
from tests.browser.proofreading import english_in, faults_on
from tests.browser.tour import PARTS, TYPED, Tour, touring


def test_english_is_told_from_other_languages_and_from_names():
    assert english_in("⟦Thát ⟦á⟧ Kenya⟧ Kenya, K7Q-M2X: go back", MADE_UP) == ["go", "back"]
    assert english_in("GeoGrab: كينيا Kenya, Fox", "ar", ("Fox",)) == ["Kenya"]


def test_text_that_is_cut_off_is_found(page):
    page.set_content("""<div class="gp-app"><p>whole</p>
      <p style="width: 2em; overflow: hidden; white-space: nowrap">too wide for it</p>
      <p style="width: 2em; height: 1em; overflow: hidden">too tall for it</p></div>""")
    assert faults_on(page, "de", ()) == ["clipped: too wide for it", "clipped: too tall for it"]


@pytest.mark.parametrize("part", PARTS)
@pytest.mark.parametrize("language", [MADE_UP, "ar"])
def test_no_screen_has_untranslated_or_clipped_text(new_page, language, part):
    faults = []

    def look(name, page):
        faults.extend(f"{name}: {fault}" for fault in faults_on(page, language, TYPED))

    with touring() as server:
        getattr(Tour(lambda: new_page(locale=language, **PHONE), server, look), part)()
    assert not faults, "\n".join(faults)
