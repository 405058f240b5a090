"""The import paths of earlier releases. They go on working from this one table."""

import sys
from collections.abc import Callable, Sequence
from importlib import import_module
from importlib.abc import Loader, MetaPathFinder
from importlib.machinery import ModuleSpec, PathFinder
from importlib.util import find_spec
from itertools import product
from types import ModuleType
from typing import Any

#: Each old module, and the modules that now hold its names. An old package's other modules moved with it.
MOVED = {
    "atlas.board_svg": "pictures.board_svg",
    "atlas.drafting": "importing.drafting",
    "atlas.own_lists": "importing.lists",
    "atlas.own_maps": "importing.maps",
    "atlas.own_maps.codes": "atlas.own_codes",
    "atlas.own_maps.errors": "atlas.maps",
    "atlas.paper": "pictures.paper",
    "atlas.paper_map": "pictures.paper_map",
    "atlas.svg": "pictures.svg",
    "atlas.wording": "text",
    "bots": "engine.levels",
    "bots.geochallenge": "modes.geochallenge.bot",
    "bots.geograb": "modes.geograb.bot",
    "bots.knowledge": "modes.geograb.bot_knowledge",
    "bots.levels": "engine.levels",
    "bots.prospects": "modes.geograb.prospects",
    "bots.state_knowledge": "modes.geochallenge.bot_knowledge",
    "bots.tactics": "modes.geograb.tactics",
    "bots.tournament": "modes.geograb.tournament",
    "classroom": "school.classroom",
    "games": "engine",
    "games.bingo": "modes.bingo.rules",
    "games.bingo_deal": "modes.bingo.dealing",
    "games.bingo_pool": "modes.bingo.pool",
    "games.drill": "modes.practice.rules",
    "games.drill_questions": "engine.questions",
    "games.game": "engine.game",
    "games.geochallenge": "modes.geochallenge.rules",
    "games.geochallenge_events": "modes.geochallenge.events",
    "games.geograb": "modes.geograb.rules",
    "games.geograb_events": "modes.geograb.events",
    "games.pockets": "modes.geograb.pockets",
    "games.seating": "modes.geochallenge.seating",
    "games.solo": "engine.solo",
    "games.top_ten": "modes.top_ten.rules",
    "games.typed": "engine.typed",
    "learning.plan": "modes.practice.plan",
    "learning.progress": "modes.practice.progress",
    "server.assets": "server.web.assets",
    "server.devices": "server.web.devices",
    "server.door": "server.web.guard",
    "server.event_loop": "server.web.event_loop",
    "server.forking": "server.kernels.forking",
    "server.handlers": "server.web.handlers",
    "server.hub": "server.hub.dashboard",
    "server.hub_identity": "server.hub.identity",
    "server.kernel": "server.kernels.kernel",
    "server.kernels": "server.kernels.pool",
    "server.lan": "server.web.lan",
    "server.messages": "server.web.messages",
    "server.nursery": "server.kernels.fork_server",
    "server.pace": "server.web.throttle",
    "server.places": "server.kernels.slots",
    "server.port": "server.web.port server.kernels.open_files",
    "server.relay": "server.web.relay",
    "server.routes": "server.web.routers",
    "table.codes": "school.codes",
    "table.desk": "school.session school.nicknames",
    "table.gradebook": "school.gradebook",
    "table.room": "rooms.room",
    "table.room_games": "rooms.rounds",
    "table.set_games": "school.set_games",
    "table.shared": "rooms.shared_table",
    "table.shelf": "school.library",
    "table.visitor": "school.visitor",
    "ui": "app",
    "ui.app": "app.app",
    "ui.arrival": "app.arrival",
    "ui.assets": "widgets.rendering widgets.assets text",
    "ui.bingo": "modes.bingo.play modes.bingo.start",
    "ui.cells": "app.cells",
    "ui.drill": "modes.practice.play",
    "ui.drill_words": "engine.commentary",
    "ui.geochallenge": "modes.geochallenge",
    "ui.geochallenge.commentary": "modes.geochallenge.commentary",
    "ui.geochallenge.play": "modes.geochallenge.play",
    "ui.geochallenge.start": "modes.geochallenge.start",
    "ui.geograb": "modes.geograb",
    "ui.geograb.commentary": "modes.geograb.commentary",
    "ui.geograb.play": "modes.geograb.play",
    "ui.geograb.start": "modes.geograb.start",
    "ui.home": "app.home",
    "ui.joining": "app.joining",
    "ui.map_view": "widgets.map_pane widgets.map_view",
    "ui.modes": "app.pages",
    "ui.my_map": "app.my_map",
    "ui.practice": "modes.practice.start app.explore",
    "ui.rooms": "app.rooms",
    "ui.rooms.lobby": "app.rooms.lobby",
    "ui.rooms.visit": "app.rooms.follower",
    "ui.screen": "widgets.screen widgets.table_screen",
    "ui.seats": "app.seats",
    "ui.sharing": "app.sharing",
    "ui.stage": "widgets.stage",
    "ui.subjects": "school.library",
    "ui.teacher": "app.teacher",
    "ui.teacher.page": "app.teacher.page",
    "ui.teacher.paper": "app.teacher.paper",
    "ui.teacher.results": "app.teacher.results",
    "ui.teacher.rooms": "app.teacher.rooms",
    "ui.teacher.set_game": "app.teacher.set_game",
    "ui.teacher.shelf": "app.teacher.library",
    "ui.top_ten": "modes.top_ten.play modes.top_ten.start",
    "ui.uploads": "widgets.uploads",
}
#: Tried only for a name that a module's new homes do not have.
RENAMED = {
    "Desk": "Session",
    "Door": "GuardedHandler",
    "ForkedKernel": "ForkedKernelManager",
    "FromNursery": "ForkProvisioner",
    "Full": "ServerFull",
    "Gate": "TeacherLogin",
    "Grandchild": "ForkedProcess",
    "InPlay": "Entrant",
    "Kind": "DrillKind",
    "Layout": "TableLayout",
    "Life": "PooledKernel",
    "Message": "PageMessage",
    "NotStarted": "KernelNotStarted",
    "Nursery": "ForkServer",
    "OwnThings": "LibraryPage",
    "OwnerOnly": "OwnerOnlyIdentity",
    "Pace": "Throttle",
    "Paper": "WorksheetPage",
    "Place": "PageSlot",
    "Places": "PageSlots",
    "PracticeScreen": "Explore",
    "Relay": "KernelRelay",
    "Shelf": "Library",
    "Standing": "Tally",
    "ThisInterpreter": "OwnPythonKernelSpecs",
    "Visit": "RoomFollower",
    "WarmKernels": "KernelPool",
    "scripts": "script",
}


