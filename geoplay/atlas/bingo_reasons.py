"""Why a country does or does not fit a square. A reason's first value is the country's code."""

from collections.abc import Callable, Sequence

from geoplay.atlas.maps import load_map
from geoplay.atlas.places import place
from geoplay.text import listed, roughly, sentence, tr, translatable, trn
from geoplay.text.number_words import number
from geoplay.text.phrases import Values, phrase

#: Those that say nothing but the country's name.
_PLAIN = {
    "island": translatable("{name} has sea all around it and no land border."),
    "no-neighbour": translatable("{name} has sea all around it, so it has no land neighbour."),
    "landlocked": translatable("{name} has land all around it and no sea coast."),
    "other-coast": translatable("{name} has no coast on the Mediterranean."),
    "no-coast": translatable("{name} is landlocked, so it has no coast on the Mediterranean."),
    "on-equator": translatable("The equator runs through {name}."),
    "north-of-line": translatable("{name} lies north of the equator, and the line does not touch it."),
    "south-of-line": translatable("{name} lies south of the equator, and the line does not touch it."),
    "all-south": translatable("All of {name} lies south of the equator."),
    "both-sides": translatable("{name} has land both north and south of the equator."),
    "north": translatable("{name} lies north of the equator."),
    "no-star": translatable("The flag of {name} has no star."),
    "sun": translatable("The flag of {name} has a sun, but no star."),
    "drives-left": translatable("Traffic in {name} keeps to the left."),
    "drives-right": translatable("Traffic in {name} keeps to the right."),
    "republic": translatable("{name} is a republic, so its head of state is not a monarch."),
    "euro-outside": translatable("{name} uses the euro, though it is not in the European Union."),
}
_AMOUNTS = {
    "about": translatable("about {number}"),
    "over": translatable("over {number}"),
    "under": translatable("under {number}"),
    "just over": translatable("just over {number}"),
    "just under": translatable("just under {number}"),
    "well over": translatable("well over {number}"),
    "well under": translatable("well under {number}"),
}
_ON_THE_LIST = {
    "on": translatable("{name} is on the list for “{square}”."),
    "maybe": translatable("{name} could be on the list for “{square}”."),
    "off": translatable("{name} is not on the list for “{square}”."),
}


def _reason(id: str) -> Callable[[Callable[[str, *Values], str]], Callable[[str, *Values], str]]:
    """The wording is given the country's name in place of its code."""

    def register(wording: Callable[[str, *Values], str]) -> Callable[[str, *Values], str]:
        def word(code: str, /, *values: *Values) -> str:
            return sentence(wording(place(code).shown_in_sentence, *values))

        return phrase(f"bingo.{id}")(word)

    return register


@_reason("is")
def plain(name: str, which: str) -> str:
    return tr(_PLAIN[which], name=name)


@_reason("own")
def on_the_list(name: str, verdict: str, square: str) -> str:
    return tr(_ON_THE_LIST[verdict], name=name, square=square)


@phrase("bingo.own-meaning")
def own_meaning(square: str) -> str:
    return tr("It is on your teacher’s list for “{square}”.", square=square)


@_reason("borders")
def borders(name: str, *codes: str) -> str:
    return tr("{name} borders {places}.", name=name, places=_places(codes))


@_reason("borders-more")
def borders_and_others(name: str, *codes: str) -> str:
    # Translators: the end of a list, as in "China borders India, Pakistan and other countries."
    return tr("{name} borders {places}.", name=name, places=_places(codes, tr("other countries")))


@_reason("borders-only")
def borders_only(name: str, code: str) -> str:
    return tr("{name} borders only {place}.", name=name, place=_places([code]))


@_reason("borders-few")
def borders_fewer_than_five(name: str, *codes: str) -> str:
    return tr(
        "{name} borders {places}, and has fewer than five neighbours.", name=name, places=_places(codes)
    )


@_reason("over-one")
def more_than_one_neighbour(name: str, *codes: str) -> str:
    return tr("{name} has more than one neighbour, including {places}.", name=name, places=_places(codes))


@_reason("over-five")
def more_than_five_neighbours(name: str, *codes: str) -> str:
    return tr("{name} has more than five neighbours, including {places}.", name=name, places=_places(codes))


@_reason("neighbours")
def neighbours(name: str, count: int, *codes: str) -> str:
    """`codes` are all of them, some or none."""
    values = {"name": name, "n": number(count), "places": _places(codes)}
    if not codes:
        return trn("{name} has {n} neighbour.", "{name} has {n} neighbours.", count, **values)
    if len(codes) == count:
        return trn(
            "{name} has {n} neighbour: {places}.", "{name} has {n} neighbours: {places}.", count, **values
        )
    return trn(
        "{name} has {n} neighbour, including {places}.",
        "{name} has {n} neighbours, including {places}.",
        count,
        **values,
    )


