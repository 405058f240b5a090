"""The site has only rapidfuzz's Python form, and must give a server's verdicts."""

import json
import os
import random
import subprocess
import sys

import pytest

from geoplay.atlas.maps import Map, load_map
from geoplay.atlas.names import choices, read, suggest
from geoplay.atlas.names.lexicon import lexicon
from geoplay.atlas.places import Place


def verdicts():
    dice = random.Random(1)
    index = lexicon().index
    towns = [line.split("\t")[1] for line in dice.sample(lexicon().others, 150)]
    twins = [key for key, meaning in index.exact.items() if " " in meaning]
    own = Map("own", "Own", "place", [Place(f"p{at}", name, "region") for at, name in enumerate(towns)], None)

    def misspelt(text):
        for _ in range(dice.randrange(4)):
            at = dice.randrange(len(text))
            pair, letter = text[at : at + 2], dice.choice("abcdefghijklmnopqrstuvwxyzé ")
            text = (
                text[:at]
                + dice.choice([pair[::-1], letter + pair, letter + pair[1:], pair[0]])
                + text[at + 2 :]
            )
        return text

    found = []
    for map in load_map("world"), load_map("usa"), load_map("japan"), own:
        names = [place.name for place in map.places.values()]
        for _ in range(100):
            name, form = dice.choice(names), dice.choice(index.wording.forms)
            for text in name, f"{form} of {name}", dice.choice(index.names.keys), dice.choice(towns + twins):
                typed = misspelt(text)
                reading = read(typed, map)
                found.append([typed, type(reading).__name__, repr(reading), list(suggest(typed[:4], map))])
    return found


@pytest.mark.slow
def test_every_verdict_and_suggestion_is_the_same():
    environment = os.environ | {"RAPIDFUZZ_IMPLEMENTATION": "python"}
    compiled, theirs = json.loads(subprocess.check_output([sys.executable, __file__], env=environment))
    assert (choices.COMPILED, compiled) == (True, False)
    assert theirs == verdicts()
    assert {kind for _, kind, *_ in theirs} == {"Found", "Ambiguous", "NotInPlay", "Unknown"}


def test_the_nearest_keys_are_rapidfuzzs_own_in_its_order(monkeypatch):
    """Three letters make for many ties and swaps."""
    dice = random.Random(2)

    def word():
        return "".join(dice.choices("abж", k=dice.randrange(9)))

    keys = choices.Choices([word() for _ in range(150)])
    asked = [
        (word(), dice.randrange(5), dice.choice([1, 6, 150]), slice(*sorted(dice.choices(range(151), k=2))))
        for _ in range(2000)
    ]
    wanted = [list(keys.closest(*each).items()) for each in asked]
    monkeypatch.setattr(choices, "COMPILED", False)
    assert [list(keys.closest(*each).items()) for each in asked] == wanted
    assert {slips for found in wanted for _, slips in found} == {0, 1, 2, 3, 4}


if __name__ == "__main__":
    print(json.dumps([choices.COMPILED, verdicts()]))
