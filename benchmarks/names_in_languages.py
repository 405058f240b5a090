"""How well countries' names are read in each language, on lists that the atlas was not built from.

    python benchmarks/names_in_languages.py LIST... [--misses] [--across]

A list is the folder of an unpacked package: PyPI's pycountry or django-countries, npm's world-countries,
i18n-iso-countries, world_countries_lists or @countrystatecity/countries, or Debian's libgweather-4-common or
kgeography-data.
`--across` also reads every name with each other language chosen, which takes some minutes.
"""

import argparse
import gettext
import json
import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from pathlib import Path
from xml.etree import ElementTree

from babel.core import get_global

from geoplay.atlas.languages import name_languages, nearest_language
from geoplay.atlas.names import Ambiguous, Found, find, read
from geoplay.atlas.places import all_countries
from geoplay.text import speaking

Row = tuple[str, str, str, str]
"""A language's tag, "short" or "other", a country's code, and its name."""

_WORLD_COUNTRIES = {
    "ara": "ar",
    "ces": "cs",
    "deu": "de",
    "fra": "fr",
    "hun": "hu",
    "ita": "it",
    "jpn": "ja",
    "kor": "ko",
    "nld": "nl",
    "per": "fa",
    "pol": "pl",
    "por": "pt",
    "rus": "ru",
    "spa": "es",
    "swe": "sv",
    "tur": "tr",
    "urd": "ur",
    "zho": "zh",
}


def rows_of(folder: Path) -> Iterator[Row]:
    if (folder / "pycountry").exists():
        return _pycountry(folder / "pycountry")
    if (folder / "django_countries").exists():
        return _django_countries(folder / "django_countries")
    if (folder / "usr/share/libgweather-4").exists():
        return _gweather(folder / "usr/share")
    if (folder / "usr/share/kgeography").exists():
        return _kgeography(folder / "usr/share")
    if (folder / "dist/data").exists():
        return _country_state_city(folder / "dist/data")
    if (folder / "data/countries").exists():
        return _world_countries_lists(folder)
    return _i18n(folder) if (folder / "langs").exists() else _world_countries(folder)


def _catalogues(folder: Path, domain: str) -> Iterator[tuple[str, gettext.GNUTranslations]]:
    """Without those in a second script, such as en@shaw."""
    for path in sorted(folder.glob(f"*/LC_MESSAGES/{domain}.mo")):
        if "@" not in (tag := path.parts[-3]):
            with path.open("rb") as file:
                yield tag, gettext.GNUTranslations(file)


def _pycountry(folder: Path) -> Iterator[Row]:
    countries = json.loads((folder / "databases/iso3166-1.json").read_bytes())["3166-1"]
    for tag, catalogue in _catalogues(folder / "locales", "iso3166-1"):
        for country in countries:
            for field, form in (("name", "short"), ("common_name", "other"), ("official_name", "other")):
                if field in country:
                    yield tag, form, country["alpha_3"], catalogue.gettext(country[field])


def _django_countries(folder: Path) -> Iterator[Row]:
    source = (folder / "data.py").read_text("utf-8")
    english, codes = (dict(re.findall(rf'"(\w\w)": {mark}\("(.+?)"', source)) for mark in ("_", ""))
    for tag, catalogue in _catalogues(folder / "locale", "django"):
        for two, name in english.items():
            if catalogue.gettext(name) != name:
                yield tag, "short", codes[two], catalogue.gettext(name)


def _gweather(folder: Path) -> Iterator[Row]:
    codes = {
        twos[0]: code for code, twos in get_global("territory_aliases").items() if code in all_countries()
    }
    countries = ElementTree.parse(folder / "libgweather-4/Locations.xml").iterfind(".//country")
    english = {codes.get(country.findtext("iso-code")): country[0] for country in countries}
    for tag, catalogue in _catalogues(folder / "locale", "libgweather-4.0-locations"):
        for code, name in english.items():
            context = name.get("msgctxt")
            said = catalogue.pgettext(context, name.text) if context else catalogue.gettext(name.text)
            if said != name.text:
                yield tag, "short", code, said


