"""The parts of a result to copy and share."""

from geoplay.engine.solo import LIVES, MOST_HEARTS

GOT, MISSED = "🟩", "⬜"


def clock_note(pace: float | None) -> str:
    """How the clock differed from the rules, if it did."""
    return "clock off" if pace is None else "slow clock" if pace > 1 else "fast clock" if pace < 1 else ""


def hearts(lives: int, of: int = LIVES) -> str:
    return "❤️" * lives + "🖤" * (of - lives) if of <= MOST_HEARTS else f"❤️ {lives}/{of}"