def homes(old: str) -> list[str]:
    """The modules that stand for one with this full name, if it has moved."""
    package, _, name = old.partition(".")
    if package != "geoplay":
        return []
    if name in MOVED:
        return [f"geoplay.{home}" for home in MOVED[name].split()]
    parent, _, leaf = name.rpartition(".")
    along = f"geoplay.{MOVED[parent]}.{leaf}" if parent in MOVED else ""
    return [along] if along and _is_package(f"geoplay.{MOVED[parent]}") and find_spec(along) else []


def _is_package(name: str) -> bool:
    return " " not in name and hasattr(import_module(name), "__path__")


def old_names(old: str) -> Callable[[str], Any]:
    """A `__getattr__` for an old module. One that has become a package uses it too."""

    def look_up(name: str) -> Any:
        if f"{old}.{name}".removeprefix("geoplay.") in MOVED:
            return import_module(f"{old}.{name}")
        sources = map(import_module, homes(old))
        if name == "__all__":
            return [each for source in sources for each in vars(source) if not each.startswith("_")]
        # `from package import module` asks here first, and must not load the package's other modules.
        if not name.startswith("__") and not PathFinder.find_spec(name, sys.modules[old].__path__):
            for wanted, source in product((name, RENAMED.get(name, name)), sources):
                if hasattr(source, wanted):
                    return getattr(source, wanted)
        raise AttributeError(f"module {old!r} has no attribute {name!r}")

    return look_up


class OldPaths(MetaPathFinder, Loader):
    def find_spec(self, name: str, path: Sequence[str] | None, target: object = None) -> ModuleSpec | None:
        return ModuleSpec(name, self, is_package=True) if homes(name) else None

    def exec_module(self, module: ModuleType) -> None:
        vars(module)["__getattr__"] = old_names(module.__name__)


sys.meta_path.append(OldPaths())