def _kgeography(folder: Path) -> Iterator[Row]:
    """It has no codes, so a country is known by its English name."""
    names = [
        name.text for name in ElementTree.parse(folder / "kgeography/world.kgm").iterfind("division/name")
    ]
    countries = {name: country.code for name in names if (country := find(name, language="en"))}
    for tag, catalogue in _catalogues(folder / "locale", "kgeography"):
        for name, code in countries.items():
            if (said := catalogue.pgettext("world.kgm", name)) != name:
                yield tag, "short", code, said


def _world_countries(folder: Path) -> Iterator[Row]:
    for country in json.loads((folder / "countries.json").read_bytes()):
        code = "XKX" if country["cca2"] == "XK" else country["cca3"]
        for three, tag in _WORLD_COUNTRIES.items():
            names = country["translations"][three]
            yield from ((tag, "short", code, names["common"]), (tag, "other", code, names["official"]))


def _world_countries_lists(folder: Path) -> Iterator[Row]:
    for path in sorted(folder.glob("data/countries/[a-z]*/countries.json")):
        tag = path.parent.name
        yield from (
            (tag, "short", row["alpha3"].upper(), row["name"]) for row in json.loads(path.read_bytes())
        )


def _country_state_city(folder: Path) -> Iterator[Row]:
    for path in sorted(folder.glob("*/meta.json")):
        country = json.loads(path.read_bytes())
        yield from ((tag, "short", country["iso3"], name) for tag, name in country["translations"].items())


def _i18n(folder: Path) -> Iterator[Row]:
    codes = {two: three for two, three, *_ in json.loads((folder / "codes.json").read_bytes())} | {
        "XK": "XKX"
    }
    for path in sorted(folder.glob("langs/*.json")):
        for two, names in json.loads(path.read_bytes())["countries"].items():
            for at, name in enumerate([names] if isinstance(names, str) else names):
                yield path.stem, "other" if at else "short", codes[two], name


def verdict(text: str, code: str, language: str) -> str:
    """A name such as "Congo" is meant to be asked about, so that is counted apart."""
    with speaking(language):
        match read(text):
            case Found(place) if place.code == code:
                return "right"
            case Found(place) if place.kind == "country":
                return f"wrong: {place.code}"
            case Ambiguous(places) if code in (each.code for each in places):
                return "asks"
    return "unread"


def report(folder: Path, misses: bool, across: bool) -> None:
    names: dict[str, dict[tuple[str, str], str]] = defaultdict(dict)
    for tag, form, code, name in rows_of(folder):
        if (language := nearest_language(tag)) and code in all_countries():
            names[language].setdefault((code, name), form)
    print(
        f"\n{folder.name}\n{'':9}{'short':>6}{'right':>7}{'asks':>5}{'other':>7}{'right':>7}{'wrong':>6}{'elsewhere':>10}"
    )
    for language, its in sorted(names.items()):
        verdicts = {(code, name): verdict(name, code, language) for code, name in its}
        tally, sizes = Counter((its[row], it[:5]) for row, it in verdicts.items()), Counter(its.values())
        chosen = [other for other in (name_languages() if across else ["en"]) if other != language]
        elsewhere = [
            f"{name} ({code}) in {other} is {said}"
            for other in chosen
            for code, name in its
            if (said := verdict(name, code, other)).startswith("wrong")
        ]
        short, other = (
            f"{tally[form, 'right'] / sizes[form]:.1%}" if sizes[form] else "" for form in ("short", "other")
        )
        wrong = tally["short", "wrong"] + tally["other", "wrong"]
        print(
            f"{language:9}{sizes['short']:6}{short:>7}{tally['short', 'asks']:5}"
            f"{sizes['other']:7}{other:>7}{wrong:6}{len(elsewhere):10}"
        )
        missed = [f"{code} {name} [{it}]" for (code, name), it in verdicts.items() if it != "right"]
        if misses and missed + elsewhere:
            print("   ", "; ".join(missed + elsewhere).replace(" [unread]", ""))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("lists", nargs="+", type=Path, metavar="LIST")
    parser.add_argument("--misses", action="store_true", help="list the names that are not read rightly")
    parser.add_argument(
        "--across", action="store_true", help="choose every other language, and not English alone"
    )
    arguments = parser.parse_args()
    for folder in arguments.lists:
        report(folder, arguments.misses, arguments.across)


if __name__ == "__main__":
    main()
