"""A set game as one link, which carries all that its code cannot."""

from __future__ import annotations

from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Any

from geoplay.engine.game import Game
from geoplay.engine.mode import DealRequest
from geoplay.learning.blocks import BlockFormat, TooLarge, TooNew
from geoplay.school import codes, link_subjects
from geoplay.school.library import MAP, Library
from geoplay.school.set_games import SetGame, caption
from geoplay.store import Store
from geoplay.table.setup import Setup
from geoplay.text import commas, tr, translatable
from geoplay.text.phrases import shown

FORMAT = BlockFormat(
    "GPH",
    most_letters=8_000,
    most_unpacked=200_000,
    common=b'{"area_unit":"km\xc2\xb2","drawing":{"bounds":[-170.0,"frames":[],"panels":[{"projection":{"lat":'
    b'"lon":"name":"laea"},"scale":"shapes":[{"anchor":[,"code":"own-","dot":null,"extent":,"polygons":[[[['
    b']]]]},"format":1,"neighbours":{"notes":[],"noun":"place","places":[{"area_km2":"kind":"region","title":'
    b' on the list with the lowest highest figures for .csv","The ten countries on the list, in any order.",'
    b'"north-america","south-america","oceania","usa","asia","Asia, "africa","Africa, "europe","Europe, '
    b'"world","World, ",[],["p","',
)
#: Past this many characters, some school platforms and chats cut a link.
LONG_LINK = 2_000

DAMAGED = translatable(
    "This link is cut short or altered. Copy all of it into the box, or ask your teacher for it again."
)
_WHY = {
    TooNew: translatable(
        "This link was made by a newer geoplay than this one. Reload the page, or tell your teacher."
    ),
    TooLarge: translatable("This link holds more than a geoplay link can. Ask your teacher for it again."),
}
UNPLAYABLE = translatable(
    "This link holds no game that this geoplay can play. Ask your teacher for it again."
)


@dataclass(frozen=True)
class Link:
    address: str
    #: What the teacher must know before sending it, if anything.
    caution: str = ""


def link_to(game: SetGame, library: Library, site: str) -> Link:
    """Raises ValueError if the game is too large for a link."""
    kind = game.its_mode.subject

    def address(*carried: object) -> str:
        return f"{site}#{FORMAT.write([codes.tidy(game.code), *carried])}"

    if game.travels:
        return Link(address())
    with suppress(TooLarge):
        whole = address(game.places, kind and link_subjects.carried(kind, game.subject, library))
        long = tr(
            "This link has {many} characters. Some places cut long links, so try it once posted.",
            many=commas(len(whole)),
        )
        return Link(whole, long if len(whole) > LONG_LINK else "")
    if kind is MAP:
        own = library.map(game.subject)
        with suppress(TooLarge):
            return Link(
                address(game.places, link_subjects.named(own, library)),
                tr(
                    "The map “{title}” is too large for a link, so this link only names it. It works only "
                    "on a site that has the map built in, by: {command}",
                    title=own.title,
                    command="geoplay site DIR --with FILE",
                ),
            )
    raise ValueError(
        tr(
            "This game is too large for a link, which holds {many} characters.",
            many=commas(FORMAT.most_letters),
        )
    )


@dataclass(frozen=True)
class Homework:
    """A game that has been read from a link. Nothing of it is kept until it is dealt."""

    #: The teacher's code, under which results are reported.
    code: str
    game: SetGame
    #: The map, list or squares. The game's own `subject` is an id, which means nothing in this library.
    subject: Any
    #: Whether the subject came in the link, and not from the library.
    is_carried: bool = False

    @classmethod
    def read(cls, link: str, store: Store) -> Homework:
        """From a link or its fragment. Raises ValueError, with words for a pupil, if it gives no game."""
        found = next(FORMAT.find(link[: 10 * FORMAT.most_letters]), ValueError())
        if isinstance(found, ValueError):
            raise ValueError(tr(_WHY.get(type(found), DAMAGED)))
        try:
            homework = cls._of(store, *found)
            homework._try_a_deal()
        except link_subjects.MapMissing as missing:
            raise ValueError(
                tr(
                    "This homework needs the map “{title}”, which is too large for a link and is not here. "
                    "Please tell your teacher.",
                    title=missing,
                )
            ) from missing
        except (ArithmeticError, AttributeError, LookupError, RecursionError, TypeError, ValueError) as cause:
            raise ValueError(tr(UNPLAYABLE)) from cause
        return homework

    @classmethod
    def _of(cls, store: Store, code: str, places: Any = (), carried: Any = None) -> Homework:
        code, library = codes.grouped(codes.tidy(code)), Library(store)
        places = link_subjects.typed(tuple[str, ...], places)
        game = SetGame.travelling(code) if carried is None and not places else SetGame.settings_in(code)
        if game is None or len(set(places)) < len(places):
            raise ValueError(code)
        kind = game.its_mode.subject
        if carried is None:
            return cls(code, replace(game, places=places), library.subject(kind, game.subject))
        # Where the game was set, no link can put other questions under its code.
        if announced := SetGame.announced(code, store):
            return cls(code, announced, library.subject(kind, announced.subject))
        subject = link_subjects.subject_of(kind, carried, library)
        if places and not (kind is MAP and set(places) <= set(subject.codes)):
            raise ValueError(places)
        return cls(code, replace(game, places=places), subject, is_carried=True)

    @property
    def caption(self) -> str:
        return shown(caption(self.game.its_mode, self.subject, self.game.option))

    def deal(self, library: Library, pupil: str) -> tuple[Game[Any], Setup]:
        kind = self.game.its_mode.subject
        id = library.add(kind, self.subject, "Homework", listed=False) if kind else ""
        game, setup = replace(self.game, subject=id).deal(library, pupil)
        return game, replace(setup, code=self.code)

    def _try_a_deal(self) -> None:
        game = self.game
        assert game.its_mode.deal
        game.its_mode.deal(DealRequest(game.dice, self.subject, game.option, ["A", "B"], game.places))
