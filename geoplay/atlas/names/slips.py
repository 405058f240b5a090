"""How likely a typo is: the slips that people really make cost less than the others."""

from bisect import bisect_right
from itertools import pairwise, permutations

from rapidfuzz.distance import Postfix, Prefix

DOUBLED = 0.4
VOWEL = 0.6
SOUND_ALIKE = 0.7
SWAPPED = 0.7
QUIET = 0.7
NEXT_KEY = 0.9
DROPPED = 0.9
ADDED = 1.05
REPLACED = 1.25
FIRST_LETTER = 0.35

# From this many letters in the name on, typos may cost this much in all.
_ALLOWANCES = ((0, 0.0), (5, 1.0), (6, 1.25), (7, 1.45), (8, 1.75), (9, 2.0), (10, 2.3), (12, 2.8), (16, 3.3))
_FEWEST_FOR_LEEWAY = 6
_LEEWAY = 0.75
_STRANGE_LETTER = 0.25

_VOWELS = ("aeiouy", "аеєиіоуыэюя", "αεηιουω", "اوي", "אוי", "ािीुूेैो", "ািীুূেো")
_QUIET_LETTERS = "".join(_VOWELS) + "hьъं्্"
_KEYBOARD = ("qwertyuiop", "asdfghjkl", "zxcvbnm")
_SOUND_ALIKES = (
    *("cgkq", "csz", "gj", "jy", "mn", "dt", "bp", "bv", "fv", "vw", "uw", "lr", "sx"),
    *("гкх", "зсц", "дт", "бп", "вф", "جغقكگ", "تطٹ", "دڈ", "سصث", "زذضظ", "بپ", "טת", "כק", "סש", "בו"),
)


def _replacements() -> dict[str, float]:
    touching = [pair for row in _KEYBOARD for pair in pairwise(row)]
    for upper, lower in pairwise(_KEYBOARD):
        touching += [*zip(upper, lower, strict=False), *zip(upper[1:], lower, strict=False)]
    costs = {a + b: NEXT_KEY for pair in touching for a, b in permutations(pair)}
    costs |= {a + b: SOUND_ALIKE for group in _SOUND_ALIKES for a, b in permutations(group, 2)}
    return costs | {a + b: VOWEL for vowels in _VOWELS for a, b in permutations(vowels, 2)}


_REPLACEMENTS = _replacements()


def allowance(letters: int) -> float:
    """What the typos in a name of this length may cost. Nil for four letters or fewer."""
    return _ALLOWANCES[bisect_right(_ALLOWANCES, letters, key=lambda step: step[0]) - 1][1]


def leeway(typed: str, name: str) -> float:
    """More allowance for a try that is made of the name's own letters, as "Magadascar" is.

    People who slip twice mostly muddle letters that belong, while another word brings letters of its own.
    """
    if min(len(typed), len(name)) < _FEWEST_FOR_LEEWAY or typed[0] != name[0]:
        return 0.0
    return max(0.0, _LEEWAY - _STRANGE_LETTER * len(set(typed) ^ set(name)))


def cost(typed: str, name: str) -> float:
    """The cheapest run of slips that turns the name into what was typed."""
    start = Prefix.similarity(typed, name)
    end = Postfix.similarity(typed[start:], name[start:])
    added = [_lone_cost(typed, at, ADDED) for at in range(start, len(typed) - end)]
    dropped = [_lone_cost(name, at, DROPPED) for at in range(start, len(name) - end)]
    total = _cheapest(typed[start : len(typed) - end], name[start : len(name) - end], added, dropped)
    # People nearly always get the first letter right.
    return total + FIRST_LETTER if start == 0 and typed[:2] != name[1::-1] else total


def _lone_cost(text: str, at: int, otherwise: float) -> float:
    """The cost of a letter that only one of the two spellings has."""
    letter = text[at]
    if letter in (text[at - 1 : at], text[at + 1 : at + 2]):
        return DOUBLED
    return QUIET if letter in _QUIET_LETTERS else otherwise


def _cheapest(typed: str, name: str, added: list[float], dropped: list[float]) -> float:
    """Weighted edit distance with swaps. rapidfuzz picks the candidates, but cannot weigh letters."""
    row = [0.0]
    for drop in dropped:
        row.append(row[-1] + drop)
    above = row
    for i, letter in enumerate(typed):
        two_above, above, row = above, row, [row[0] + added[i]]
        for j, wanted in enumerate(name):
            if letter == wanted:
                best = above[j]
            elif i and j and letter == name[j - 1] and wanted == typed[i - 1]:
                best = two_above[j - 1] + SWAPPED
            else:
                best = above[j] + _REPLACEMENTS.get(letter + wanted, REPLACED)
            row.append(min(best, above[j + 1] + added[i], row[j] + dropped[j]))
    return row[-1]
