"""The options of a game that a pupil plays against the computer."""

from geoplay.engine.levels import Level
from geoplay.text import translatable

AGAINST = {
    Level.EASY: translatable("against the easy computer"),
    Level.MEDIUM: translatable("against the medium computer"),
    Level.HARD: translatable("against the hard computer"),
}
