"""All that geoplay needs to know of a game. CONTRIBUTING.md works through one."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import date
from pathlib import Path
from pkgutil import resolve_name
from typing import Any

from geoplay.atlas.maps import Map
from geoplay.engine.answers import Answer, Marking, Topic
from geoplay.engine.game import Game, Move, Word
from geoplay.engine.levels import Level
from geoplay.engine.questions import Question
from geoplay.engine.rules import Rules
from geoplay.text import tr, translatable
from geoplay.text.phrases import Phrase, shown

Bot = Callable[[Any], Move]
#: A screen's class, or "module:Class", so that a script which shows nothing imports no widgets.
ScreenClass = type | str


class Subject(Word):
    """What a teacher picks for a game to be about. The values are those that the store holds."""

    MAP = "map"
    #: Ten answers: a `TopTenCategory`.
    LIST = "top-ten"
    #: A teacher's `BingoCategory` squares, or none.
    SQUARES = "bingo"


@dataclass(frozen=True)
class Tile:
    """A button on Home. `colour` is one of the palette's, and `picture` names a template.

    Its words are English, like all of a `Mode`'s. They go through `tr` where they are shown.
    """

    line: str
    players: str = translatable("1 player")
    colour: str = "teal"
    picture: str = ""


@dataclass(frozen=True)
class Option:
    """One way to set a game. `words` follow its title. Those with a `label` are offered as buttons."""

    name: str = ""
    words: str = ""
    label: str = ""
    #: Who takes the other seat when a pupil is alone: the computer at this level, or else a friend.
    opponent: Level | None = None
    helper: bool = False

    @property
    def shown(self) -> str:
        """Its `words` in the current language."""
        return _translated(self.words)


@dataclass(frozen=True)
class DealRequest:
    """Everybody who is given the same request must get the same game."""

    seed: str
    #: The map, list or squares, if the mode has a `Subject`.
    subject: Any = None
    option: str = ""
    #: At least two names, of which a game for one takes none.
    players: Sequence[str] = ()
    #: The places that a class is to revise, if they have been chosen.
    places: Sequence[str] = ()
    #: The rules that a notebook has changed, as arguments for the game.
    rules: Mapping[str, Any] = field(default_factory=dict)
    #: The `players` who play together, at `Tables` that have teams.
    teams: Sequence[Sequence[str]] = ()


@dataclass(frozen=True)
class Revision:
    """A player's wish to go over a map."""

    answers: Sequence[Answer]
    map: Map
    topic: Topic
    now: float
    only_shaky: bool = False


@dataclass(frozen=True)
class Race:
    """In a room everybody has a game of their own, on one deal."""

    #: A number, or a function of the game where it depends on the deal.
    full_score: int | Callable[[Any], int]
    #: From the subject, a lead and the names that follow it, for the board once the race is over.
    answers: Callable[[Any], tuple[str, Sequence[str]]] | None = None
    button: str = translatable("Start the race")
    #: The seconds that a finished game took, if it has a time. Of equal scores the quicker is then ahead.
    time: Callable[[Any], float | None] | None = None


@dataclass(frozen=True)
class Tables:
    """In a room up to `size` devices share each game."""

    size: int
    button: str = translatable("Play")
    #: The words of a switch for the helper, if there is one, and the option that it stands for.
    helper: tuple[str, str] | None = None
    #: Whether a table can be split into teams, which its deal then gets.
    has_teams: bool = False


@dataclass(frozen=True)
class Live:
    """In a room the teacher puts each question to everybody at once.

    The game is for one player on a map. It can `point`, `answer`, `pick` and `skip`, once for each question.
    """

    #: Those of a game that has been dealt.
    questions: Callable[[Any], Sequence[Question]]
    #: A new game like one that has been dealt, with only these of its questions.
    only: Callable[[Any, Sequence[Question]], Game[Any]]
    #: The label and the icon of each way of asking, by its name.
    ways: Mapping[str, tuple[str, str]]
    #: The numbers of questions on offer, the usual one first. ``None`` is every place.
    lengths: Sequence[int | None]
    #: The name of the option for a way and a length.
    option: Callable[[str, int | None], str]


@dataclass(frozen=True, eq=False, kw_only=True)
class Mode:
    """A field that is left out leaves its feature out: no `daily`, no daily puzzle."""

    #: Lower-case words with dashes, as in addresses and saves. It is the `mode` of its game too.
    name: str
    title: str
    #: Its rules. A mode without them is only a start screen.
    game: type[Game[Any]] | None = None

    #: The screen of a running game, and the one before it. With no `start`, its tile deals at once.
    screen: ScreenClass = ""
    start: ScreenClass = ""
    tile: Tile | None = None
    #: Its place among the others.
    order: int = 100
    #: Where its templates (``*.html``) and styles (``*.css``) lie. Templates may also be given by name.
    folder: Path | None = None
    templates: Mapping[str, str] = field(default_factory=dict)
    #: The template of its rules, for a room's lobby. It gets the `rules` and the `pace`.
    rules: str = ""

    #: With this it can be set by a code.
    deal: Callable[[DealRequest], Game[Any]] | None = None
    subject: Subject | None = None
    #: Whether it is played only on maps of areas that touch, and not on rivers or towns.
    needs_borders: bool = False
    #: Codes hold an option's position, so add to the end. The first is the default.
    options: Sequence[Option] = (Option(),)
    options_label: str = translatable("Play")
    has_clock: bool = False
    #: The number of one of the first five modes in their nine-letter codes. Any other mode's have twelve.
    short_code: int | None = None
    #: With this it can be set as a test. It gives the questions of a game that has been dealt on a map.
    test: Callable[[Any], Sequence[Question]] | None = None

    #: Another game like one that is over, and the game that everybody gets on a date.
    again: Callable[[Any], Game[Any]] | None = None
    daily: Callable[[date], Game[Any]] | None = None
    #: A computer player, from its level and a seed.
    bot: Callable[[Level, str], Bot] | None = None
    room: Race | Tables | None = None
    live: Live | None = None
    #: Ends a game as it stands, in one move.
    concede: Callable[[Any], object] | None = None

    marking: Marking = field(default_factory=Marking)
    #: A game of what a player should go over, if anything. Such a mode also deals a class's missed `places`.
    revise: Callable[[Revision], Game[Any] | None] | None = None
    #: Whether exploring a map leads back to its start screen, which then offers the app's `given_maps`.
    explores: bool = False

    @property
    def shown(self) -> str:
        """Its title in the current language."""
        return tr(self.title)

    @property
    def usual_rules(self) -> Rules:
        """The rules that `geoplay.play` takes by name, as they are unless it is given them."""
        return self.game.usual_rules if self.game else Rules()

    @property
    def offered(self) -> list[tuple[str, str]]:
        """Each option's name, and what a teacher's form calls it in the current language."""
        return [(each.name, _translated(each.label or each.words) or each.name) for each in self.options]

    def option(self, name: str) -> Option:
        """The option of this name. Raises ValueError if there is none."""
        for option in self.options:
            if option.name == name:
                return option
        names = [option.name for option in self.options]
        raise ValueError(f"There is no option called {name!r}. Choose from: {names}.")

    def __repr__(self) -> str:
        return f"<Mode {self.name!r}>"


def _translated(words: str) -> str:
    return shown(words) if isinstance(words, Phrase) else tr(words)


def resolve(screen: ScreenClass) -> Any:
    return resolve_name(screen) if isinstance(screen, str) else screen