@_reason("coast")
def coast(name: str, sea: str) -> str:
    return tr("{name} has a coast on the {sea}.", name=name, sea=sea)


@_reason("coast-within")
def coast_within_the_mediterranean(name: str, sea: str) -> str:
    return tr("{name} has a coast on the {sea}, which is part of the Mediterranean.", name=name, sea=sea)


@_reason("coast-beyond")
def coast_beyond_the_mediterranean(name: str, sea: str) -> str:
    return tr("{name} has a coast on the {sea}, but none on the Mediterranean.", name=name, sea=sea)


@phrase("amount")
def amount(how_near: str, value: float) -> str:
    """To two significant figures, since sources differ beyond that."""
    return tr(_AMOUNTS[how_near], number=roughly(value, figures=2))


@_reason("area")
def area(name: str, amount: str) -> str:
    # Translators: {amount} is such as "about 43,000" or "just over 1 million".
    return tr("{name} covers {amount} km².", name=name, amount=amount)


@_reason("people")
def people(name: str, amount: str) -> str:
    # Translators: {amount} is such as "about 43,000" or "just over 5 million".
    return tr("{name} has {amount} people.", name=name, amount=amount)


@_reason("in")
def lies_in(name: str, *continents: str) -> str:
    return tr("{name} is in {continent}.", name=name, continent=_continents(continents))


@_reason("not-in")
def lies_outside(name: str, wanted: str, *continents: str) -> str:
    values = {"name": name, "continent": _continents(continents)}
    if wanted == "america":
        return tr("{name} is in {continent}, not in the Americas.", **values)
    return tr("{name} is in {continent}, not in {other}.", other=_continents([wanted]), **values)


@_reason("colours")
def colours(name: str, *colours: str) -> str:
    return trn(
        "The flag of {name} has {n} colour: {colours}.",
        "The flag of {name} has {n} colours: {colours}.",
        len(colours),
        n=number(len(colours)),
        name=name,
        colours=listed(colours),
    )


@_reason("emblem")
def colours_and_emblem(name: str, *colours: str) -> str:
    return tr(
        "The flag of {name} is {colours}, and its emblem adds more colour.",
        name=name,
        colours=listed(colours),
    )


@_reason("stars")
def stars(name: str, count: int) -> str:
    return trn(
        "The flag of {name} has {n} star.",
        "The flag of {name} has {n} stars.",
        count,
        n=number(count),
        name=name,
    )


@_reason("speaks")
def speaks(name: str, language: str) -> str:
    return tr("{language} is the most widely spoken language in {name}.", name=name, language=language)


@_reason("speaks-other")
def speaks_others(name: str, language: str, *leading: str) -> str:
    values = {"name": name, "language": language, "leading": listed(leading)}
    if len(leading) == 1:
        # Translators: {leading} and {language} are the names of languages.
        return tr("In {name}, {leading} is spoken more widely than {language}.", **values)
    # Translators: {leading} is a list of languages.
    return tr("In {name}, {leading} are spoken more widely than {language}.", **values)


@phrase("bingo.bigger-city")
def bigger_city(code: str, city: str) -> str:
    return tr(
        "{city} has more people than {capital}, the capital of {name}.", city=city, **_with_capital(code)
    )


@phrase("bingo.biggest-city")
def capital_is_biggest(code: str) -> str:
    return tr("{capital} is both the capital of {name} and its biggest city.", **_with_capital(code))


@_reason("monarch")
def monarch(name: str, monarch: str) -> str:
    # Translators: {monarch} is such as "a king" or "the British monarch".
    return tr("{name} has {monarch} as its head of state.", name=name, monarch=monarch)


@_reason("euro")
def adopted_the_euro(name: str, year: int) -> str:
    return tr("{name} adopted the euro in {year}.", name=name, year=year)


@_reason("money")
def other_money(name: str, *currencies: str) -> str:
    # Translators: {money} is the name of a currency, or a list of them, with no article.
    return tr(
        "{name} uses {money}, not the euro.", name=name, money=listed(currencies, comma_if_unclear=True)
    )


def _places(codes: Sequence[str], *more: str) -> str:
    return listed([*(place(code).shown_in_sentence for code in codes), *more], comma_if_unclear=True)


def _continents(names: Sequence[str]) -> str:
    return listed([load_map(name).shown for name in names])


def _with_capital(code: str) -> dict[str, str]:
    return {"name": place(code).shown_in_sentence, "capital": place(code).shown_capital}
