"""The names that geoplay gives to seats. A save holds them in English, where they serve as ids."""

import re

from geoplay.text import tr, trc


def shown_name(name: str) -> str:
    """A name such as "Red" or "Scout 2" in the current language. Any other name stays as it is."""
    if not (parts := re.fullmatch(r"([A-Za-z]+)( \d)?", name)):
        return name
    word, number = parts[1], parts[2] or ""
    if word == "Player" and number:
        return tr("Player {number}", number=number.strip())
    ours = {
        "Red": trc("a player", "Red"),
        "Blue": trc("a player", "Blue"),
        "Friend": tr("Friend"),
        "Scout": trc("the easy computer’s name", "Scout"),
        "Ranger": trc("the medium computer’s name", "Ranger"),
        "Atlas": trc("the hard computer’s name", "Atlas"),
    }
    return ours.get(word, word) + number
