"""Codes that a child can copy from a board: Crockford's base 32, which has no look-alike letters."""

import secrets

ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
#: A room's code has 6 letters, and a set game's 9 or 12.
PERSONAL_LENGTH = 8
_LOOK_ALIKES = str.maketrans("OIL", "011")


def tidy(typed: str) -> str:
    """A typed code without its case, spaces, dashes and look-alikes."""
    return "".join(filter(str.isalnum, typed[:100].upper())).translate(_LOOK_ALIKES)


def spell(number: int, length: int) -> str:
    return "".join(ALPHABET[number >> 5 * at & 31] for at in reversed(range(length)))


def number_of(code: str) -> int | None:
    if not all(letter in ALPHABET for letter in code):
        return None
    return sum(ALPHABET.index(letter) << 5 * at for at, letter in enumerate(reversed(code)))


def fresh(length: int) -> str:
    """Without vowels, so that it spells no word on a classroom's board."""
    return "".join(secrets.choice(ALPHABET.replace("A", "").replace("E", "")) for _ in range(length))


def grouped(code: str) -> str:
    return "-".join(code[at : at + 3] for at in range(0, len(code), 3))


def fresh_personal() -> str:
    return personal(fresh(PERSONAL_LENGTH))


def personal(typed: str) -> str:
    """Typed text as a pupil's code is written, or "" if it is not as long as one."""
    code, half = tidy(typed), PERSONAL_LENGTH // 2
    return f"{code[:half]}-{code[half:]}" if len(code) == PERSONAL_LENGTH else ""
