"""A class's names, from what a school's system exports or a teacher pastes. Nothing else of it is kept."""

from geoplay.importing.rosters.reading import Roster, RosterLine, read_pasted, read_roster

__all__ = ["Roster", "RosterLine", "read_pasted", "read_roster"]
