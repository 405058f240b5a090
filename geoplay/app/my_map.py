"""My map: what one player knows, and their record as a file."""

from __future__ import annotations

import re
import time
from collections import Counter
from collections.abc import Mapping, Sequence
from contextlib import suppress

from anyascii import anyascii

from geoplay.app.map_picker import PicksAMap
from geoplay.atlas.maps import Map, load_map
from geoplay.engine.answers import Answer, Topic
from geoplay.engine.game import OnAMap
from geoplay.engine.mode import Revision
from geoplay.engine.registry import all_modes
from geoplay.learning.confusions import Confusion, confusions
from geoplay.learning.map_choice import map_for
from geoplay.learning.memory import Mastery, Memory, memories
from geoplay.learning.record import MAX_BYTES, Record, read_record, write_record
from geoplay.school.nicknames import GUEST, nickname
from geoplay.store import Learner, StoreError
from geoplay.table.saves import Save
from geoplay.text import tr, translatable, trn
from geoplay.widgets.map_pane import Paint
from geoplay.widgets.screen import Host
from geoplay.widgets.stage import Action

PAIRS = 4
#: The key of the map: each word, and its tone.
TONES = {"mastered": "mastered", "learnt": "right", "shaky": "seen", "missed": "missed", "unseen": ""}
WORDS = {
    # Translators: these five label a map's key. Use a form that suits any number and any place.
    "mastered": translatable("mastered"),
    "learnt": translatable("learnt"),
    "shaky": translatable("shaky"),
    "missed": translatable("missed"),
    "unseen": translatable("unseen"),
}
#: After a game with no map of its own, it opens on the one that holds this many of the latest answers.
LATEST = 10


