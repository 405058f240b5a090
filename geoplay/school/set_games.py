"""A game that a teacher sets. Its code holds the whole of it, so it deals alike on any computer."""

from __future__ import annotations

import secrets
import zlib
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from geoplay.atlas.maps import Map
from geoplay.atlas.top_ten_categories import TopTenCategory
from geoplay.engine.captions import map_title
from geoplay.engine.game import Game
from geoplay.engine.levels import BOT_NAMES
from geoplay.engine.mode import DealRequest, Mode
from geoplay.engine.registry import NAME_BITS, OPTION_BITS, all_modes, name_number
from geoplay.school import codes
from geoplay.school.library import Library, shipped_ids
from geoplay.store import Header, Store, codec
from geoplay.table.setup import CLOCKS, Seat, Setup
from geoplay.text.phrases import phrase, to_column

# Codes that have been handed out depend on the order and the widths of these fields.
SHORT = {"mode": 3, "option": 3, "clock": 2, "subject": 16, "seed": 13, "check": 8}
LONG = SHORT | {"mode": NAME_BITS, "option": OPTION_BITS}
#: Each layout by the number of letters in its codes.
LAYOUTS = {sum(bits.values()) // 5: bits for bits in (SHORT, LONG)}
KIND = "set"


def settable_modes() -> dict[str, Mode]:
    """Those with short codes come first, in their order."""
    modes = (mode for mode in all_modes().values() if mode.deal)
    return {
        mode.name: mode
        for mode in sorted(modes, key=lambda mode: (mode.short_code is None, mode.short_code or 0))
    }


def is_code(text: str) -> bool:
    """Whether it has the shape of a set game's code."""
    return text == codes.grouped(tidy := codes.tidy(text)) and len(tidy) in LAYOUTS


def caption(mode: Mode, subject: object, option: str | None = None) -> str:
    """A game in one line, as a phrase. It gives no answer away."""
    about = (
        map_title(subject)
        if isinstance(subject, Map)
        else subject.name
        if isinstance(subject, TopTenCategory)
        else ""
    )
    return _caption(mode.name, about, option)


@phrase("set-game")
def _caption(name: str, about: str, option: str | None) -> str:
    mode = all_modes()[name]
    words = "" if option is None else mode.option(option).shown
    return ": ".join(filter(None, [mode.shown, ", ".join(filter(None, [about, words]))]))


@dataclass(frozen=True)
class SetGame:
    """`subject` is the library's id for what it is about."""

    mode: str
    subject: str = ""
    option: str = ""
    clock: str = "normal"
    seed: int = field(default_factory=lambda: secrets.randbits(SHORT["seed"]))
    #: The places to ask about, if not a sample of the map's.
    places: tuple[str, ...] = ()

    def __post_init__(self) -> None:
        for name, value, allowed in (("mode", self.mode, settable_modes()), ("clock", self.clock, CLOCKS)):
            if value not in allowed:
                raise ValueError(f"There is no {name} called {value!r}. Choose from: {list(allowed)}.")
        self.its_mode.option(self.option)
        if self.seed not in range(2 ** SHORT["seed"]):
            raise ValueError(f"The seed of a set game is a whole number below {2 ** SHORT['seed']}.")

    @property
    def its_mode(self) -> Mode:
        return all_modes()[self.mode]

    @property
    def pace(self) -> float | None:
        return CLOCKS[self.clock]

    @property
    def dice(self) -> str:
        """The seed of its deal."""
        return f"set/{self.seed}"

    @property
    def code(self) -> str:
        return self._code(" ".join((self.subject, *self.places)))

    def _code(self, about: str | int) -> str:
        """`about` is the subject and the places, or their hash."""
        mode = self.its_mode
        layout, number = _layout_and_number(mode)
        fields = {
            "mode": number,
            "option": mode.options.index(mode.option(self.option)),
            "clock": list(CLOCKS).index(self.clock),
            "subject": _hash(about, layout["subject"]) if isinstance(about, str) else about,
            "seed": self.seed,
        }
        fields["check"] = _hash(str(list(fields.values())), layout["check"])
        number = 0
        for name, bits in layout.items():
            number = number << bits | fields[name]
        return codes.grouped(codes.spell(number, sum(layout.values()) // 5))

    @property
    def travels(self) -> bool:
        """Whether the code works on another computer, which has none of the teacher's own maps and lists."""
        return self.subject in shipped_ids(self.its_mode.subject) and not self.places

    def announce(self, store: Store, owner: str) -> None:
        """Keep it, for the class report and for what the code cannot hold."""
        mode = self.its_mode
        line = to_column(caption(mode, Library(store).subject(mode.subject, self.subject), self.option))
        header = Header(f"{KIND}/{self.code}", KIND, owner, tag=KIND, caption=line)
        self.deal(Library(store), "Pupil")  # A game that cannot be dealt is refused now, and not in class.
        store.create(header, codec.dumps(self))

    @classmethod
    def find(cls, typed: str, store: Store) -> SetGame | None:
        code = codes.grouped(codes.tidy(typed))
        return (cls.announced(code, store) or cls.travelling(code)) if is_code(code) else None

    @classmethod
    def announced(cls, code: str, store: Store) -> SetGame | None:
        kept = store.start(f"{KIND}/{code}")
        found: SetGame | None = codec.loads(cls, kept) if kept else None
        return found

    @classmethod
    def travelling(cls, code: str) -> SetGame | None:
        """The game on a shipped map or list that has this code."""
        if not (bare := cls.settings_in(code)):
            return None
        return next(
            (
                replace(bare, subject=id)
                for id in shipped_ids(bare.its_mode.subject)
                if bare._code(id) == code
            ),
            None,
        )

    @classmethod
    def settings_in(cls, code: str) -> SetGame | None:
        """All that a code says of its game, which leaves out the subject."""
        letters = codes.tidy(code)
        number, layout = codes.number_of(letters), LAYOUTS.get(len(letters))
        if number is None or layout is None:
            return None
        fields = {}
        for name, bits in reversed(layout.items()):
            number, fields[name] = divmod(number, 2**bits)
        for mode in settable_modes().values():
            in_range = fields["option"] < len(mode.options) and fields["clock"] < len(CLOCKS)
            if in_range and _layout_and_number(mode) == (layout, fields["mode"]):
                rest = mode.options[fields["option"]].name, list(CLOCKS)[fields["clock"]], fields["seed"]
                game = cls(mode.name, "", *rest)
                return game if game._code(fields["subject"]) == code else None
        return None

    def title(self, library: Library) -> str:
        """What it is about, besides its mode."""
        mode = self.its_mode
        return ", ".join(
            filter(None, [library.title(mode.subject, self.subject), mode.option(self.option).shown])
        )

    def shown(self, library: Library) -> str:
        """Its mode and its map or list, in the current language."""
        mode = self.its_mode
        return ": ".join(filter(None, [mode.shown, library.title(mode.subject, self.subject)]))

    def deal(self, library: Library, pupil: str) -> tuple[Game[Any], Setup]:
        return self.deal_for(library, [Seat(pupil, player=pupil)], self.dice)

    def deal_for(
        self, library: Library, people: Sequence[Seat], seed: str, rules: Mapping[str, Any] | None = None
    ) -> tuple[Game[Any], Setup]:
        """Somebody who is alone at a game for two gets the opponent that `option` names."""
        mode = self.its_mode
        option = mode.option(self.option)
        rival = Seat(BOT_NAMES[option.opponent] if option.opponent else "Friend", option.opponent)
        if rival.name.casefold() == people[0].name.casefold():
            rival = Seat(f"{rival.name} 2", rival.level)
        everyone = people if len(people) > 1 else [*people, rival]
        subject = library.subject(mode.subject, self.subject)
        assert mode.deal
        named = {seat.name: seat for seat in everyone}
        letters = sorted({seat.team for seat in everyone if seat.team})
        teams = [[seat.name for seat in everyone if seat.team == letter] for letter in letters]
        game = mode.deal(DealRequest(seed, subject, option.name, [*named], self.places, rules or {}, teams))
        # A game with teams reseats its players, and knows each seat by its player's name.
        seats = named if teams else dict(zip(game.seats, everyone, strict=False))
        return game, Setup(seats, self.pace, helper=option.helper, code=self.code)


def _layout_and_number(mode: Mode) -> tuple[Mapping[str, int], int]:
    return (LONG, name_number(mode)) if mode.short_code is None else (SHORT, mode.short_code)


def _hash(text: str, bits: int) -> int:
    return zlib.crc32(text.encode()) % (1 << bits)
