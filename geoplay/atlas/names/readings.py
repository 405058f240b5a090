"""What a typed text can turn out to be."""

from dataclasses import dataclass, field

from geoplay.atlas.places import Place
from geoplay.text import either, tr, trn

_MOST_LISTED = 5


@dataclass(frozen=True)
class Found:
    """One place. It may lie off the map in play: the game decides what to say then."""

    place: Place


@dataclass(frozen=True)
class Ambiguous:
    """Two or more places that fit about equally well."""

    places: tuple[Place, ...]
    namesakes: bool = field(default=False, compare=False, repr=False)
    """Whether the text is a name of each, as "Colorado" is of the river and the plateau."""

    @property
    def line(self) -> str:
        """The question to ask: "Which one: North Korea or South Korea?"."""
        names = [place.shown_in_sentence for place in self.places]
        if (more := len(names) - _MOST_LISTED) > 1:
            # Translators: The last of a list of places: "Which one: A, B or one of 3 more?"
            names[_MOST_LISTED:] = [trn("one of {n} more", "one of {n} more", more)]
        return tr("Which one: {places}?", places=either(names))

    def when_asked(self, code: str | None) -> "Found | Ambiguous":
        """Of places that share a name, the one that is being asked about is the one meant."""
        are_namesakes = self.namesakes or set.intersection(*(set(place.aliases) for place in self.places))
        return next((Found(place) for place in self.places if are_namesakes and place.code == code), self)


@dataclass(frozen=True)
class NotInPlay:
    """A known place that is no country or state, with a sentence that says what it is."""

    name: str
    line: str
    is_city: bool = field(default=False, compare=False, repr=False)


@dataclass(frozen=True)
class Unknown:
    """Text that names no place."""


Reading = Found | Ambiguous | NotInPlay | Unknown
