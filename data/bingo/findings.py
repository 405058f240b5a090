"""What two sources say about a country, and how that becomes a verdict."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass
from enum import Enum

from data.tabular import Disagreement

LONGEST_REASON = 110


class Verdict(Enum):
    FITS = "fits"
    DOES_NOT_FIT = "does not fit"
    ARGUABLE = "arguable"


@dataclass(frozen=True)
class Finding:
    fits: bool
    reason: str
    second_opinion: bool
    """Whether the country fits by the source that the category is checked against."""
    close: bool = False
    """The data leaves it too close to call, so it needs a ruling even where the sources agree."""


@dataclass(frozen=True)
class Ruling:
    verdict: Verdict
    reason: str


def settle(
    category: str, findings: Mapping[str, Finding], rulings: Mapping[str, Ruling], explained: Collection[str]
) -> dict[str, Ruling]:
    """A ruling wins over a finding. `explained` are the countries on which the second source is set aside."""
    unruled = {code: finding for code, finding in findings.items() if code not in rulings}
    disputed = {code for code, found in unruled.items() if found.close or found.fits != found.second_opinion}
    problems = [
        *(f"{code} is in doubt: {findings[code].reason}" for code in sorted(disputed - set(explained))),
        *(f"{code} has no difference to explain" for code in sorted(set(explained) - disputed)),
        *(f"{code} is ruled on, but is not a country" for code in rulings if code not in findings),
    ]
    if problems:
        raise Disagreement("\n".join(f"{category}: {problem}" for problem in problems))
    return {code: rulings.get(code) or _accepted(finding) for code, finding in findings.items()}


def first_that_fits_a_line(*wordings: str) -> str:
    return next((text for text in wordings if len(text) <= LONGEST_REASON), wordings[-1])


def _accepted(finding: Finding) -> Ruling:
    return Ruling(Verdict.FITS if finding.fits else Verdict.DOES_NOT_FIT, finding.reason)
