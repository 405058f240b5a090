"""The numbers in a game's rules that a notebook may change: hints, seconds, lives, the target."""

from dataclasses import Field, dataclass, field, fields
from numbers import Real
from typing import Any

from geoplay.text import (
    decimal,
    listed,
    plural,
    tr,
    trn,
)


def rule(usual: int, words: str, *, unit: str = "", least: int = 1, most: int, whole: bool = True) -> Any:
    """A field of `Rules`. In `words`, "{}" or "{amount}" stands for the number and its `unit`."""
    limits = {"least": least, "most": most, "whole": whole}
    return field(default=usual, metadata={"words": words, "unit": unit, **limits})


def time_allowed(usual: int, words: str) -> Any:
    """A rule that is a number of seconds."""
    return rule(usual, words, unit="second", most=3600, whole=False)


@dataclass(frozen=True)
class Rules:
    """A game's own kind has a `rule` for each number, and its deal holds one as `rules`."""

    def __post_init__(self) -> None:
        for each in fields(self):
            object.__setattr__(self, each.name, _checked(each, getattr(self, each.name)))

    @property
    def changed(self) -> dict[str, Any]:
        """Those that are not the usual ones, as arguments for another game."""
        return {
            each.name: value for each in fields(self) if (value := getattr(self, each.name)) != each.default
        }

    @property
    def unusual(self) -> list[str]:
        """Those that are not the usual ones, in words."""
        return [_worded(each, self.changed[each.name]) for each in fields(self) if each.name in self.changed]

    @property
    def note(self) -> str:
        """A line for a result, or "" for the usual rules."""
        return tr("Special rules: {rules}.", rules=listed(self.unusual)) if self.changed else ""

    def time(self, name: str, pace: float | None) -> str:
        """A rule's seconds at this pace, in words, or "" with the clock off."""
        return "" if pace is None else _amount(round(getattr(self, name) * pace, 2), "second")


def _checked(rule: Field[Any], value: Any) -> float:
    least, most, whole = (rule.metadata[key] for key in ("least", "most", "whole"))
    is_number = isinstance(value, Real) and not isinstance(value, bool)
    if not (is_number and least <= value <= most) or (whole and value % 1):
        kind = "a whole number" if whole else "a number"
        raise ValueError(f"{rule.name} must be {kind} from {least} to {most}, not {value!r}.")
    return float(value) if value % 1 else int(value)


def _worded(rule: Field[Any], value: float) -> str:
    amount, words = _amount(value, rule.metadata["unit"]), rule.metadata["words"]
    return str(words.format(amount)) if "{}" in words else tr(words, amount=amount)


def _amount(value: float, unit: str) -> str:
    # A fraction takes the form for two, as it does in English and Ukrainian.
    form, figure = 2 if value % 1 else int(value), decimal(value, 6)
    match unit:
        case "second":
            return trn("{n} second", "{n} seconds", form, n=figure)
        case "life":
            return trn("{n} life", "{n} lives", form, n=figure)
        case "hint":
            return trn("{n} hint", "{n} hints", form, n=figure)
    return f"{value:g} {unit if value == 1 else plural(unit)}" if unit else f"{value:g}"
