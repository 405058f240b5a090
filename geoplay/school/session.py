"""One visitor's side of the store: who is playing, and their games."""

from __future__ import annotations

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from datetime import tzinfo
from typing import Any, TypeVar

from geoplay.engine.answers import Answer
from geoplay.engine.game import Game
from geoplay.school import codes
from geoplay.school.accounts import claim
from geoplay.school.classes import SchoolClass
from geoplay.school.languages import LanguageChoice
from geoplay.school.library import Library
from geoplay.school.nicknames import GUEST
from geoplay.school.visitor import Visitor
from geoplay.store import Header, Learner, Store, StoreError, classes, tries
from geoplay.store.classes import Pupil
from geoplay.store.store import EVERY_ONE, default_url
from geoplay.store.store import shared_store as shared_store
from geoplay.table.saves import Save, is_game
from geoplay.table.setup import Setup
from geoplay.text import speaking, tr, translatable

IN_MEMORY = "sqlite://"
TOO_MANY = translatable("Too many wrong codes. Wait a minute, then try again.")
OUT_OF_REACH = translatable("Saved games are out of reach. Please tell your teacher.")
UNCHECKED = translatable("Codes can’t be checked just now. Wait a moment, then try again.")

Found = TypeVar("Found")


class Session:
    """While the store cannot be used, one in memory stands in, and `problem` says why."""

    def __init__(self, store: Store | None = None, visitor: Visitor | None = None) -> None:
        self.visitor = visitor or Visitor.of_this_kernel()
        #: Who has signed in with a personal code. It is ``None`` for a nickname.
        self.pupil: Pupil | None = None
        self.is_teacher = self.visitor.teacher
        self.problem = ""
        #: What Home has to say about where the games are kept.
        self.notice = ""
        #: The time zone of the player's device, once its page has said.
        self.zone: tzinfo | None = None
        self.player = GUEST
        #: The address of the page that shows this session, once one has said.
        self.page = ""
        #: The ids of the maps that the player has picked on this page, the latest last.
        self.picked_maps: list[str] = []
        self.language_choice = LanguageChoice(self.visitor.languages)
        self._given = store
        #: The game that was opened last, and earlier ones whose moves are still waiting to be saved.
        self._saves: list[Save] = []
        #: Whether the player was chosen on this page, and whether it knows who they are by any means.
        self._has_chosen = self._is_known = False
        try:
            with speaking(self.language_choice.asked_for or self.language_choice.browsers):
                self.store = self._open()
            self.player = self.store.last_chosen(self.owner) or GUEST
            self._be(self._signed_in())
        except StoreError as problem:
            self.stand_in(problem)

    @property
    def owner(self) -> str:
        """Whose games these are: the pupil's, or else the device's."""
        return self.pupil.owner if self.pupil else self.visitor.owner

    @property
    def device(self) -> str:
        """Whom a seat in a room belongs to. A pupil's follows them from one device to another."""
        return self.pupil.owner if self.pupil else self.visitor.device

    @property
    def teacher(self) -> str:
        """Whose classes a teacher sees here."""
        return self.visitor.account

    def classes(self) -> list[SchoolClass]:
        """This teacher's, and none for anybody who is no teacher."""
        return SchoolClass.all(teacher=self.teacher, store=self.store) if self.is_teacher else []

    def school_class(self, id: str) -> SchoolClass | None:
        """One of this teacher's classes, by an id that may have come from a page."""
        return next((group for group in self.classes() if group.id == id), None)

    @property
    def takes_personal_codes(self) -> bool:
        """Whether there is a class to sign in to. On a hub a teacher is never a pupil."""
        return not (self.visitor.account and self.is_teacher) and classes.has_pupils(self.store)

    @property
    def can_sign_out(self) -> bool:
        """On a hub a pupil is their account, and signs out of the hub."""
        return not self.visitor.account

    def sign_in(self, code: str) -> Pupil:
        """Be the pupil who has this personal code. Raises ValueError as `try_code` does.

        On a hub the code ties the pupil to this account, which needs no code from then on.
        """
        pupil = self.try_code(
            lambda: classes.pupil_with_code(self.store, codes.personal(code)),
            tr("That isn’t anybody’s code. Check your card, or ask your teacher."),
        )
        if not self.visitor.account:
            classes.sign_in(self.store, self.visitor.device, pupil)
        elif self.is_teacher:
            raise ValueError(tr("A teacher’s account can’t be a pupil."))
        else:
            pupil = claim(self.store, pupil, self.visitor.account)
        self._be(pupil)
        return pupil

    def sign_out(self) -> None:
        if self.can_sign_out:
            classes.sign_out(self.store, self.visitor.device)
            self._be(None)

    def follow_sign_in(self) -> None:
        """Be whoever is signed in on this device now. Another tab, or the teacher, may have changed that."""
        with suppress(StoreError):
            if not self.problem and (pupil := self._signed_in()) != self.pupil:
                self._be(pupil)

    def _signed_in(self) -> Pupil | None:
        if not self.visitor.account:
            return classes.signed_in(self.store, self.visitor.device)
        return None if self.is_teacher else classes.pupil_with_account(self.store, self.visitor.account)

    def _be(self, pupil: Pupil | None) -> None:
        if pupil or self.pupil:
            self.pupil, self.player, self.picked_maps = pupil, pupil.nickname if pupil else GUEST, []

    @property
    def language(self) -> str:
        return self.language_choice.of(self.store, self.learner, Learner(self.visitor.owner, GUEST))

    def choose_language(self, language: str) -> None:
        self.language_choice.choose(self.store, self.learner, language)

    def stand_in(self, problem: StoreError) -> None:
        if not self.problem:
            self.store = Store(IN_MEMORY)
        self.problem = str(problem)

    @property
    def unsaved(self) -> str:
        """Why something that was done here is not in the store yet, if it is not."""
        return self.problem or next((save.problem for save in self._saves if save.is_waiting), "")

    def worded(self, problem: str) -> str:
        """The store's messages name the server's files, which a visitor from the network is not told."""
        is_trusted = self.is_teacher or not self.visitor.owner
        return problem if is_trusted or not problem else tr(OUT_OF_REACH)

    def retry(self) -> None:
        """Go back to the store if it answers again, and write all that is waiting for it."""
        if self.problem:
            self._come_back()
        for save in self._saves:
            save.retry()

    def hold(self, save: Save) -> Save:
        """Look after a game, so that its moves are saved even if its screen is left before they can be."""
        waiting = [held for held in self._saves if held.is_waiting]
        save = next((held for held in waiting if held.header.id == save.header.id), save)
        self._saves = [*(held for held in waiting if held is not save), save]
        return save

    @property
    def library(self) -> Library:
        return Library(self.store)

    def try_code(self, look_up: Callable[[], Found | None], wrong: str) -> Found:
        """What a typed code opens. Raises ValueError if it is wrong, or if too many have been."""
        self.retry()
        found = look_up()
        if not found and self.problem:
            raise ValueError(tr(UNCHECKED))
        return self._judge(found, wrong, self._limits("code"))

    def may_open_room(self) -> bool:
        return tries.use_a_try(self.store, self._limits("room"))

    def may_keep_homework(self) -> bool:
        """A link's map or list goes into the store, which no visitor may fill."""
        return self.is_teacher or tries.use_a_try(self.store, self._limits("link"))

    def unlock(self, typed: str) -> None:
        """A teacher may have chosen a short code, so all of one address share a single device's tries."""
        limits = {f"teacher/{self.visitor.source}": tries.WRONG_TRIES}
        right = self.visitor.is_teacher_code(typed)
        self.is_teacher = self._judge(right, tr("That isn’t the teacher’s code."), limits)

    def lock(self) -> None:
        self.is_teacher = self.visitor.teacher

    @property
    def learner(self) -> Learner:
        return Learner(self.owner, self.player)

    def is_player(self, name: str) -> bool:
        return name.casefold() == self.player.casefold()

    def nicknames(self) -> list[str]:
        return self.store.nicknames(self.visitor.owner)

    def become(self, name: str) -> None:
        """Play as this nickname, in the spelling that it was first given."""
        if self.pupil and not self.is_player(name):
            self.sign_out()
        if self.pupil:
            return
        self.player, self._has_chosen, self.picked_maps = name, True, []
        with suppress(StoreError):  # Their first game that is saved adds the nickname.
            self.player = self.store.choose(self.learner)

    def recall(self, name: str) -> None:
        """Be who this tab was before it was reloaded, though another tab has chosen somebody else since."""
        if name and not self.pupil and (self.problem or name == GUEST or name in self.nicknames()):
            self.player, self._is_known = name, True

    def answers(self) -> list[Answer]:
        return self.store.answers(self.learner)

    def forget_player(self) -> None:
        """Only their teacher can erase a pupil's work."""
        if self.pupil:
            return
        self.store.forget(self.learner)
        self.language_choice.look_again()
        self._saves = [save for save in self._saves if not self.is_player(save.header.player)]
        self.player, self.picked_maps = GUEST, []

    def begin(self, game: Game[Any], setup: Setup) -> Save:
        """Start saving a game. A first person with no nickname is the session's player, unless another is."""
        seats = {key: setup.seat(key) for key in game.seats}
        first = next((key for key, seat in seats.items() if not seat.level), None)
        if (
            first
            and not seats[first].player
            and not any(self.is_player(one.player) for one in seats.values())
        ):
            seats[first] = replace(seats[first], player=self.player)
        seats = {
            key: replace(seat, owner=self.owner if self.is_player(seat.player) else self.visitor.owner)
            for key, seat in seats.items()
        }
        setup = replace(setup, seats=seats)
        return self.hold(Save.begin(self.store, self.owner, game, setup, player=self.player))

    def game(self, id: str) -> Header | None:
        """A game of any nickname of this visitor's."""
        header = self._waiting().get(id) or self.store.header(id)
        return header if header and header.owner == self.owner and is_game(header) else None

    def players_of(self, game: Header) -> list[str]:
        """The nicknames that may go on with a game."""
        if self.pupil:
            return [self.player]
        names = [game.player or GUEST, *self.store.seated(game.id)]
        return list({name.casefold(): name for name in names}.values())

    def resume(self, id: str) -> Save | None:
        """One of this visitor's games, if there is such a one."""
        header = self.game(id)
        waiting = next((save for save in self._saves if save.is_waiting and save.header.id == id), None)
        return self.hold(waiting or Save.load(self.store, header)) if header else None

    def games(self) -> list[Header]:
        """The player's games, the last played first."""
        return self._as_they_stand(self.store.games_of(self.learner))

    def unfinished(self, limit: int = EVERY_ONE) -> list[Header]:
        games = self._as_they_stand(self.store.games_of(self.learner, unfinished=True, limit=limit))
        return [game for game in games if game.moves and not game.finished][:limit]

    def played(self, mode: str, tag: str) -> Header | None:
        """The player's go at a daily puzzle or a set game."""
        mine = [game for game in self.store.tagged(tag) if self._is_theirs(game)]
        return next(
            (game for game in self._as_they_stand(mine) if (game.kind, game.tag) == (mode, tag)), None
        )

    def _is_theirs(self, game: Header) -> bool:
        return Learner(game.owner, game.player).key == self.learner.key

    def _waiting(self) -> dict[str, Header]:
        return {save.header.id: save.header for save in reversed(self._saves) if save.is_waiting}

    def _as_they_stand(self, saved: list[Header]) -> list[Header]:
        """These games and the player's unsaved ones, with the moves that the store has not had yet."""
        waiting = {id: game for id, game in self._waiting().items() if self._is_theirs(game)}
        return [*waiting.values(), *(game for game in saved if is_game(game) and game.id not in waiting)]

    def _open(self) -> Store:
        return self._given or shared_store(default_url())

    def _come_back(self) -> None:
        try:
            store = self._open()
            remembered = store.last_chosen(self.visitor.owner)
            self.store.move_into(store)
        except StoreError as problem:
            self.problem = str(problem)
            return
        self.problem = ""
        self.language_choice.look_again()
        if self.pupil:
            return
        if self._has_chosen:
            self.become(self.player)
        elif not (self._saves or self._is_known):
            self.player = remembered or GUEST

    def _limits(self, what: str) -> dict[str, int]:
        """Anybody can come again as a new device, so their address is counted too."""
        source, device = self.visitor.source, self.visitor.device
        return {
            f"{what}/{source}/{device}": tries.WRONG_TRIES,
            f"{what}/{source}": tries.WRONG_TRIES_TOGETHER,
        }

    def _judge(self, found: Found | None, wrong: str, limits: dict[str, int]) -> Found:
        """Only a wrong code is counted. Past the limit a right one gets the same answer as a wrong one."""
        if not (tries.has_tries(self.store, limits) if found else tries.use_a_try(self.store, limits)):
            raise ValueError(tr(TOO_MANY))
        if not found:
            raise ValueError(wrong)
        return found