class MyMap(PicksAMap):
    template = "my_map.html"
    upload_limit = MAX_BYTES

    def __init__(self, app: Host) -> None:
        super().__init__(app)
        self._map = load_map("world")
        self._topic = Topic.PLACE
        #: An answer that is later than this picks the map again.
        self._picked_at = -1.0
        self.close()

    def close(self) -> None:
        """Keep only the choice of map and topic, as the record may grow before the next visit."""
        super().close()
        self._studied: tuple[Mapping[str, Memory], list[Confusion]] | None = None
        self._chosen: tuple[str, ...] = ()
        self._sheet = self._outcome = self._problem = ""

    def context(self) -> dict[str, object]:
        known, mixed = self._study()
        places = self._map.places
        pairs = [pair for pair in mixed if all(code in places for code in pair.codes)]
        return super().context() | {
            "player": self._player,
            "in_a_class": bool(self.app.session.pupil),
            "map": self._map,
            "topic": self._topic,
            "counts": Counter(known[code].word for code in places),
            "key": TONES,
            "words": WORDS,
            "pairs": pairs[:PAIRS],
            "news": " ".join(
                f"{places[code].shown}: {tr(WORDS[known[code].word])}." for code in self._chosen
            ),
            "sheet": self._sheet,
            "outcome": self._outcome,
            "problem": self._problem,
            "limit": self.upload_limit,
        }

    def paint(self) -> Paint:
        known, _ = self._study()
        tones = {code: tone for code in self._map.codes if (tone := TONES[known[code].word])}
        labels = {code: self._map.places[code].shown for code in self._chosen}
        return Paint(self._map, tones, labels, next(iter(self._chosen), None), tappable=True)

    def picked(self, id: str) -> None:
        self._map, self._chosen = self.app.session.library.map(id), ()

    def look_at(self, map: Map, topic: Topic) -> None:
        self._map, self._topic, self._picked_at = map, topic, time.time()

    def on_topic(self, action: Action) -> None:
        if action.value in list(Topic):
            self._topic, self._studied, self._chosen = Topic(action.value), None, ()

    def on_tap(self, action: Action) -> None:
        code = self.tapped(action)
        self._chosen = (code,) if code and self._chosen != (code,) else ()

    def on_pair(self, action: Action) -> None:
        codes = tuple(action.value.split())
        if all(code in self._map.places for code in codes):
            self._chosen = codes[:2]

    def on_drill(self, action: Action) -> None:
        wish = Revision(
            self.app.session.answers(), self._map, self._topic, time.time(), action.value == "shaky"
        )
        games = (mode.revise(wish) for mode in all_modes().values() if mode.revise)
        if game := next(filter(None, games), None):
            self.app.play(game)

    def on_sheet(self, action: Action) -> None:
        self._sheet, self._outcome, self._problem = action.value, "", ""

    def on_export(self, action: Action) -> None:
        session = self.app.session
        record = Record(session.player, tuple(session.answers()))
        name = "-".join(["geoplay", *re.findall("[a-z0-9]+", anyascii(session.player).lower())]) + ".json"
        self.download(action, name, "application/json", write_record(record))
        self._problem = ""
        self._outcome = trn(
            "Exported {n} answer as {file}.",
            "Exported {n} answers as {file}.",
            len(record.answers),
            file=name,
        )

    def on_import(self, _: Action) -> None:
        """A record goes to the nickname in it, so that a friend's file is never mixed into one's own."""
        if self.app.session.pupil:  # Their teacher reads their map, and anybody can write a file.
            return
        self._sheet, self._outcome, self._problem = "record", "", ""
        try:
            records = [read_record(upload.content) for upload in self.uploads()]
        except ValueError as problem:
            self._problem = tr("{problem} Nothing was changed.", problem=problem)
            return
        session = self.app.session
        for record in records[:1]:
            name = nickname(record.nickname)
            name = session.player if name in ("", GUEST) else name
            added = session.store.add_answers(Learner(session.owner, name), record.answers)
            self.app.become(name)
            self._studied = None
            self._outcome = (
                trn(
                    "Added {n} answer to {name}’s record.",
                    "Added {n} answers to {name}’s record.",
                    added,
                    name=self._player,
                )
                if added
                else tr("{name}’s record already has everything in that file.", name=self._player)
            )

    def on_delete(self, _: Action) -> None:
        if self._sheet == "delete" and not self.app.session.pupil:
            self.app.forget_player()
            self.app.go_to("home")
            self.app.screen.handle(Action("who"))

    @property
    def _player(self) -> str:
        return tr("Guest") if self.app.session.player == GUEST else self.app.session.player

    def _study(self) -> tuple[Mapping[str, Memory], list[Confusion]]:
        """The memory of each place, and the mix-ups that have not been outgrown."""
        if self._studied is None:
            self._follow(record := self._answers())
            answers = [answer for answer in record if Topic.of(answer.skill) is self._topic]
            known = memories(answers, time.time(), self._topic)
            shaky = (answer for answer in answers if known[answer.code].mastery is Mastery.SHAKY)
            self._studied = known, confusions(shaky)
        return self._studied

    def _follow(self, record: Sequence[Answer]) -> None:
        """Turn to where the player has been playing, if they have since the map was picked."""
        if not record or record[-1].at <= self._picked_at:
            return
        last = record[-1]
        self._topic, self._picked_at = Topic.of(last.skill), last.at
        self._map = self._last_map(last.code) or map_for({answer.code for answer in record[-LATEST:]})

    def _last_map(self, code: str) -> Map | None:
        """That of the player's latest game, if it was played on a map that has this place."""
        store = self.app.session.store
        with suppress(StoreError):
            for header in store.games_of(self.app.session.learner, limit=1):
                game = Save.load(store, header).game
                if isinstance(game, OnAMap) and code in game.map.places:
                    return game.map
        return None

    def _answers(self) -> list[Answer]:
        try:
            return self.app.session.answers()
        except StoreError as problem:
            self.app.session.stand_in(problem)
            return []


def show_my_map(app: Host, map: Map, topic: Topic) -> None:
    screen = app.start_screen("my-map")
    assert isinstance(screen, MyMap)
    screen.look_at(map, topic)
    app.show(screen)
