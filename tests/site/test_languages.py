from datetime import date
from pathlib import Path

import pytest
from babel import localedata

from geoplay.site.languages import locale_files
from geoplay.site.python_files import slim_locale
from geoplay.text import dates, numbers, speaking
from geoplay.text.catalogues import own_name, screen_languages
from geoplay.text.language import locale_of
from geoplay.text.wording import listed

DAY = date(2027, 3, 5)


def wordings(language):
    locale_of.cache_clear()
    with speaking(language):
        return [
            own_name(language),
            dates.day(DAY),
            dates.day(DAY, long=True, year=True, weekday=True),
            dates.month(DAY),
            dates.weekday(DAY, long=True),
            numbers.decimal(1234.5),
            numbers.percent(85),
            numbers.roughly(38_700_000),
            listed(["a", "b", "c"]),
        ]


@pytest.mark.parametrize("language", screen_languages())
def test_the_sites_slim_locales_word_things_as_whole_ones_do(language, monkeypatch, tmp_path):
    whole, folder = wordings(language), Path(localedata._dirname)
    for name in {"root.dat", *(Path(each).name for each in locale_files())}:
        if name.startswith(("root", "en", language)):
            (tmp_path / name).write_bytes(slim_locale((folder / name).read_bytes()))
    with monkeypatch.context() as patch:
        patch.setattr(localedata, "_dirname", str(tmp_path))
        patch.setattr(localedata, "_cache", {})
        try:
            assert wordings(language) == whole
            assert "currency_names" not in localedata.load(language)
        finally:
            locale_of.cache_clear()
