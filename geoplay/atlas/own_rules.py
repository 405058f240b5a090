"""The sentence that says what counts in a teacher's own Top 10."""

import re

from geoplay.text import screen_language, tr, translatable
from geoplay.text.language import ENGLISH
from geoplay.text.phrases import phrase

_RULES = {
    "any": translatable("The ten on the list, in any order."),
    "first": translatable("The first ten on the list."),
    "highest": translatable("The ten on the list with the highest figures."),
    "lowest": translatable("The ten on the list with the lowest figures."),
}
_BY_FIGURES = re.compile(
    r"The ten (\w+) on the list with the (highest|lowest) figures(?: for “(.*)”)?(?: in (.*))?\."
)


@phrase("own-rule")
def own_rule(plural: str, order: str, measure: str, year: str) -> str:
    """`plural` is an English noun, perhaps made from the teacher's heading, so only English has it."""
    if screen_language() != ENGLISH:
        return " ".join(filter(None, [tr(_RULES[order]), which_figures(measure, year)]))
    if order == "any":
        return f"The ten {plural} on the list, in any order."
    if order == "first":
        return f"The first ten {plural} on the list."
    return f"The ten {plural} on the list with the {order} figures{for_and_in(measure, year)}."


def recognised_rule(text: str) -> str:
    """The phrase for a rule that a link or an earlier release holds in English. Other text stays."""
    if by_figures := _BY_FIGURES.fullmatch(text):
        return own_rule(*by_figures.groups(""))
    plural = text.partition(" on the list")[0].rpartition(" ")[2]
    return next(
        (rule for order in ("any", "first") if (rule := own_rule(plural, order, "", "")) == text), text
    )


def for_and_in(measure: str, year: str) -> str:
    """The end of an English sentence about figures."""
    return (f" for “{measure}”" if measure else "") + (f" in {year}" if year else "")


def which_figures(measure: str, year: str, column: str = "") -> str:
    """The same as a sentence of its own, which needs no message for each way to combine its parts."""
    parts = [part for part in (measure and tr("“{text}”", text=measure), year, column) if part]
    # Translators: {which} is a table's heading, a year or a column, or several of these.
    return tr("Figures: {which}.", which=" · ".join(parts)) if parts else ""
