"""What a map's places are called, in the current language. A teacher's own noun is shown as it was typed.

Each word is a label. Do not put one in a sentence whose other words would have to agree with it.
"""

from collections.abc import Callable

from geoplay.text import commas, count, plural, screen_language, trc, trn
from geoplay.text.language import ENGLISH

_ONE: dict[str, Callable[[], str]] = {
    "country": lambda: trc("kind of place", "country"),
    "state": lambda: trc("kind of place", "state"),
    "region": lambda: trc("kind of place", "region"),
    "province": lambda: trc("kind of place", "province"),
    "department": lambda: trc("kind of place", "department"),
    "county": lambda: trc("kind of place", "county"),
    "parish": lambda: trc("kind of place", "parish"),
    "district": lambda: trc("kind of place", "district"),
    "governorate": lambda: trc("kind of place", "governorate"),
    "division": lambda: trc("kind of place", "division"),
    "prefecture": lambda: trc("kind of place", "prefecture"),
    "municipality": lambda: trc("kind of place", "municipality"),
    "atoll": lambda: trc("kind of place", "atoll"),
    "voivodeship": lambda: trc("kind of place", "voivodeship"),
    "canton": lambda: trc("kind of place", "canton"),
    "emirate": lambda: trc("kind of place", "emirate"),
    "province or territory": lambda: trc("kind of place", "province or territory"),
    "state or territory": lambda: trc("kind of place", "state or territory"),
    "province or region": lambda: trc("kind of place", "province or region"),
    "state or union territory": lambda: trc("kind of place", "state or union territory"),
    "department or region": lambda: trc("kind of place", "department or region"),
    "district or region": lambda: trc("kind of place", "district or region"),
    "place": lambda: trc("kind of place", "place"),
    "feature": lambda: trc("kind of place", "feature"),
    "capital": lambda: trc("kind of place", "capital"),
    "sea": lambda: trc("kind of place", "sea"),
    "river": lambda: trc("kind of place", "river"),
    "island": lambda: trc("kind of place", "island"),
    "mountain range": lambda: trc("kind of place", "mountain range"),
    "lake": lambda: trc("kind of place", "lake"),
    "desert": lambda: trc("kind of place", "desert"),
    "strait": lambda: trc("kind of place", "strait"),
    "peninsula": lambda: trc("kind of place", "peninsula"),
    "plain": lambda: trc("kind of place", "plain"),
    "plateau": lambda: trc("kind of place", "plateau"),
    "basin": lambda: trc("kind of place", "basin"),
    "ocean": lambda: trc("kind of place", "ocean"),
    "gulf": lambda: trc("kind of place", "gulf"),
    "bay": lambda: trc("kind of place", "bay"),
    "reef": lambda: trc("kind of place", "reef"),
    "estuary": lambda: trc("kind of place", "estuary"),
    "group of islands": lambda: trc("kind of place", "group of islands"),
    "valley": lambda: trc("kind of place", "valley"),
    "wetland": lambda: trc("kind of place", "wetland"),
    "highland": lambda: trc("kind of place", "highland"),
}
_MANY: dict[str, Callable[[], str]] = {
    "country": lambda: trc("kind of place", "countries"),
    "state": lambda: trc("kind of place", "states"),
    "region": lambda: trc("kind of place", "regions"),
    "province": lambda: trc("kind of place", "provinces"),
    "department": lambda: trc("kind of place", "departments"),
    "county": lambda: trc("kind of place", "counties"),
    "parish": lambda: trc("kind of place", "parishes"),
    "district": lambda: trc("kind of place", "districts"),
    "governorate": lambda: trc("kind of place", "governorates"),
    "division": lambda: trc("kind of place", "divisions"),
    "prefecture": lambda: trc("kind of place", "prefectures"),
    "municipality": lambda: trc("kind of place", "municipalities"),
    "atoll": lambda: trc("kind of place", "atolls"),
    "voivodeship": lambda: trc("kind of place", "voivodeships"),
    "canton": lambda: trc("kind of place", "cantons"),
    "emirate": lambda: trc("kind of place", "emirates"),
    "province or territory": lambda: trc("kind of place", "provinces and territories"),
    "state or territory": lambda: trc("kind of place", "states and territories"),
    "province or region": lambda: trc("kind of place", "provinces and regions"),
    "state or union territory": lambda: trc("kind of place", "states and union territories"),
    "department or region": lambda: trc("kind of place", "departments and regions"),
    "district or region": lambda: trc("kind of place", "districts and regions"),
    "place": lambda: trc("kind of place", "places"),
    "feature": lambda: trc("kind of place", "features"),
    "capital": lambda: trc("kind of place", "capitals"),
    "sea": lambda: trc("kind of place", "seas"),
    "river": lambda: trc("kind of place", "rivers"),
    "island": lambda: trc("kind of place", "islands"),
    "mountain range": lambda: trc("kind of place", "mountain ranges"),
    "lake": lambda: trc("kind of place", "lakes"),
    "desert": lambda: trc("kind of place", "deserts"),
}
_COUNTED: dict[str, Callable[[int], str]] = {
    "country": lambda n: trn("{n} country", "{n} countries", n),
    "state": lambda n: trn("{n} state", "{n} states", n),
    "region": lambda n: trn("{n} region", "{n} regions", n),
    "province": lambda n: trn("{n} province", "{n} provinces", n),
    "department": lambda n: trn("{n} department", "{n} departments", n),
    "county": lambda n: trn("{n} county", "{n} counties", n),
    "parish": lambda n: trn("{n} parish", "{n} parishes", n),
    "district": lambda n: trn("{n} district", "{n} districts", n),
    "governorate": lambda n: trn("{n} governorate", "{n} governorates", n),
    "division": lambda n: trn("{n} division", "{n} divisions", n),
    "prefecture": lambda n: trn("{n} prefecture", "{n} prefectures", n),
    "municipality": lambda n: trn("{n} municipality", "{n} municipalities", n),
    "atoll": lambda n: trn("{n} atoll", "{n} atolls", n),
    "voivodeship": lambda n: trn("{n} voivodeship", "{n} voivodeships", n),
    "canton": lambda n: trn("{n} canton", "{n} cantons", n),
    "emirate": lambda n: trn("{n} emirate", "{n} emirates", n),
    "province or territory": lambda n: trn("{n} province or territory", "{n} provinces and territories", n),
    "state or territory": lambda n: trn("{n} state or territory", "{n} states and territories", n),
    "province or region": lambda n: trn("{n} province or region", "{n} provinces and regions", n),
    "state or union territory": lambda n: trn(
        "{n} state or union territory", "{n} states and union territories", n
    ),
    "department or region": lambda n: trn("{n} department or region", "{n} departments and regions", n),
    "district or region": lambda n: trn("{n} district or region", "{n} districts and regions", n),
    "place": lambda n: trn("{n} place", "{n} places", n),
    "feature": lambda n: trn("{n} feature", "{n} features", n),
    "capital": lambda n: trn("{n} capital", "{n} capitals", n),
    "sea": lambda n: trn("{n} sea", "{n} seas", n),
    "river": lambda n: trn("{n} river", "{n} rivers", n),
    "island": lambda n: trn("{n} island", "{n} islands", n),
    "mountain range": lambda n: trn("{n} mountain range", "{n} mountain ranges", n),
    "lake": lambda n: trn("{n} lake", "{n} lakes", n),
    "desert": lambda n: trn("{n} desert", "{n} deserts", n),
}


def shown_noun(noun: str) -> str:
    """Of `Map.noun`, or of what `features.noun_of` gives: "voivodeship", "ocean"."""
    return _ONE[noun]() if noun in _ONE else noun


def shown_plural(noun: str) -> str:
    """Of `Map.noun`: "voivodeships"."""
    if noun in _MANY:
        return _MANY[noun]()
    return plural(noun) if screen_language() == ENGLISH else shown_noun(noun)


def shown_count(number: int, noun: str) -> str:
    """Of `Map.noun`: "16 voivodeships"."""
    if noun in _COUNTED:
        return _COUNTED[noun](number)
    return count(number, noun) if screen_language() == ENGLISH else f"{commas(number)} × {shown_noun(noun)}"
