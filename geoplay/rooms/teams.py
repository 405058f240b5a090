"""The teams of a live quiz. The store knows each by its position here."""

from dataclasses import dataclass

from geoplay.text import tr, translatable


@dataclass(frozen=True)
class Team:
    name: str
    colour: str
    icon: str

    @property
    def shown(self) -> str:
        return tr(self.name)


TEAMS = (
    # Translators: the name of a team in a live quiz, as are the next five.
    Team(translatable("Hearts"), "red", "heart"),
    Team(translatable("Waves"), "blue", "water"),
    Team(translatable("Peaks"), "green", "land"),
    Team(translatable("Stars"), "gold", "star"),
    Team(translatable("Towers"), "purple", "city"),
    Team(translatable("Sparks"), "teal", "bulb"),
)
